/** Sorts a table's writes into those that are steps and those that only set the table up. */
import { Flag, hasFlag, isSameCell, NONE, startOf, Tag, tagAt } from '../replay/data/dataflow';
import type { Run } from '../replay/run';
import { isInTest, readsOf } from '../replay/data/sources';

export interface Writes {
  all: number[];
  /** The writes that read another cell. */
  dependent: number[];
  /**
   * The writes that are steps, and how many cells and ranges each reads, up to `FEW_READS` + 1.
   */
  shown: number[];
  readCounts: number[];
  /** The sites that fill the table with one value before the work begins. */
  setupSites: Set<number>;
  /** The writes that only copy a finished row back. */
  mirrored: Set<number>;
  /** The table is filled by pushing: one cell is read, and its value is added to several others. */
  isPushing: boolean;
}

/** Up to this many reads each have an arrow and a colour of their own. */
export const FEW_READS = 6;
/** A site that writes one constant at most this often is setting base cases, which are steps. */
const MOST_BASE_CASES = 8;

export const middleOf = (writes: number[]) => writes.at(Math.floor(writes.length / 2));

export const inAnyTable =
  ({ tableOf }: Run) =>
  (container: number) =>
    tableOf[container] >= 0;

/** Whether a write depends on a test of its own cell, as in `if (x < dp[i]) dp[i] = x`. */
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
const PUSH_SHARE = 0.9;
/** Of those pushes, this share must also depend on what their cell held. */
const UPDATE_SHARE = 0.25;

/**
 * Whether a write pushes a value on from the cell that the loop counters point at. `source` is the
 * one other cell that the write reads.
 */
export function isPushFrom(run: Run, write: number, source: number): boolean {
  const { dataflow, sites } = run;
  const { loopDepth, isIndexComputed, role } = sites[dataflow.sites[source]];
  const isAtLoopCounters = loopDepth > 0 && !isIndexComputed && role !== 'call';
  const isRead = tagAt(dataflow, source) === Tag.read;
  return isRead && isAtLoopCounters && levelOf(run, source) <= levelOf(run, write);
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
  /** Each site's first value, and how often it wrote that. The count is `NaN` once it does anything else. */
  const constants = new Map<number, { value: number; count: number }>();
  const isWanted = inAnyTable(run);
  let pushes = 0;
  let updates = 0;
  /** The pushes that go to another index, and not just to the same one of the next row. */
  let moves = 0;
  for (let write = 0; write < dataflow.flags.length; write += 1) {
    if (tagAt(dataflow, write) !== Tag.write || tableOf[dataflow.containers[write]] !== table)
      continue;
    const reads = readsOf(dataflow, write, isWanted, FEW_READS + 1);
    let otherCells = 0;
    let otherCellsInTable = 0;
    let source = NONE;
    for (const read of reads) {
      if (tagAt(dataflow, read) !== Tag.range && isSameCell(dataflow, read, write)) continue;
      otherCells += 1;
      if (tableOf[dataflow.containers[read]] !== table) continue;
      otherCellsInTable += 1;
      source = read;
    }
    all.push(write);
    counts.push(reads.length);
    if (otherCells > 0) dependent.push(write);
    if (otherCells > 0 && mirrors.includes(containers[dataflow.containers[write]].root))
      mirrored.add(write);
    else if (otherCellsInTable === 1 && isPushFrom(run, write, source)) {
      const isUpdate = reads.length > otherCells || hasFlag(dataflow, write, Flag.indirect);
      pushes += 1;
      if (levelOf(run, source) < levelOf(run, write)) moves += 1;
      if (isUpdate || isInTest(run, source) || testsOwnCell(run, write)) updates += 1;
    }
    let constant = constants.get(dataflow.sites[write]);
    if (!constant) {
      constant = { value: dataflow.values[write], count: 0 };
      constants.set(dataflow.sites[write], constant);
    }
    const isConstant =
      dependent.length === 0 && reads.length === 0 && constant.value === dataflow.values[write];
    constant.count = isConstant ? constant.count + 1 : NaN;
  }
  const isSetup = ({ count }: { count: number }) =>
    dependent.length > 0 &&
    count > MOST_BASE_CASES &&
    (count >= dependent.length || count >= countCells(run, dependent, count));
  const setupSites = new Set(
    [...constants].filter(([, constant]) => isSetup(constant)).map(([site]) => site),
  );
  const isShown = (_: number, at: number) =>
    !setupSites.has(dataflow.sites[all[at]]) && !mirrored.has(all[at]);
  const isAllShown = setupSites.size + mirrored.size === 0;
  const workedOut = dependent.length - mirrored.size;
  return {
    all,
    dependent,
    setupSites,
    mirrored,
    shown: isAllShown ? all : all.filter(isShown),
    readCounts: isAllShown ? counts : counts.filter(isShown),
    isPushing: moves > 0 && pushes >= PUSH_SHARE * workedOut && updates >= UPDATE_SHARE * pushes,
  };
}

/** Counts the different cells that some writes have, and stops once there are more than `most`. */
function countCells({ dataflow }: Run, writes: number[], most: number): number {
  const cells = new Set<string>();
  for (const write of writes) {
    cells.add(`${dataflow.containers[write]} ${dataflow.keys[write]}`);
    if (cells.size > most) break;
  }
  return cells.size;
}
