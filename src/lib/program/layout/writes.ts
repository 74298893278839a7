/** A table's writes, sorted into those that are steps and those that only set it up. */
import { Flag, hasFlag, isSameCell, NONE, startOf, Tag, tagAt } from '../replay/dataflow';
import type { Run } from '../replay/run';
import { isInTest, readsOf } from '../replay/sources';

export interface Writes {
  all: number[];
  /** Those that read another cell. */
  dependent: number[];
  /** Those that are steps, and how many cells and ranges each reads, up to `MOST_STEPPED` + 1. */
  shown: number[];
  readCounts: number[];
  /** The sites that fill the table with one value before the work begins. */
  setUp: Set<number>;
  /** Those that only copy a finished row back. */
  mirrored: Set<number>;
  /** The table works outwards: one cell is read, and added to several others. */
  isPushing: boolean;
}

/** A write that reads more has one step for all of its reads. */
export const MOST_STEPPED = 6;
const FEW = 8;

export const inAnyTable =
  ({ tableOf }: Run) =>
  (container: number) =>
    tableOf[container] >= 0;

/** Whether a write stands under a test of its own cell, as in `if x < dp[i]: dp[i] = x`. */
export function testsOwnCell({ dataflow }: Run, write: number): boolean {
  for (let entry = write - 1; entry >= 0 && tagAt(dataflow, entry) < Tag.end; entry -= 1) {
    if (tagAt(dataflow, entry) !== Tag.guard && tagAt(dataflow, entry) !== Tag.exit) continue;
    const test = dataflow.links[entry];
    for (let read = startOf(dataflow, test); read < test; read += 1)
      if (tagAt(dataflow, read) === Tag.read && isSameCell(dataflow, read, write)) return true;
  }
  return false;
}

/** Of the writes that read another cell, this share must be pushes for the table to be pushing. */
const PUSHES = 0.9;
const UPDATES = 0.25;

/**
 * Whether a write takes the cell that the loops have in hand on to another. `source` is the one
 * other cell that it reads.
 */
export function isOutward(run: Run, write: number, source: number): boolean {
  const { dataflow, sites } = run;
  const { loopDepth, isIndexComputed, role } = sites[dataflow.sites[source]];
  const isInHand = loopDepth > 0 && !isIndexComputed && role !== 'call';
  const isRead = tagAt(dataflow, source) === Tag.read;
  return isRead && isInHand && levelOf(run, source) <= levelOf(run, write);
}

/**
 * Orders cells by how they move: one that an inner loop moves comes after one that an outer loop
 * moves, and within one loop a computed index comes after a plain counter.
 */
export function levelOf({ dataflow, sites }: Run, entry: number): number {
  const { loopDepth, isIndexComputed } = sites[dataflow.sites[entry]];
  return 2 * loopDepth + (isIndexComputed ? 1 : 0);
}

export function writesOf(run: Run, table: number): Writes {
  const { dataflow, tableOf, containers } = run;
  const { mirrors } = run.tables[table];
  const all: number[] = [];
  const counts: number[] = [];
  const dependent: number[] = [];
  const mirrored = new Set<number>();
  const constants = new Map<number, { value: number; count: number }>();
  const isWanted = inAnyTable(run);
  let pushes = 0;
  let updates = 0;
  /** The pushes that go to another index, and not just to the same one of the next row. */
  let moves = 0;
  for (let write = 0; write < dataflow.flags.length; write += 1) {
    if (tagAt(dataflow, write) !== Tag.write || tableOf[dataflow.containers[write]] !== table)
      continue;
    const reads = readsOf(dataflow, write, isWanted, MOST_STEPPED + 1);
    let others = 0;
    let ownOthers = 0;
    let source = NONE;
    for (const read of reads) {
      if (tagAt(dataflow, read) !== Tag.range && isSameCell(dataflow, read, write)) continue;
      others += 1;
      if (tableOf[dataflow.containers[read]] !== table) continue;
      ownOthers += 1;
      source = read;
    }
    all.push(write);
    counts.push(reads.length);
    if (others > 0) dependent.push(write);
    if (others > 0 && mirrors.includes(containers[dataflow.containers[write]].root))
      mirrored.add(write);
    else if (ownOthers === 1 && isOutward(run, write, source)) {
      const isUpdate = reads.length > others || hasFlag(dataflow, write, Flag.indirect);
      pushes += 1;
      if (levelOf(run, source) < levelOf(run, write)) moves += 1;
      updates += Number(isUpdate || isInTest(run, source) || testsOwnCell(run, write));
    }
    let seen = constants.get(dataflow.sites[write]);
    if (!seen) {
      seen = { value: dataflow.values[write], count: 0 };
      constants.set(dataflow.sites[write], seen);
    }
    const isConstant =
      dependent.length === 0 && reads.length === 0 && seen.value === dataflow.values[write];
    seen.count = isConstant ? seen.count + 1 : NaN;
  }
  const isSetUp = ({ count }: { count: number }) =>
    dependent.length > 0 &&
    count > FEW &&
    (count >= dependent.length || count >= cellsIn(run, dependent, count));
  const setUp = new Set([...constants].filter(([, seen]) => isSetUp(seen)).map(([site]) => site));
  const isShown = (_: number, at: number) =>
    !setUp.has(dataflow.sites[all[at]]) && !mirrored.has(all[at]);
  const isAllShown = setUp.size + mirrored.size === 0;
  const worked = dependent.length - mirrored.size;
  return {
    all,
    dependent,
    setUp,
    mirrored,
    shown: isAllShown ? all : all.filter(isShown),
    readCounts: isAllShown ? counts : counts.filter(isShown),
    isPushing: moves > 0 && pushes >= PUSHES * worked && updates >= UPDATES * pushes,
  };
}

/** How many different cells some writes have, counted no further than past `most`. */
function cellsIn({ dataflow }: Run, writes: number[], most: number): number {
  const cells = new Set<string>();
  for (const write of writes)
    if (cells.add(`${dataflow.containers[write]} ${dataflow.keys[write]}`).size > most) break;
  return cells.size;
}
