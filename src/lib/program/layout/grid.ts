/** One table of a run, laid out: where each cell is, and what it holds at any time. */
import { cellAt, offsetIn, type Arrangement, type Axis } from './axes';
import { changesAround, heldAt } from '../replay/history';
import { isRealWrite, NONE, Tag, tagAt, type RawValue } from '../replay/dataflow';
import { holderOf, passHeld, type Passes } from './pass-rows';
import type { Run } from '../replay/run';
import { chainTo, containerOfValue } from '../replay/containers';
import { valueOf, valueAt, type Value } from '../replay/values';

export interface Grid {
  /** Its place among the run's tables. */
  table: number;
  /** With the passes first, if it has them. */
  axes: Axis[];
  arrangement: Arrangement;
  passes?: Passes;
  /** By place that is never written: the entry that first gave it a default or a base case's value. */
  unstored: Map<number, number>;
  /** The rest is by place. The last write, or `NONE`. */
  last: Int32Array;
  /** Where in the dataflow it first holds a value that matters. */
  filled: Int32Array;
  /** From 0 to 255, by its last value. */
  heat: Uint8Array;
}

export const NEVER = 2 ** 31 - 1;

/** While a pass is under way, a cell that it has not yet written is still the pass before's. */
function passRead(run: Run, grid: Grid, pass: number, offset: number, entry: number, key: number) {
  const { dataflow, containers } = run;
  const { start, end, before } = grid.passes?.passes[pass] ?? { start: 0, end: 0, before: NONE };
  const isWritten = grid.last[pass * grid.arrangement.size + offset] !== NONE;
  if (before === NONE || (entry >= end && !isWritten)) return pass;
  const seen =
    tagAt(dataflow, entry) === Tag.read
      ? dataflow.links[entry]
      : changesAround(run, containers[dataflow.containers[entry]].original, key, entry).before;
  // Of two rows that take turns, a cell that was never written is as much the one's as the other's.
  const isUntouched = seen === NONE && before !== pass - 1;
  return seen < start && !isUntouched ? before : pass;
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
  const holder = holderOf(run, container, grid.passes.isAlternating);
  let pass = passHeld(grid.passes, holder, entry);
  if (pass === NONE) return NONE;
  const isRead =
    tagAt(run.dataflow, entry) < Tag.link && container === run.dataflow.containers[entry];
  if (isRead && grid.passes.passes[pass].holder === holder)
    pass = passRead(run, grid, pass, offset, entry, key);
  return pass * grid.arrangement.size + offset;
}

export const passAt = ({ arrangement }: Grid, place: number) =>
  Math.floor(place / arrangement.size);

/** The write whose value a place holds at a point of the dataflow, or `NONE`. */
export function writeBefore({ dataflow }: Run, grid: Grid, place: number, time: number): number {
  const start = grid.passes?.passes[passAt(grid, place)].start ?? 0;
  let write = grid.last[place];
  while (write > time) write = dataflow.links[write];
  return write >= start && isRealWrite(dataflow, write) ? write : NONE;
}

/** Where in the dataflow a container, and every container around it, had been put in place. */
export const placedAt = ({ containers }: Run, container: number) =>
  Math.max(NONE, ...chainTo(containers, container).map(({ placed }) => placed));

/** The original that stands at a row's place at some time, found as the program would find it. */
function originalAt(run: Run, rows: number[], outermost: number, time: number): number {
  const { containers } = run;
  const chain = chainTo(containers, rows[0]).slice(containers[outermost].depth);
  if (chain.length === 0) return outermost;
  // A row that is filled first and put in place afterwards is drawn where it is going.
  const early = rows.findLast((row) => {
    const { born, root } = containers[row];
    return (
      born !== NONE &&
      born - 1 <= time &&
      time < placedAt(run, row) &&
      root === containers[outermost].root
    );
  });
  if (early !== undefined) return containers[early].original;
  return chain.reduce((original, { key }) => {
    const held = original === NONE ? undefined : heldAt(run, original, key, time);
    return held ? containerOfValue(run, held.kind, held.value) : NONE;
  }, outermost);
}

/** What the program holds at a place. A pass keeps the values that it ended with. */
export function heldIn(run: Run, grid: Grid, place: number, time: number): RawValue | undefined {
  const cell = cellAt(grid.arrangement, place % grid.arrangement.size);
  const pass = grid.passes?.passes[passAt(grid, place)];
  if (!cell || (pass && time < pass.shownFrom)) return undefined;
  const then = Math.min(time, pass?.until ?? time);
  const original = originalAt(
    run,
    cell.containers,
    pass?.holder ?? run.containers[cell.containers[0]].root,
    then,
  );
  return original === NONE ? undefined : heldAt(run, original, cell.key, then);
}

export function valueIn(run: Run, grid: Grid, place: number, time: number): Value | undefined {
  const unstored = grid.unstored.get(place) ?? NEVER;
  if (unstored <= time) return { ...valueAt(run, unstored), isUnstored: true };
  const held = heldIn(run, grid, place, time);
  return held && valueOf(run, held.kind, held.value);
}

export const rowLength = ({ axes }: Pick<Grid, 'axes'>) => axes[axes.length - 1].ticks.length;

/** A place's turn on each axis. */
export function turnsOf({ axes }: Grid, place: number): number[] {
  return axes
    .toReversed()
    .map(({ ticks }) => {
      const turn = place % ticks.length;
      place = Math.floor(place / ticks.length);
      return turn;
    })
    .reverse();
}
