/** The cells that a statement's value came from. */
import type { Site } from '../log/contract';
import { isSameCell, Tag, tagAt, type Dataflow } from './dataflow';

/** Says which containers' cells count. */
export type ContainerFilter = (container: number) => boolean;

/** A chain of variables is followed for this many statements a cell that is asked for. */
const REACH = 4;

/**
 * Entries that read a cell or a range, each cell once, in the order of reading; at most `most`, the
 * latest. The tests of its branches count. Those that it only got past count if nothing else does.
 */
export function readsOf(
  dataflow: Dataflow,
  end: number,
  isWanted: ContainerFilter,
  most: number,
): number[] {
  // Most statements read their cells themselves, and this runs for each of a million.
  const found: number[] = [];
  for (let entry = end - 1; ; entry -= 1) {
    const tag = entry < 0 ? Tag.end : tagAt(dataflow, entry);
    if (tag >= Tag.end || found.length === most) return found.reverse();
    if (tag >= Tag.link) return readsThroughLinks(dataflow, end, isWanted, most);
    if (
      tag !== Tag.value &&
      isWanted(dataflow.containers[entry]) &&
      !isAmong(dataflow, found, entry)
    )
      found.push(entry);
  }
}

/** A cell that is read again after it has changed counts again. */
export function isSameRead(dataflow: Dataflow, one: number, other: number): boolean {
  if (!isSameCell(dataflow, one, other) || tagAt(dataflow, one) !== tagAt(dataflow, other))
    return false;
  const column = tagAt(dataflow, one) === Tag.range ? dataflow.values : dataflow.links;
  return column[one] === column[other];
}

function isAmong(dataflow: Dataflow, found: number[], entry: number): boolean {
  for (const other of found) if (isSameRead(dataflow, other, entry)) return true;
  return false;
}

function readsThroughLinks(
  dataflow: Dataflow,
  end: number,
  isWanted: ContainerFilter,
  most: number,
): number[] {
  const found: number[] = [];
  const isWrite = tagAt(dataflow, end) === Tag.write;
  const isOwnCell = (entry: number) =>
    isWrite && tagAt(dataflow, entry) === Tag.read && isSameCell(dataflow, entry, end);
  let budget = REACH * most + 8;
  const later: number[][] = [[], [], []];
  const seen = new Set<number>();

  function gather(statement: number, tier: number) {
    for (let entry = statement - 1; entry >= 0 && found.length < most; entry -= 1) {
      const tag = tagAt(dataflow, entry);
      if (tag >= Tag.end) break;
      if (tag >= Tag.link) later[Math.max(tier, tag - Tag.link)].push(dataflow.links[entry]);
      else if (tag === Tag.value || !isWanted(dataflow.containers[entry])) continue;
      else if (!(tier > 0 && isOwnCell(entry)) && !isAmong(dataflow, found, entry))
        found.push(entry);
    }
  }
  gather(end, 0);
  for (let tier = 0; tier < later.length; tier += 1) {
    if (tier === 2 && !found.every(isOwnCell)) break;
    for (let at = 0; at < later[tier].length && budget > 0 && found.length < most; at += 1) {
      const statement = later[tier][at];
      if (seen.has(statement)) continue;
      seen.add(statement);
      budget -= 1;
      gather(statement, tier);
    }
  }
  return found.sort((one, other) => one - other);
}

/** Whether a read is part of a condition. */
export const isInTest = (
  { dataflow, sites }: { dataflow: Dataflow; sites: Site[] },
  read: number,
) => sites[sites[dataflow.sites[read]].statement]?.role === 'test';
