/** The names of a traced table's steps. */
import { spacedLandmarks, type Timeline } from '../../trace/timeline';
import { isSkipAction, isWriteAction, placeOfAction } from './actions';
import { actionIndexAt, lastStep } from './frames';
import { tickPositionsOf, writeBefore, type Grid } from './grid';
import { Flag, hasFlag, NONE } from '../replay/data/dataflow';
import { lineStepsOf } from './line-steps';
import { actionIndexFrom } from './notes';
import { END_LABEL, START_LABEL } from './pass-rows';
import { readsOf } from '../replay/data/sources';
import { lastTestOf } from './skips';
import type { ProgramTrace } from './trace';
import { updatesOf } from './updates';
import { inAnyTable } from './writes';

const MOST_LANDMARKS = 6;

/** A tick as a link spells it. A pass goes by its number, as its label may repeat. */
const tickInLink = ({ axes, passes }: Grid, axis: number, position: number) =>
  String(axis === 0 && passes ? position : axes[axis].ticks[position])
    .replace(/^-/, 'm')
    .replace(/[^\p{L}\d]+/gu, '_');

/** A cell in a link: its indices, after the number of its pass if the table has passes. */
export const keyOf = (grid: Grid, place: number) =>
  tickPositionsOf(grid, place)
    .map((position, axis) => tickInLink(grid, axis, position))
    .join('-');

/**
 * The place that a link's key names, or `NONE`. A key with no pass means the last pass that writes
 * the cell.
 */
export function placeOfKey(grid: Grid, key: string): number {
  const parts = key.split('-');
  if (grid.passes && parts.length === grid.axes.length - 1) {
    const offset = placeOfKey(grid, `0-${key}`);
    const places = grid.passes.passes.map((_, pass) => pass * grid.arrangement.size + offset);
    return offset === NONE
      ? NONE
      : (places.findLast((place) => grid.lastWrites[place] !== NONE) ?? NONE);
  }
  if (parts.length !== grid.axes.length) return NONE;
  let place = 0;
  for (const [axis, { ticks }] of grid.axes.entries()) {
    const position = ticks.findIndex((_, at) => tickInLink(grid, axis, at) === parts[axis]);
    if (position < 0) return NONE;
    place = place * ticks.length + position;
  }
  return place;
}

/** The index of a write's action, or `NONE` if the write is no step. */
function actionIndexOf(trace: ProgramTrace, write: number): number {
  const actionIndex = actionIndexFrom(trace, write);
  return trace.actions[actionIndex] === write ? actionIndex : NONE;
}

/** The write that settled a cell. After it may come changes inside the cell that read nothing, as when the table is cleared. */
function settlingWrite({ run }: ProgramTrace, grid: Grid, place: number): number {
  const { dataflow } = run;
  const last = grid.lastWrites[place];
  for (let write = last; write !== NONE; write = writeBefore(run, grid, place, write - 1)) {
    const hasReads = readsOf(dataflow, write, inAnyTable(run), 1).length > 0;
    if (hasReads || !hasFlag(dataflow, write, Flag.indirect)) return hasReads ? write : last;
  }
  return last;
}

/** The steps at which a cell is first opened and at which it is settled. */
export function stepsOfCell(trace: ProgramTrace, grid: Grid, place: number) {
  const skip = grid.skippedPlaces.lastIndexOf(place);
  if (skip !== NONE && !trace.isPushing) {
    const step = trace.steps[actionIndexFrom(trace, lastTestOf(grid.skips, skip))];
    return { open: step, cell: step };
  }
  const first = actionIndexOf(trace, grid.filledAt[place]);
  const settled = actionIndexOf(trace, settlingWrite(trace, grid, place));
  return first === NONE || settled === NONE
    ? undefined
    : { open: trace.steps[first], cell: trace.steps[settled + 1] - 1 };
}

