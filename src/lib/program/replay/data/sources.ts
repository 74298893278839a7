/** The cells that a statement's value came from. */
import type { Site } from '../../log/site';
import { isSameCell, Tag, tagAt, type Dataflow } from './dataflow';

/** Says which containers' cells count as reads. */
export type ContainerFilter = (container: number) => boolean;

/** Links are followed through this many statements for each read that is asked for, and a few more. */
const STATEMENTS_PER_READ = 4;
const SPARE_STATEMENTS = 8;

/** Links are followed in tiers: values, then guards, then exits. A link's tier is `tag - Tag.link`. */
const VALUE_TIER = 0;
const EXIT_TIER = Tag.exit - Tag.link;

/** This many reads of a statement are enough to tell which containers it depends on. */
export const SAMPLE_READS = 8;

/**
 * The entries at which a statement read a cell or a range, each cell once, in the order of reading.
 * Only the latest `most` are given. Reads in the tests of its branches count. Reads in the tests of
 * early exits count only if the statement read no other cell.
 */
export function readsOf(
  dataflow: Dataflow,
  end: number,
  isWanted: ContainerFilter,
  most: number,
): number[] {
  // This runs for every write, so the usual statement, which has no links, takes a fast path.
  const reads: number[] = [];
  for (let entry = end - 1; ; entry -= 1) {
    const tag = entry < 0 ? Tag.end : tagAt(dataflow, entry);
    if (tag >= Tag.end || reads.length === most) return reads.reverse();
    if (tag >= Tag.link) return readsThroughLinks(dataflow, end, isWanted, most);
    if (
      tag !== Tag.value &&
      isWanted(dataflow.containers[entry]) &&
      !isAmong(dataflow, reads, entry)
    )
      reads.push(entry);
  }
}

/** A cell that is read again after it has changed counts again. */
export function isSameRead(dataflow: Dataflow, left: number, right: number): boolean {
  if (!isSameCell(dataflow, left, right) || tagAt(dataflow, left) !== tagAt(dataflow, right))
    return false;
  const column = tagAt(dataflow, left) === Tag.range ? dataflow.values : dataflow.links;
  return column[left] === column[right];
}

function isAmong(dataflow: Dataflow, reads: number[], entry: number): boolean {
  for (const read of reads) if (isSameRead(dataflow, read, entry)) return true;
  return false;
}

function readsThroughLinks(
  dataflow: Dataflow,
  end: number,
  isWanted: ContainerFilter,
  most: number,
): number[] {
  const reads: number[] = [];
  const isWrite = tagAt(dataflow, end) === Tag.write;
  const isOwnCell = (entry: number) =>
    isWrite && tagAt(dataflow, entry) === Tag.read && isSameCell(dataflow, entry, end);
  let budget = STATEMENTS_PER_READ * most + SPARE_STATEMENTS;
  const queues: number[][] = [[], [], []];
  const seen = new Set<number>();

  function collect(statement: number, tier: number) {
    for (let entry = statement - 1; entry >= 0 && reads.length < most; entry -= 1) {
      const tag = tagAt(dataflow, entry);
      if (tag >= Tag.end) break;
      if (tag >= Tag.link) {
        queues[Math.max(tier, tag - Tag.link)].push(dataflow.links[entry]);
        continue;
      }
      if (tag === Tag.value || !isWanted(dataflow.containers[entry])) continue;
      const isTestOfOwnCell = tier !== VALUE_TIER && isOwnCell(entry);
      if (!isTestOfOwnCell && !isAmong(dataflow, reads, entry)) reads.push(entry);
    }
  }
  collect(end, VALUE_TIER);
  for (let tier = 0; tier < queues.length; tier += 1) {
    if (tier === EXIT_TIER && !reads.every(isOwnCell)) break;
    for (let at = 0; at < queues[tier].length && budget > 0 && reads.length < most; at += 1) {
      const statement = queues[tier][at];
      if (seen.has(statement)) continue;
      seen.add(statement);
      budget -= 1;
      collect(statement, tier);
    }
  }
  return reads.sort((left, right) => left - right);
}

/** Whether a read is part of a condition. */
export const isInTest = (
  { dataflow, sites }: { dataflow: Dataflow; sites: Site[] },
  read: number,
) => sites[sites[dataflow.sites[read]].statement]?.role === 'test';
