import { rowLength, valueIn } from '$lib/program';
import { outcomeOf } from '$lib/testing/runs';
import { stepsOf } from '$lib/testing/traces';
import scene from '../table/scene';
import tracer from '../table/tracer';

/** The indices that a `cell-written` event read, each as one text. */
export const readsOf = ({ reads }) => reads.map(({ index }) => `${index}`);

/** Runs a program in `lab/table`, and gives all that its reader is told. */
export async function traced(program, input = '', options = {}) {
  const { trace, refusal } = await outcomeOf(tracer, program, input, options);
  if (refusal) throw refusal;
  const events = [...tracer.events(trace)];
  const timeline = tracer.timeline(trace);
  const told = stepsOf(tracer, trace).map((step) =>
    scene.narrate(tracer.frameAt(trace, step), { program }),
  );
  const linesOf = ({ working }) =>
    working.map(({ pieces }) => pieces.map(({ text }) => text).join(''));

  /** The rows of the picture at a step, with `_` for an empty cell and `*` after one that is not stored. */
  function picture(step = timeline.last) {
    const { run, grid } = trace;
    const { time } = tracer.frameAt(trace, step);
    const texts = Array.from(grid.lastWrites, (_, place) => {
      const value = valueIn(run, grid, place, time);
      return value ? value.text + (value.isUnstored ? '*' : '') : '_';
    });
    const width = rowLength(grid);
    return Array.from({ length: texts.length / width }, (_, row) =>
      texts.slice(row * width, (row + 1) * width).join(' '),
    );
  }
  return {
    trace,
    events,
    timeline,
    picture,
    writes: events.filter(({ type }) => type === 'cell-written'),
    ending: events.at(-1),
    captions: told.map(({ caption }) => caption),
    working: told.map(linesOf),
  };
}
