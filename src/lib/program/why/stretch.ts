/** A table whose two indices are the ends of a stretch of the input. */
import { memoize } from '../../base/memoize';
import { rowPositionOf, siteOf } from '../decisions/statement';
import { isWriteAction } from '../layout/actions';
import { placeAt, tickPositionsOf, type Grid } from '../layout/grid';
import type { ProgramTrace } from '../layout/trace';
import { NONE, Tag, tagAt } from '../replay/data/dataflow';
import { readsOf } from '../replay/data/sources';
import { axisInputsOf } from './inputs';
import { sequenceOf, sharedNumber, sightingsOf, type Sequence } from './sightings';

export interface Stretches {
  /** The input that is divided, if the program looks at one by the cell's ends. */
  sequence?: Sequence;
  /** What is added to each index to give the key of the item at that end. */
  offsets: [first: number, last: number];
  /** The keys of the first and the last item of a cell's stretch. */
  endsOf(place: number): [first: number, last: number];
}

const MOST_WRITES_TRIED = 2000;
const MOST_READS = 8;

export const indicesAt = (grid: Grid, place: number) =>
  tickPositionsOf(grid, place).map((position, axis) => Number(grid.axes[axis].ticks[position]));

/**
 * There is an answer only if each cell is worked out from shorter stretches inside it, which lose items
 * at both ends. It says whether each end is also seen to stay where it is.
 */
function inwardReadsOf({ run, actions }: ProgramTrace, grid: Grid) {
  const isWanted = (container: number) => run.tableOf[container] === grid.table;
  let movesLeft = false;
  let movesRight = false;
  let keepsLeft = false;
  let keepsRight = false;
  for (const write of actions.subarray(-MOST_WRITES_TRIED).filter(isWriteAction)) {
    const place = placeAt(run, grid, write);
    if (place === NONE) continue;
    const [left, right] = indicesAt(grid, place);
    for (const read of readsOf(run.dataflow, write, isWanted, MOST_READS)) {
      const source = tagAt(run.dataflow, read) === Tag.read ? placeAt(run, grid, read) : NONE;
      if (source === NONE) continue;
      const [from, to] = indicesAt(grid, source);
      if (!(left <= right && from >= left && to <= right)) return undefined;
      movesLeft ||= from > left;
      movesRight ||= to < right;
      keepsLeft ||= from === left && to < right;
      keepsRight ||= to === right && from > left;
    }
  }
  return movesLeft && movesRight ? { keepsEachEnd: keepsLeft && keepsRight } : undefined;
}

/** The input whose rows are read at both ends of the cell, as in `sizes[l][0] * sizes[r][1]`. */
function dividedRows(trace: ProgramTrace, grid: Grid) {
  const { run } = trace;
  const ends = sightingsOf(trace).flatMap((sightings) => {
    if (sightings.some(({ entry }) => rowPositionOf(run, entry) === NONE)) return [];
    const [first, last] = grid.axes.map(({ ticks }, axis) =>
      sharedNumber(
        sightings.map(
          ({ entry, positions }) => rowPositionOf(run, entry) - Number(ticks[positions[axis]]),
        ),
      ),
    );
    // A site that keeps to a diagonal goes with both ends, and tells of neither.
    const isOfOneEnd = (first === undefined) !== (last === undefined);
    return isOfOneEnd ? [{ name: siteOf(run, sightings[0].entry).name, first, last }] : [];
  });
  for (const { name, first } of ends) {
    const last = ends.find((end) => end.name === name && end.last !== undefined)?.last;
    if (first !== undefined && last !== undefined) return { name, first, last };
  }
}

/** The input that is read at both ends of the cell, or as a slice between them. */
function dividedInput(trace: ProgramTrace, grid: Grid) {
  const { run } = trace;
  const { keys, values } = run.dataflow;
  for (const sightings of sightingsOf(trace)) {
    const { role, name } = siteOf(run, sightings[0].entry);
    if (role !== 'range') continue;
    const offsetOf = (bounds: typeof keys | typeof values, axis: number) =>
      sharedNumber(
        sightings.map(
          ({ entry, positions }) => bounds[entry] - Number(grid.axes[axis].ticks[positions[axis]]),
        ),
      );
    const first = offsetOf(keys, 0);
    const stop = offsetOf(values, 1);
    if (first !== undefined && stop !== undefined) return { name, first, last: stop - 1 };
  }
  const [lefts, rights] = axisInputsOf(trace);
  for (const { name, offset: first } of lefts) {
    const last = rights.find((input) => input.name === name)?.offset;
    if (first !== undefined && last !== undefined) return { name, first, last };
  }
  return dividedRows(trace, grid);
}

export const stretchesOf = memoize((trace: ProgramTrace): Stretches | undefined => {
  const { grid } = trace;
  if (grid?.axes.length !== 2 || grid.passes) return undefined;
  const inwardReads = inwardReadsOf(trace, grid);
  if (!inwardReads) return undefined;
  const input = dividedInput(trace, grid);
  // Two inputs, one on each axis, are two things compared, and not one that is divided.
  const [lefts, rights] = axisInputsOf(trace).map((inputs) => inputs.map(({ root }) => root));
  const comparesTwo =
    lefts.length > 0 && rights.length > 0 && !lefts.some((root) => rights.includes(root));
  // A position that always rises, beside an amount that falls, is no stretch either.
  if (!input && (comparesTwo || !inwardReads.keepsEachEnd)) return undefined;
  const { name, first = 0, last = 0 } = input ?? {};
  return {
    sequence: name ? sequenceOf(trace, name) : undefined,
    offsets: [first, last],
    endsOf(place) {
      const [left, right] = indicesAt(grid, place);
      return [left + first, right + last];
    },
  };
});
