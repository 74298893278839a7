/** Counts what the writes to each root container read. */
import type { Site } from '../../log/site';
import type { PausableTask } from '../../tasks';
import type { Container } from '../data/containers';
import { isSameCell, Tag, tagAt, type Dataflow } from '../data/dataflow';
import { isInTest, readsOf } from '../data/sources';
import type { Copy } from '../records/change-replay';
import type { Iteration } from '../records/loop-replay';
import type { MissingCell } from '../records/replay';

/** The part of a run from which its tables are found. */
export interface ReplayResult {
  dataflow: Dataflow;
  sites: Site[];
  containers: Container[];
  copies: Copy[];
  iterations: Iteration[];
  prints: number[];
  missingCell?: MissingCell;
}

export interface WriteStats {
  /** How many of the root's writes read another cell. */
  dependentWrites: number;
  /** How many of its writes only copy the cell with the same key from another root. */
  copyingWrites: number;
  /** The entry of the first write that read another cell. */
  firstDependentWrite: number;
  /** How often the writes read another cell, by the root of that cell. */
  reads: Map<number, number>;
  /** The roots whose values went into the writes, and did not only decide a branch. */
  sources: Set<number>;
}

export type StatsByRoot = Map<number, WriteStats>;

export const newWriteStats = (): WriteStats => ({
  dependentWrites: 0,
  copyingWrites: 0,
  firstDependentWrite: Infinity,
  reads: new Map(),
  sources: new Set(),
});

const MOST_READS_COUNTED = 12;
/** A read of a range counts as this many reads. */
const RANGE_WEIGHT = 2;
const WRITES_BETWEEN_PAUSES = 100_000;

function countWrite(result: ReplayResult, stats: WriteStats, write: number, reads: number[]): void {
  const { dataflow, containers } = result;
  const { root } = containers[dataflow.containers[write]];
  let otherCells = 0;
  let isCopy = false;
  for (const read of reads) {
    const isRange = tagAt(dataflow, read) === Tag.range;
    if (!isRange && isSameCell(dataflow, read, write)) continue;
    const source = containers[dataflow.containers[read]].root;
    stats.reads.set(source, (stats.reads.get(source) ?? 0) + (isRange ? RANGE_WEIGHT : 1));
    if (!isInTest(result, read)) stats.sources.add(source);
    otherCells += 1;
    isCopy =
      source !== root &&
      dataflow.keys[read] === dataflow.keys[write] &&
      read === write - 1 &&
      dataflow.values[read] === dataflow.values[write];
  }
  if (otherCells === 0) return;
  stats.dependentWrites += 1;
  stats.firstDependentWrite = Math.min(stats.firstDependentWrite, write);
  if (otherCells === 1 && isCopy) stats.copyingWrites += 1;
}

/** A root that is never written gets no stats. */
export function* countWrites(result: ReplayResult): PausableTask<StatsByRoot> {
  const { dataflow, containers } = result;
  const statsByRoot: StatsByRoot = new Map();
  const isWanted = (container: number) => !containers[container].isScratch;
  let writes = 0;
  for (let entry = 0; entry < dataflow.flags.length; entry += 1) {
    if (tagAt(dataflow, entry) !== Tag.write || !isWanted(dataflow.containers[entry])) continue;
    writes += 1;
    if (writes % WRITES_BETWEEN_PAUSES === 0) yield;
    const { root } = containers[dataflow.containers[entry]];
    let stats = statsByRoot.get(root);
    if (!stats) {
      stats = newWriteStats();
      statsByRoot.set(root, stats);
    }
    countWrite(result, stats, entry, readsOf(dataflow, entry, isWanted, MOST_READS_COUNTED));
  }
  return statsByRoot;
}
