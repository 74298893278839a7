/** One table of a run, laid out: where each cell is, and what it holds at any time. */
import { cellAt, offsetIn, type Arrangement, type Axis } from './axes';
import { changesAround, heldAt } from './history';
import { isRealWrite, NONE, Tag, tagAt, type Held } from './ledger';
import { holderOf, passHeld, type Passes } from './pass-rows';
import type { Run } from './run';
import { chainTo, stripOfValue } from './strips';
import { valueOf, valueAt, type Value } from './values';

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
  /** Where in the ledger it first holds a value that matters. */
  filled: Int32Array;
  /** From 0 to 255, by its last value. */
  warmth: Uint8Array;
}

export const NEVER = 2 ** 31 - 1;

/** While a pass is under way, a cell that it has not yet written is still the pass before's. */
function passRead(run: Run, grid: Grid, pass: number, offset: number, entry: number, key: number) {
  const { ledger, strips } = run;
  const { start, end, before } = grid.passes?.passes[pass] ?? { start: 0, end: 0, before: NONE };
  const isWritten = grid.last[pass * grid.arrangement.size + offset] !== NONE;
  if (before === NONE || (entry >= end && !isWritten)) return pass;
  const seen =
    tagAt(ledger, entry) === Tag.read
      ? ledger.links[entry]
      : changesAround(run, strips[ledger.strips[entry]].container, key, entry).before;
  // Of two rows that take turns, a cell that was never written is as much the one's as the other's.
  const isUntouched = seen === NONE && before !== pass - 1;
  return seen < start && !isUntouched ? before : pass;
}

/** The place of the cell that an entry read or wrote, or `NONE`. For a range, `key` picks a cell of it. */
export function placeAt(
  run: Run,
  grid: Grid,
  entry: number,
  key = run.ledger.keys[entry],
  strip = run.ledger.strips[entry],
): number {
  if (run.tableOf[strip] !== grid.table) return NONE;
  const offset = offsetIn(grid.arrangement, strip, key);
  if (Number.isNaN(offset)) return NONE;
  if (!grid.passes) return offset;
  const holder = holderOf(run, strip, grid.passes.isAlternating);
  let pass = passHeld(grid.passes, holder, entry);
  if (pass === NONE) return NONE;
  const isRead = tagAt(run.ledger, entry) < Tag.link && strip === run.ledger.strips[entry];
  if (isRead && grid.passes.passes[pass].holder === holder)
    pass = passRead(run, grid, pass, offset, entry, key);
  return pass * grid.arrangement.size + offset;
}

export const passAt = ({ arrangement }: Grid, place: number) =>
  Math.floor(place / arrangement.size);

/** The write whose value a place holds at a point of the ledger, or `NONE`. */
export function writeBefore({ ledger }: Run, grid: Grid, place: number, time: number): number {
  const start = grid.passes?.passes[passAt(grid, place)].start ?? 0;
  let write = grid.last[place];
  while (write > time) write = ledger.links[write];
  return write >= start && isRealWrite(ledger, write) ? write : NONE;
}

/** Where in the ledger a strip, and every strip around it, had been put in place. */
export const placedAt = ({ strips }: Run, strip: number) =>
  Math.max(NONE, ...chainTo(strips, strip).map(({ placed }) => placed));

/** The container that stands at a row's place at some time, found as the program would find it. */
function containerAt(run: Run, rows: number[], outermost: number, time: number): number {
  const { strips } = run;
  const chain = chainTo(strips, rows[0]).slice(strips[outermost].depth);
  if (chain.length === 0) return outermost;
  // A row that is filled first and put in place afterwards is drawn where it is going.
  const early = rows.findLast((row) => {
    const { born, root } = strips[row];
    return (
      born !== NONE &&
      born - 1 <= time &&
      time < placedAt(run, row) &&
      root === strips[outermost].root
    );
  });
  if (early !== undefined) return strips[early].container;
  return chain.reduce((container, { key }) => {
    const held = container === NONE ? undefined : heldAt(run, container, key, time);
    return held ? stripOfValue(run, held.kind, held.value) : NONE;
  }, outermost);
}

/** What the program holds at a place. A pass keeps the values that it ended with. */
export function heldIn(run: Run, grid: Grid, place: number, time: number): Held | undefined {
  const cell = cellAt(grid.arrangement, place % grid.arrangement.size);
  const pass = grid.passes?.passes[passAt(grid, place)];
  if (!cell || (pass && time < pass.shownFrom)) return undefined;
  const then = Math.min(time, pass?.until ?? time);
  const container = containerAt(
    run,
    cell.strips,
    pass?.holder ?? run.strips[cell.strips[0]].root,
    then,
  );
  return container === NONE ? undefined : heldAt(run, container, cell.key, then);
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
