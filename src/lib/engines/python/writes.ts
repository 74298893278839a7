/** A table's writes, sorted into those that are steps and those that only set it up. */
import { isSameCell, Tag, tagAt } from './ledger';
import type { Run } from './run';
import { readsOf } from './sources';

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
  (strip: number) =>
    tableOf[strip] >= 0;

export function writesOf(run: Run, table: number): Writes {
  const { ledger, tableOf, strips } = run;
  const { mirrors } = run.tables[table];
  const [all, counts, dependent]: number[][] = [[], [], []];
  const mirrored = new Set<number>();
  const constants = new Map<number, { value: number; count: number }>();
  const isWanted = inAnyTable(run);
  let [pushes, source] = [0, -1];
  for (let write = 0; write < ledger.flags.length; write += 1) {
    if (tagAt(ledger, write) !== Tag.write || tableOf[ledger.strips[write]] !== table) continue;
    const reads = readsOf(ledger, write, isWanted, MOST_STEPPED + 1);
    let [others, other] = [0, -1];
    for (const read of reads)
      if (tagAt(ledger, read) === Tag.range || !isSameCell(ledger, read, write))
        [others, other] = [others + 1, read];
    all.push(write);
    counts.push(reads.length);
    if (others > 0 && mirrors.includes(strips[ledger.strips[write]].root)) mirrored.add(write);
    if (others === 1 && tagAt(ledger, other) === Tag.read) {
      const isTested = run.sites[run.sites[ledger.sites[other]].statement]?.role === 'test';
      const isOnward =
        (reads.length > 1 || isTested) && source >= 0 && isSameCell(ledger, other, source);
      pushes += Number(isOnward && !isSameCell(ledger, write, dependent[dependent.length - 1]));
    }
    if (others > 0) source = others === 1 ? other : -1;
    if (others > 0) dependent.push(write);
    const seen = constants.get(ledger.sites[write]) ?? { value: ledger.values[write], count: 0 };
    const isConstant =
      dependent.length === 0 && reads.length === 0 && seen.value === ledger.values[write];
    seen.count = isConstant ? seen.count + 1 : NaN;
    constants.set(ledger.sites[write], seen);
  }
  const isSetUp = ({ count }: { count: number }) =>
    dependent.length > 0 &&
    count > FEW &&
    (count >= dependent.length || count >= cellsIn(run, dependent, count));
  const setUp = new Set([...constants].filter(([, seen]) => isSetUp(seen)).map(([site]) => site));
  const isShown = (_: number, at: number) =>
    !setUp.has(ledger.sites[all[at]]) && !mirrored.has(all[at]);
  return {
    ...{ all, dependent, setUp, mirrored },
    shown: all.filter(isShown),
    readCounts: counts.filter(isShown),
    isPushing: pushes > dependent.length / 5,
  };
}

/** How many different cells some writes have, counted no further than past `most`. */
function cellsIn({ ledger }: Run, writes: number[], most: number): number {
  const cells = new Set<string>();
  for (const write of writes)
    if (cells.add(`${ledger.strips[write]} ${ledger.keys[write]}`).size > most) break;
  return cells.size;
}
