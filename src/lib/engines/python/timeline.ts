/** The names of a traced table's steps. */
import { firstIndex, someLandmarks, type Timeline } from '../../trace/timeline';
import { actAt, lastStep } from './frames';
import { placeAt, turnsOf, type Grid } from './grid';
import { NONE } from './ledger';
import type { ProgramTrace } from './trace';

/** A pass is known by its number, as its label may repeat. */
const spell = ({ axes, passes }: Grid, axis: number, turn: number) =>
  String(axis === 0 && passes ? turn : axes[axis].ticks[turn])
    .replace(/^-/, 'm')
    .replace(/[^\p{L}\d]+/gu, '_');

/** A cell in a link: its indices, after the number of its pass if the table has passes. */
export const keyOf = (grid: Grid, place: number) =>
  turnsOf(grid, place)
    .map((turn, axis) => spell(grid, axis, turn))
    .join('-');

export function placeOfKey(grid: Grid, key: string): number {
  const parts = key.split('-');
  if (parts.length !== grid.axes.length) return NONE;
  let place = 0;
  for (const [axis, { ticks }] of grid.axes.entries()) {
    const turn = ticks.findIndex((_, at) => spell(grid, axis, at) === parts[axis]);
    if (turn < 0) return NONE;
    place = place * ticks.length + turn;
  }
  return place;
}

/** The act of a write, or `NONE` if it is no step. */
function actOf({ acts, run }: ProgramTrace, write: number): number {
  const timeOf = (act: number) => (acts[act] < 0 ? run.calls[~acts[act]].start - 0.5 : acts[act]);
  const act = firstIndex(acts.length, (at) => timeOf(at) >= write);
  return acts[act] === write ? act : NONE;
}

/** The steps at which a cell is first opened and last written. */
export function stepsOfCell(trace: ProgramTrace, grid: Grid, place: number) {
  const [first, last] = [grid.filled[place], grid.last[place]].map((write) => actOf(trace, write));
  return first === NONE || last === NONE
    ? undefined
    : { open: trace.steps[first], cell: trace.steps[last + 1] - 1 };
}

export function timelineOf(trace: ProgramTrace): Timeline {
  const { run, grid, acts, steps } = trace;
  const last = lastStep(trace);
  /** A run that went wrong opens where it did. */
  const usual = (name: string) => (name === 'opening' ? (run.ending ? last : 0) : undefined);
  if (!grid) return { last, grains: [], landmarks: [], nameOf: () => undefined, stepOf: usual };
  const placeOfAct = (act: number) =>
    placeAt(run, grid, acts[act] < 0 ? run.calls[~acts[act]].cell : acts[act]);
  const isWritten = (step: number, act = actAt(trace, step)) =>
    acts[act] >= 0 && steps[act + 1] === step + 1;
  const rowOf = (act: number) =>
    Math.floor(placeOfAct(act) / grid.axes[grid.axes.length - 1].ticks.length);
  const endsRow = (step: number, act = actAt(trace, step)) =>
    isWritten(step) && (act + 1 === acts.length || rowOf(act) !== rowOf(act + 1));
  const grains = [
    { name: 'cell', stopsAt: (step: number) => isWritten(step) },
    { name: 'row', stopsAt: (step: number) => endsRow(step) },
  ];

  function stepOf(name: string): number | undefined {
    const [, kind, key] = name.match(/^(cell|open)-(.+)$/) ?? [];
    const place = key && grid ? placeOfKey(grid, key) : NONE;
    return grid && place !== NONE
      ? stepsOfCell(trace, grid, place)?.[kind as 'cell' | 'open']
      : usual(name);
  }
  const marks = Math.min(acts.length, 6);
  return {
    last,
    grains: grains.slice(0, grid.axes.length > 1 ? 2 : 1),
    landmarks: someLandmarks(marks, (mark) => {
      const act = Math.floor((mark * acts.length) / marks);
      const [axis, [turn]] = [grid.axes[0], turnsOf(grid, Math.max(0, placeOfAct(act)))];
      return {
        step: steps[act],
        label: `${axis.symbol ? `${axis.symbol} = ` : ''}${axis.ticks[turn]}`,
      };
    }),
    nameOf(step) {
      const act = actAt(trace, step);
      const place = act === NONE || step >= last ? NONE : placeOfAct(act);
      const names =
        place === NONE ? [] : ['cell', 'open'].map((kind) => `${kind}-${keyOf(grid, place)}`);
      return names.find((name) => stepOf(name) === step);
    },
    stepOf,
  };
}
