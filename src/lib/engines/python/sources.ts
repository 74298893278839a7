/** The cells that a statement's value came from. */
import { isSameCell, Tag, tagAt, type Ledger } from './ledger';

/** Says which strips' cells count. */
export type Wanted = (strip: number) => boolean;

/** A chain of variables is followed for this many statements a cell that is asked for. */
const REACH = 4;

/**
 * Entries that read a cell or a range, each cell once, in the order of reading; at most `most`, the
 * latest. The tests of its branches count. Those that it only got past count if nothing else does.
 */
export function readsOf(ledger: Ledger, end: number, isWanted: Wanted, most: number): number[] {
  // Most statements read their cells themselves, and this runs for each of a million.
  const found: number[] = [];
  for (let entry = end - 1; ; entry -= 1) {
    const tag = entry < 0 ? Tag.end : tagAt(ledger, entry);
    if (tag >= Tag.end || found.length === most) return found.reverse();
    if (tag >= Tag.link) return readsThroughLinks(ledger, end, isWanted, most);
    if (tag !== Tag.value && isWanted(ledger.strips[entry]) && !isAmong(ledger, found, entry))
      found.push(entry);
  }
}

/** A cell that is read again after it has changed counts again. */
export function isSameRead(ledger: Ledger, one: number, other: number): boolean {
  if (!isSameCell(ledger, one, other) || tagAt(ledger, one) !== tagAt(ledger, other)) return false;
  const column = tagAt(ledger, one) === Tag.range ? ledger.values : ledger.links;
  return column[one] === column[other];
}

function isAmong(ledger: Ledger, found: number[], entry: number): boolean {
  for (const other of found) if (isSameRead(ledger, other, entry)) return true;
  return false;
}

function readsThroughLinks(ledger: Ledger, end: number, isWanted: Wanted, most: number): number[] {
  const found: number[] = [];
  const isWrite = tagAt(ledger, end) === Tag.write;
  const isOwnCell = (entry: number) =>
    isWrite && tagAt(ledger, entry) === Tag.read && isSameCell(ledger, entry, end);
  let budget = REACH * most + 8;
  const later: number[][] = [[], [], []];
  const seen = new Set<number>();

  function gather(statement: number, tier: number) {
    for (let entry = statement - 1; entry >= 0 && found.length < most; entry -= 1) {
      const tag = tagAt(ledger, entry);
      if (tag >= Tag.end) break;
      if (tag >= Tag.link) later[Math.max(tier, tag - Tag.link)].push(ledger.links[entry]);
      else if (tag === Tag.value || !isWanted(ledger.strips[entry])) continue;
      else if (!(tier > 0 && isOwnCell(entry)) && !isAmong(ledger, found, entry)) found.push(entry);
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
