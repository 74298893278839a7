/** One table of a run, laid out: where each cell is, and what it holds at any time. */
import { offsetIn, type Arrangement, type Axis } from './axes';
import { NONE, Tag, tagAt } from './ledger';
import { passOf, type Passes } from './passes';
import type { Run } from './run';
import { valueOf, valueAt, type Value } from './values';

export interface Grid {
  /** Its place among the run's tables. */
  table: number;
  /** With the passes first, if it has them. */
  axes: Axis[];
  arrangement: Arrangement;
  passes?: Passes;
  /** By place: the statement that first returned a base case, which was never stored. */
  returned: Map<number, number>;
  /** The rest is by place. The last write, or `NONE`. */
  last: Int32Array;
  /** Where in the ledger it first holds a value that matters. */
  filled: Int32Array;
  /** By row of the last axis: where it comes to be. */
  born: Int32Array;
  /** What it held before any write. */
  baseKinds: Uint8Array;
  baseValues: Float64Array;
  /** From 0 to 255, by its last value. */
  warmth: Uint8Array;
}

export const NEVER = 2 ** 31 - 1;
export const UNKNOWN = 255;

/** The place of the cell that an entry read or wrote, or `NONE`. For a range, `key` picks a cell of it. */
export function placeAt(run: Run, grid: Grid, entry: number, key = run.ledger.keys[entry]): number {
  const strip = run.ledger.strips[entry];
  if (run.tableOf[strip] !== grid.table) return NONE;
  const offset = offsetIn(grid.arrangement, strip, key);
  let pass = grid.passes ? passOf(run, grid.passes, entry) : 0;
  if (Number.isNaN(offset) || pass === NONE) return NONE;
  const { size } = grid.arrangement;
  if (grid.passes && tagAt(run.ledger, entry) === Tag.range) {
    const { end, before } = grid.passes.passes[pass];
    const isOld = entry < end && writeBefore(run, grid, pass * size + offset, entry) === NONE;
    if (isOld && before !== NONE) pass = before;
  }
  return pass * size + offset;
}

export const passAt = ({ arrangement }: Grid, place: number) =>
  Math.floor(place / arrangement.size);

/** The last write to a place up to a point of the ledger, or `NONE`. */
export function writeBefore({ ledger }: Run, grid: Grid, place: number, time: number): number {
  const start = grid.passes?.passes[passAt(grid, place)].start ?? 0;
  let write = grid.last[place];
  while (write > time) write = ledger.links[write];
  return write >= start ? write : NONE;
}

export function valueIn(run: Run, grid: Grid, place: number, time: number): Value | undefined {
  const returned = grid.returned.get(place) ?? NEVER;
  const write = returned <= time ? returned : writeBefore(run, grid, place, time);
  if (write !== NONE) return valueAt(run, write);
  const kind = grid.baseKinds[place];
  const isThere = kind !== UNKNOWN && grid.born[Math.floor(place / rowLength(grid))] <= time;
  return isThere ? valueOf(run, kind, grid.baseValues[place]) : undefined;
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
