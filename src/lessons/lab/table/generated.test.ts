/** `CHALKTRACE_PROGRAMS=5000` makes it a long run, and `CHALKTRACE_SEED` another one. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { indexOf, passAt, tickPositionsOf, valueIn } from '$lib/program';
import { narrate } from '$lib/scenes/table/traced/words';
import { outcomeOf } from '$lib/testing/runs';
import { stepsOf } from '$lib/testing/traces';
import { expectTrueArrows } from '../testing/arrows';
import { generatedProgram } from '../testing/generated';
import { recordInPython } from '../testing/recording';
import tracer from './tracer';

const COUNT = Number(process.env.CHALKTRACE_PROGRAMS ?? 150);
const SEED = Number(process.env.CHALKTRACE_SEED ?? 22);
const BATCH = 50;

/** A set has no order, so both sides write it as a sorted list. */
function comparable(text) {
  if (text === 'set()') return '[]';
  if (!text.startsWith('{')) return text;
  const elements = text.slice(1, -1).split(', ');
  return `[${elements.sort((one, other) => one - other).join(', ')}]`;
}

/** The cells that a step draws, by index. Of a table with passes, those of the pass in hand. */
function drawnAt({ trace: { run, grid }, place, time }, written) {
  const { size } = grid.arrangement;
  const first = passAt(grid, place) * size;
  const drawn = {};
  for (let other = first; other < first + size; other += 1) {
    const index = tickPositionsOf(grid, other).map(
      (position, axis) => grid.axes[axis].ticks[position],
    );
    if (grid.passes) index.splice(0, 1, ...(grid.passes.isAlternating ? [written[0]] : []));
    const value = valueIn(run, grid, other, time);
    if (value && !value.isUnstored) drawn[index] = comparable(value.text);
  }
  return drawn;
}

function expectSameWrite(frame, { index, cells }) {
  const { run, grid } = frame.trace;
  const { entry, reads } = frame.event;
  expect(indexOf(run, run.dataflow.containers[entry], run.dataflow.keys[entry])).toEqual(index);
  const drawn = drawnAt(frame, index);
  expect(drawn[index]).toBe(cells[index]);
  expect(cells).toMatchObject(drawn);
  expectTrueArrows({ run, grid }, reads);
}

async function expectTrueTrace(program, { output, writes, answer }) {
  const { trace } = await outcomeOf(tracer, program, '');
  const ending = [...tracer.events(trace)].at(-1);
  expect(ending).toMatchObject({ output, notes: [] });
  if (writes.length === 0) return;
  const frames = stepsOf(tracer, trace).map((step) => tracer.frameAt(trace, step));
  for (const frame of frames) expect(narrate(frame).caption).not.toMatch(/undefined|NaN/);
  const lines = program.split('\n');
  const isMarked = ({ event: { type, entry } }) =>
    type === 'cell-written' &&
    lines[trace.run.sites[trace.run.dataflow.sites[entry]].line - 1].includes('#@');
  const traced = frames.filter(isMarked);
  expect(traced).toHaveLength(writes.length);
  traced.forEach((frame, position) => expectSameWrite(frame, writes[position]));
  expect(ending.answer).toEqual(answer);
}

const programs = fc.sample(generatedProgram, { seed: SEED, numRuns: COUNT });
const starts = Array.from({ length: Math.ceil(COUNT / BATCH) }, (_, batch) => batch * BATCH);

test.for(starts)(
  'generated programs from %i are traced as python3 runs them',
  { timeout: 120_000 },
  async (start, context) => {
    const batch = programs.slice(start, start + BATCH);
    const recordings = recordInPython(context, batch);
    for (const [at, program] of batch.entries())
      await expectTrueTrace(program, recordings[at]).catch((error) => {
        error.message += `\n\n${program}`;
        throw error;
      });
  },
);
