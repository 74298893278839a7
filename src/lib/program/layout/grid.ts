/**
 * One table of a run, laid out: where each cell is, and what it holds at any time. A place is a
 * cell's index in the whole grid, counted pass by pass and row by row.
 */
import { cellAt, offsetIn, type Arrangement, type Axis } from './axes';
import { changesAround, contentAt } from '../replay/data/history';
import { isWriteEntry, NONE, Tag, tagAt, type RawValue } from '../replay/data/dataflow';
import { bufferOf, passInBuffer, type Passes } from './pass-rows';
import type { Skips } from './skips';
import type { Run } from '../replay/run';
import { chainTo, containerOfValue } from '../replay/data/containers';
import { valueOf, valueAt, type Value } from '../replay/values';

export interface Grid {
  /** The table's index in the run's `tables`. */
  table: number;
  /** The axis of the passes is first, if there are passes. */
  axes: Axis[];
  arrangement: Arrangement;
  passes?: Passes;
  /**
   * For a place that is never written, the entry that first gave it a default or a base case's
   * value.
   */
  unstored: Map<number, number>;
  /** The last write to each place, or `NONE`. */
  lastWrites: Int32Array;
  /** The time at which each place first holds a value that matters, or `NEVER`. */
  filledAt: Int32Array;
  /** The size of each place's last value, from 0 to 255. */
  heat: Uint8Array;
  skips: Skips;
  /** By skip. */
  skippedPlaces: number[];
}

export const NEVER = 2 ** 31 - 1;

/**
 * The pass that a read belongs to. A cell that a pass has not yet written belongs to the pass
 * before.
 */
function passRead(run: Run, grid: Grid, pass: number, offset: number, entry: number, key: number) {
  const { dataflow, containers } = run;
  const { start, end, before } = grid.passes?.passes[pass] ?? { start: 0, end: 0, before: NONE };
  const isWritten = grid.lastWrites[pass * grid.arrangement.size + offset] !== NONE;
  if (before === NONE || (entry >= end && !isWritten)) return pass;
  const changeSeen =
    tagAt(dataflow, entry) === Tag.read
      ? dataflow.links[entry]
      : changesAround(run, containers[dataflow.containers[entry]].original, key, entry).before;
  // If two rows alternate, a cell that was never written stays with the pass that reads it.
  const isUntouched = changeSeen === NONE && before !== pass - 1;
  return changeSeen < start && !isUntouched ? before : pass;
}

/** The place of the cell that an entry read or wrote, or `NONE`. For a range, `key` picks a cell of it. */
export function placeAt(
  run: Run,
  grid: Grid,
  entry: number,
  key = run.dataflow.keys[entry],
  container = run.dataflow.containers[entry],
): number {
  if (run.tableOf[container] !== grid.table) return NONE;
  const offset = offsetIn(grid.arrangement, container, key);
  if (Number.isNaN(offset)) return NONE;
  if (!grid.passes) return offset;
  const buffer = bufferOf(run, container, grid.passes.isAlternating);
  let pass = passInBuffer(grid.passes, buffer, entry);
  if (pass === NONE) return NONE;
  const isRead =
    tagAt(run.dataflow, entry) < Tag.link && container === run.dataflow.containers[entry];
  if (isRead && grid.passes.passes[pass].buffer === buffer)
    pass = passRead(run, grid, pass, offset, entry, key);
  return pass * grid.arrangement.size + offset;
}

export const passAt = ({ arrangement }: Grid, place: number) =>
  Math.floor(place / arrangement.size);

/** The write whose value a place holds at a point of the dataflow, or `NONE`. */
export function writeBefore({ dataflow }: Run, grid: Grid, place: number, time: number): number {
  const start = grid.passes?.passes[passAt(grid, place)].start ?? 0;
  let write = grid.lastWrites[place];
  while (write > time) write = dataflow.links[write];
  return write >= start && isWriteEntry(dataflow, write) ? write : NONE;
}

/** The time by which a container, and every row around it, had been put in its parent. */
export const rowInsertedAt = ({ containers }: Run, container: number) =>
  Math.max(NONE, ...chainTo(containers, container).map(({ insertedAt }) => insertedAt));

/** The original that stands at a row's place at some time, found as the program would find it. */
function originalAt(run: Run, rows: number[], outermost: number, time: number): number {
  const { containers } = run;
  const chain = chainTo(containers, rows[0]).slice(containers[outermost].depth);
  if (chain.length === 0) return outermost;
  // A row that is filled first and put in place afterwards is drawn where it is going.
  const unplacedRow = rows.findLast((row) => {
    const { createdAt, root } = containers[row];
    return (
      createdAt !== NONE &&
      createdAt - 1 <= time &&
      time < rowInsertedAt(run, row) &&
      root === containers[outermost].root
    );
  });
  if (unplacedRow !== undefined) return containers[unplacedRow].original;
  return chain.reduce((original, { key }) => {
    const content = original === NONE ? undefined : contentAt(run, original, key, time);
    return content ? containerOfValue(run, content.kind, content.value) : NONE;
  }, outermost);
}

/** What the program holds at a place. A pass that has ended keeps the values that it ended with. */
export function contentIn(run: Run, grid: Grid, place: number, time: number): RawValue | undefined {
  const cell = cellAt(grid.arrangement, place % grid.arrangement.size);
  const pass = grid.passes?.passes[passAt(grid, place)];
  if (!cell || (pass && time < pass.shownFrom)) return undefined;
  const contentTime = Math.min(time, pass?.until ?? time);
  const original = originalAt(
    run,
    cell.containers,
    pass?.buffer ?? run.containers[cell.containers[0]].root,
    contentTime,
  );
  return original === NONE ? undefined : contentAt(run, original, cell.key, contentTime);
}

export function valueIn(run: Run, grid: Grid, place: number, time: number): Value | undefined {
  const unstored = grid.unstored.get(place) ?? NEVER;
  if (unstored <= time) return { ...valueAt(run, unstored), isUnstored: true };
  const content = contentIn(run, grid, place, time);
  return content && valueOf(run, content.kind, content.value);
}

export const rowLength = ({ axes }: Pick<Grid, 'axes'>) => axes[axes.length - 1].ticks.length;

/** For each axis, the position of a place's tick on it. */
export function tickPositionsOf({ axes }: Grid, place: number): number[] {
  return axes
    .toReversed()
    .map(({ ticks }) => {
      const position = place % ticks.length;
      place = Math.floor(place / ticks.length);
      return position;
    })
    .reverse();
}
