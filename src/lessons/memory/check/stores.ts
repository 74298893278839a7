/** The writes and reads of a student's table, as the dataflow has them. */
import { group } from 'd3-array';
import {
  indexOf,
  isInTest,
  isSameCell,
  NONE,
  placeAt,
  readsOf,
  Tag,
  tagAt,
  tickPositionsOf,
  valueAt,
  type ProgramTrace,
  type Run,
} from '$lib/program';

/** One read or write of a cell. */
export interface Touch {
  /** Its place in the dataflow, which is also its time. */
  entry: number;
  index: number[];
  value: number;
}

export interface Store extends Touch {
  /** Those that its value came from. A cell that is added to in steps has the reads of them all. */
  reads: Touch[];
  /** The first of those steps. */
  start: number;
  /** In a table that reuses its rows: which of the rows that it works out this is, from 0. */
  row?: number;
}

export interface Stores {
  writes: Store[];
  /** Reads of cells that nothing had written. */
  unwritten: Touch[];
}

const MOST_READS = 16;

function touchAt(run: Run, entry: number): Touch {
  const { containers, keys } = run.dataflow;
  const index = indexOf(run, containers[entry], keys[entry]).map(Number);
  return { entry, index, value: valueAt(run, entry).number };
}

/** It only moves a finished cell to the row that the next pass reads. */
function isCopy({ dataflow }: Run, { entry, index, value, reads }: Store): boolean {
  if (reads.length !== 1 || reads[0].value !== value) return false;
  const [read] = reads;
  return dataflow.containers[read.entry] === dataflow.containers[entry]
    ? index.length > 1 && read.index.at(-1) !== index.at(-1)
    : read.index.at(-1) === index.at(-1);
}

const groupsOf = (writes: Store[], keyOf: (write: Store) => number) => [
  ...group(writes, keyOf).values(),
];

/** Numbers the passes that work something out. Copying a row, or clearing one, is part of none. */
function numberRows(run: Run, writes: Store[], passOf: (write: Store) => number): void {
  const hasReads = ({ reads }: Store) => reads.length > 0;
  const isCopying = (line: Store[]) => line.every((write) => isCopy(run, write));
  const isClearing = (line: Store[]) =>
    !line.some(hasReads) && groupsOf(line, passOf).some(({ length }) => length > 1);
  const working = groupsOf(writes, ({ entry }) => run.dataflow.sites[entry])
    .filter((line) => !isCopying(line) && !isClearing(line))
    .flat()
    .filter((write) => passOf(write) !== NONE)
    .sort((one, other) => one.entry - other.entry);
  const rows = groupsOf(working, passOf).filter((pass) => pass.some(hasReads));
  for (const [row, pass] of rows.entries()) for (const write of pass) write.row = row;
}

/** Gives a write that adds to its own cell the reads of the steps before it. */
function joinSteps({ dataflow }: Run, writes: Store[]): void {
  const byEntry = new Map(writes.map((write) => [write.entry, write]));
  for (const write of writes) {
    const before = byEntry.get(dataflow.links[write.entry]);
    const isOwn = ({ entry }: Touch) => isSameCell(dataflow, entry, write.entry);
    if (!before?.reads.length || before.row !== write.row || !write.reads.some(isOwn)) continue;
    write.start = before.start;
    write.reads = [...before.reads, ...write.reads.filter((read) => !isOwn(read))];
    write.reads = write.reads.slice(-MOST_READS);
  }
}

/** Only cells with no index above `highest` are kept, as a table may be far larger than the deck. */
export function storesOf({ run, grid }: ProgramTrace, highest: number): Stores {
  const { dataflow, tableOf } = run;
  const stores: Stores = { writes: [], unwritten: [] };
  if (!grid) return stores;
  const isOwn = (container: number) => tableOf[container] === grid.table;
  // A read in an `if` may only be asking whether the cell is set.
  const isRead = (entry: number) => tagAt(dataflow, entry) === Tag.read && !isInTest(run, entry);
  for (let entry = 0; entry < dataflow.links.length; entry += 1) {
    const isWrite = tagAt(dataflow, entry) === Tag.write;
    const isWanted = isWrite || (dataflow.links[entry] === NONE && isRead(entry));
    if (!isWanted || !isOwn(dataflow.containers[entry])) continue;
    const touch = touchAt(run, entry);
    if (touch.index.some((part) => part > highest)) continue;
    if (!isWrite) {
      stores.unwritten.push(touch);
      continue;
    }
    const reads = readsOf(dataflow, entry, isOwn, MOST_READS).filter(isRead);
    stores.writes.push({ ...touch, start: entry, reads: reads.map((read) => touchAt(run, read)) });
  }
  if (grid.passes)
    numberRows(run, stores.writes, ({ entry }) => {
      const place = placeAt(run, grid, entry);
      return place === NONE ? NONE : tickPositionsOf(grid, place)[0];
    });
  joinSteps(run, stores.writes);
  return stores;
}

/** Whether a run's work on the table is all done, with the same values, in a larger deck's too. */
export function isPartOf(small: Run, large: Run, { writes }: Stores): boolean {
  const nameOf = ({ dataflow }: Run, { entry, index, value }: Touch) =>
    `${dataflow.sites[entry]} ${index} ${value}`;
  const working = writes.filter(({ reads }) => reads.length > 0);
  const sites = new Set(working.map(({ entry }) => large.dataflow.sites[entry]));
  const done = new Set(writes.map((write) => nameOf(large, write)));
  const own = [...small.dataflow.links.keys()].filter(
    (entry) => tagAt(small.dataflow, entry) === Tag.write && sites.has(small.dataflow.sites[entry]),
  );
  return own.every((entry) => done.has(nameOf(small, touchAt(small, entry))));
}
