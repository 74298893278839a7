/** The names of a traced table's steps. */
import { spacedLandmarks, type Timeline } from '../../trace/timeline';
import { actionAt, lastStep } from './frames';
import { placeAt, turnsOf, writeBefore, type Grid } from './grid';
import { Flag, hasFlag, rawValueAt, isSameCell, isSameValue, NONE } from '../replay/dataflow';
import { actionFrom } from './notes';
import { END_LABEL, START_LABEL } from './pass-rows';
import { readsOf } from '../replay/sources';
import type { ProgramTrace } from './trace';
import { winnersOf, type Winner } from '../replay/winners';
import { inAnyTable } from './writes';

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

/** Without its pass, a cell is the one in the last pass that writes it. */
export function placeOfKey(grid: Grid, key: string): number {
  const parts = key.split('-');
  if (grid.passes && parts.length === grid.axes.length - 1) {
    const offset = placeOfKey(grid, `0-${key}`);
    const places = grid.passes.passes.map((_, pass) => pass * grid.arrangement.size + offset);
    return offset === NONE ? NONE : (places.findLast((place) => grid.last[place] !== NONE) ?? NONE);
  }
  if (parts.length !== grid.axes.length) return NONE;
  let place = 0;
  for (const [axis, { ticks }] of grid.axes.entries()) {
    const turn = ticks.findIndex((_, at) => spell(grid, axis, at) === parts[axis]);
    if (turn < 0) return NONE;
    place = place * ticks.length + turn;
  }
  return place;
}

/** The action of a write, or `NONE` if it is no step. */
function actionOf(trace: ProgramTrace, write: number): number {
  const action = actionFrom(trace, write);
  return trace.actions[action] === write ? action : NONE;
}

/**
 * The write that settled a cell. After it may come candidates that lost, and changes inside the
 * cell that read nothing, as when the table is cleared.
 */
function settlingWrite({ run }: ProgramTrace, grid: Grid, place: number): number {
  const { dataflow } = run;
  const isWanted = inAnyTable(run);
  const last = grid.last[place];
  for (let write = last; write !== NONE; write = writeBefore(run, grid, place, write - 1)) {
    const earlier = dataflow.links[write];
    const reads = readsOf(dataflow, write, isWanted, 2);
    const isKept =
      earlier !== NONE && isSameValue(rawValueAt(dataflow, earlier), rawValueAt(dataflow, write));
    const isOwnWin = ({ entry, isChosen }: Winner) =>
      isChosen && isSameCell(dataflow, entry, write);
    const hasLost = isKept && winnersOf(run, write, { isWanted }).some(isOwnWin);
    const isTidying = hasFlag(dataflow, write, Flag.indirect) && reads.length === 0;
    if (!hasLost && !isTidying) return reads.length > 0 ? write : last;
  }
  return last;
}

/** The steps at which a cell is first opened and at which it is settled. */
export function stepsOfCell(trace: ProgramTrace, grid: Grid, place: number) {
  const first = actionOf(trace, grid.filled[place]);
  const settled = actionOf(trace, settlingWrite(trace, grid, place));
  return first === NONE || settled === NONE
    ? undefined
    : { open: trace.steps[first], cell: trace.steps[settled + 1] - 1 };
}

export function timelineOf(trace: ProgramTrace): Timeline {
  const { run, grid, actions, steps } = trace;
  const last = lastStep(trace);
  /** A run that went wrong opens where it did. */
  const usual = (name: string) => (name === 'opening' ? (run.ending ? last : 0) : undefined);
  if (!grid) return { last, grains: [], landmarks: [], nameOf: () => undefined, stepOf: usual };
  const placeOfAction = (action: number) =>
    placeAt(run, grid, actions[action] < 0 ? run.calls[~actions[action]].cell : actions[action]);
  const isWritten = (step: number, action = actionAt(trace, step)) =>
    actions[action] >= 0 && steps[action + 1] === step + 1;
  const rowOf = (action: number) =>
    Math.floor(placeOfAction(action) / grid.axes[grid.axes.length - 1].ticks.length);
  const endsRow = (step: number, action = actionAt(trace, step)) =>
    isWritten(step) && (action + 1 === actions.length || rowOf(action) !== rowOf(action + 1));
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
  /** An axis goes by a variable's name only where its index is that variable's own value. */
  function labelOf(action: number): string | undefined {
    const place = action === NONE ? NONE : placeOfAction(action);
    if (!grid || place === NONE) return undefined;
    const [{ symbol, ticks }] = grid.axes;
    const tick = ticks[turnsOf(grid, place)[0]];
    if (grid.passes && (tick === START_LABEL || tick === END_LABEL)) return `${tick}`;
    if (grid.passes) return symbol ? `${symbol} = ${tick}` : `pass ${tick}`;
    const { isIndexComputed, indices = [symbol] } =
      run.sites[run.dataflow.sites[actions[action]]] ?? {};
    const isVariable = symbol && !isIndexComputed && (indices[0] ?? symbol) === symbol;
    if (isVariable) return `${symbol} = ${tick}`;
    return [`cell ${tick}`, `row ${tick}`][grid.axes.length - 1] ?? `layer ${tick}`;
  }
  const marks = Math.min(actions.length, 6);
  return {
    last,
    grains: grains.slice(0, grid.axes.length > 1 ? 2 : 1),
    ...spacedLandmarks(marks, (mark) => {
      const action = Math.floor((mark * actions.length) / marks);
      return { step: steps[action], label: labelOf(action) ?? '' };
    }),
    labelAt: (step) => (step < last ? labelOf(actionAt(trace, step)) : undefined),
    nameOf(step) {
      const action = actionAt(trace, step);
      const place = action === NONE || step >= last ? NONE : placeOfAction(action);
      const names =
        place === NONE ? [] : ['cell', 'open'].map((kind) => `${kind}-${keyOf(grid, place)}`);
      return names.find((name) => stepOf(name) === step);
    },
    stepOf,
  };
}