export function timelineOf(trace: ProgramTrace): Timeline {
  const { run, grid, actions, steps } = trace;
  const last = lastStep(trace);
  // A run that went wrong opens at its last step, where the error is.
  const openingStep = run.ending ? last : 0;
  const stepOfOpening = (name: string) => (name === 'opening' ? openingStep : undefined);
  if (!grid)
    return { last, grains: [], landmarks: [], nameOf: () => undefined, stepOf: stepOfOpening };
  const placeOfActionAt = (actionIndex: number) => placeOfAction(run, grid, actions[actionIndex]);
  const isSettled = (step: number, actionIndex = actionIndexAt(trace, step)) =>
    isSkipAction(actions[actionIndex]) ||
    (isWriteAction(actions[actionIndex]) &&
      steps[actionIndex + 1] === step + 1 &&
      (trace.isPushing || updatesOf(trace).isLast(actions[actionIndex])));
  const rowOf = (actionIndex: number) =>
    Math.floor(placeOfActionAt(actionIndex) / grid.axes[grid.axes.length - 1].ticks.length);
  const endsRow = (step: number, actionIndex = actionIndexAt(trace, step)) =>
    isSettled(step) &&
    (actionIndex + 1 === actions.length || rowOf(actionIndex) !== rowOf(actionIndex + 1));
  const grains = [
    { name: 'cell', stopsAt: (step: number) => isSettled(step) },
    { name: 'row', stopsAt: (step: number) => endsRow(step) },
  ];

  function stepOf(name: string): number | undefined {
    const [, kind, key] = name.match(/^(cell|open)-(.+)$/) ?? [];
    const place = key && grid ? placeOfKey(grid, key) : NONE;
    return grid && place !== NONE
      ? stepsOfCell(trace, grid, place)?.[kind as 'cell' | 'open']
      : stepOfOpening(name);
  }
  /** An axis goes by a variable's name only where its index is that variable's own value. */
  function labelOf(actionIndex: number): string | undefined {
    const place = actionIndex === NONE ? NONE : placeOfActionAt(actionIndex);
    if (!grid || place === NONE) return undefined;
    const [{ symbol, ticks }] = grid.axes;
    const tick = ticks[tickPositionsOf(grid, place)[0]];
    if (grid.passes && (tick === START_LABEL || tick === END_LABEL)) return `${tick}`;
    if (grid.passes) return symbol ? `${symbol} = ${tick}` : `pass ${tick}`;
    // A skipped cell is indexed as the written ones are.
    const action = isSkipAction(actions[actionIndex])
      ? (actions.findLast(isWriteAction) ?? NONE)
      : actions[actionIndex];
    const site = isWriteAction(action) ? run.sites[run.dataflow.sites[action]] : undefined;
    const { isIndexComputed, indices = [symbol] } = site ?? {};
    const isVariable = symbol && !isIndexComputed && (indices[0] ?? symbol) === symbol;
    if (isVariable) return `${symbol} = ${tick}`;
    return [`cell ${tick}`, `row ${tick}`][grid.axes.length - 1] ?? `layer ${tick}`;
  }
  const marks = Math.min(actions.length, MOST_LANDMARKS);
  return {
    last,
    grains: grains.slice(0, grid.axes.length > 1 ? 2 : 1),
    ...spacedLandmarks(marks, (mark) => {
      const actionIndex = Math.floor((mark * actions.length) / marks);
      return { step: steps[actionIndex], label: labelOf(actionIndex) ?? '' };
    }),
    labelAt: (step) => (step < last ? labelOf(actionIndexAt(trace, step)) : undefined),
    nameOf(step) {
      const actionIndex = actionIndexAt(trace, step);
      const place = actionIndex === NONE || step >= last ? NONE : placeOfActionAt(actionIndex);
      const names =
        place === NONE ? [] : ['cell', 'open'].map((kind) => `${kind}-${keyOf(grid, place)}`);
      return names.find((name) => stepOf(name) === step);
    },
    stepOf,
    momentAround(step) {
      const actionIndex = actionIndexAt(trace, step);
      const place = actionIndex === NONE || step >= last ? NONE : placeOfActionAt(actionIndex);
      return place === NONE ? undefined : `cell-${keyOf(grid, place)}`;
    },
    lineSteps: lineStepsOf(trace),
  };
}
