/** Which of a table's writes go on from an earlier one, and so are part of one decision. */
import { memoize } from '../../base/memoize';
import { decisionOf, type Updates } from '../decisions/decision';
import { passedValueOf } from '../decisions/helpers';
import { isSameCell, isWriteEntry, NONE, Tag, tagAt } from '../replay/data/dataflow';
import type { Run } from '../replay/run';
import { passAt, placeAt, type Grid } from './grid';
import { testsOwnCell, type Writes } from './writes';

/** These have one bit for each entry of the dataflow. */
export interface UpdateBits {
  /** The write goes on from the write before it to the same place. */
  continuing: Uint8Array;
  /** A later write goes on from it. */
  continued: Uint8Array;
}

interface Table {
  run: Run;
  grid?: Grid;
  updateBits?: UpdateBits;
}

const hasBit = (bits: Uint8Array | undefined, entry: number) =>
  !!bits && (bits[entry >> 3] & (1 << (entry & 7))) !== 0;

function setBit(bits: Uint8Array, entry: number): void {
  bits[entry >> 3] |= 1 << (entry & 7);
}

const passOf = (run: Run, grid: Grid | undefined, write: number) =>
  grid?.passes?.passes[passAt(grid, placeAt(run, grid, write))];

/** Whether a write reads its own cell, or passes it to a function. */
function readsOwnCell(run: Run, write: number): boolean {
  const { dataflow } = run;
  for (let entry = write - 1; entry >= 0 && tagAt(dataflow, entry) < Tag.end; entry -= 1) {
    const read = tagAt(dataflow, entry) === Tag.link ? passedValueOf(run, entry) : entry;
    if (read !== NONE && tagAt(dataflow, read) === Tag.read && isSameCell(dataflow, read, write))
      return true;
  }
  return false;
}

export function findUpdates(run: Run, grid: Grid, writes: Writes): UpdateBits {
  const { dataflow } = run;
  const size = Math.ceil(dataflow.flags.length / 8);
  const bits = { continuing: new Uint8Array(size), continued: new Uint8Array(size) };
  for (const write of writes.shown) {
    const earlier = dataflow.links[write];
    const isStep =
      isWriteEntry(dataflow, earlier) &&
      !writes.setupSites.has(dataflow.sites[earlier]) &&
      !writes.mirrored.has(earlier);
    const isInSamePass = isStep && earlier >= (passOf(run, grid, write)?.start ?? 0);
    if (!isInSamePass || !(readsOwnCell(run, write) || testsOwnCell(run, write))) continue;
    setBit(bits.continuing, write);
    setBit(bits.continued, earlier);
  }
  return bits;
}

export const updatesOf = memoize(({ run, grid, updateBits }: Table): Updates => ({
  earlierOf: (write) => (hasBit(updateBits?.continuing, write) ? run.dataflow.links[write] : NONE),
  isLast: (write) => !hasBit(updateBits?.continued, write),
  isFromEarlierPass(write) {
    const { before = NONE, start = 0 } = passOf(run, grid, write) ?? {};
    return before !== NONE && run.dataflow.links[write] < start;
  },
}));

/** The decision that a write is part of, as it stands after that write. */
export const decisionAt = (table: Table, write: number, mostEarlier?: number) =>
  decisionOf(table.run, updatesOf(table), write, mostEarlier);
