/** The cells that a statement's value came from. */
import { isSameCell, Kind, kindAt, startOf, Tag, tagAt, type Ledger } from './ledger';
import type { Site } from './reply';

interface Records {
  ledger: Ledger;
  sites: Site[];
}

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

function isAmong(ledger: Ledger, found: number[], entry: number): boolean {
  for (const other of found)
    if (isSameCell(ledger, other, entry) && tagAt(ledger, other) === tagAt(ledger, entry))
      return true;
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

const isSameValue = (ledger: Ledger, one: number, other: number) =>
  ledger.values[one] === ledger.values[other] &&
  (kindAt(ledger, one) === Kind.object) === (kindAt(ledger, other) === Kind.object);

/** Of a statement's entries, those that no `min` or `max` turned down, and by site the entries of those choices. */
function survivorsOf({ ledger, sites }: Records, end: number) {
  const entries: number[] = [];
  const choices = new Map<number, number>();
  for (let entry = startOf(ledger, end); entry < end; entry += 1) {
    const { role, name } = sites[ledger.sites[entry]];
    if (role === 'pick' || (role === 'gather' && /^(min|max)$/.test(name)))
      choices.set(ledger.sites[entry], entry);
    else if (tagAt(ledger, entry) !== Tag.value && tagAt(ledger, entry) < Tag.guard)
      entries.push(entry);
  }
  const decided = new Set<number>();
  function survives(entry: number): boolean {
    const { options, within } = sites[ledger.sites[entry]];
    const isTurnedDown = ([pick, place]: [number, number]) =>
      choices.has(pick) && ledger.keys[choices.get(pick) ?? 0] !== place;
    if (options.some(isTurnedDown)) return false;
    const result = choices.get(within);
    if (result === undefined || tagAt(ledger, entry) === Tag.range) return true;
    return !decided.has(within) && isSameValue(ledger, entry, result) && !!decided.add(within);
  }
  return { entries: entries.filter(survives), choices };
}

export interface Winner {
  entry: number;
  /** A `min` or `max` preferred it to something else. */
  isChosen: boolean;
  /** For a range under `min` or `max`: the entry that holds the value which won. */
  result?: number;
}

const MOST_WINNERS = 8;
const FURTHEST = 200_000;

/** The reads that a statement's value really came from. */
export function winnersOf(records: Records, end: number, isWanted: Wanted): Winner[] {
  const { ledger, sites } = records;
  const winners: Winner[] = [];
  /** By statement, whether a choice led to it. */
  const statements = new Map([[end, false]]);
  for (const [statement, wasChosen] of statements) {
    if (winners.length > MOST_WINNERS || statements.size > FURTHEST) break;
    const { entries, choices } = survivorsOf(records, statement);
    for (const entry of entries) {
      const { options, within } = sites[ledger.sites[entry]];
      // A variable that kept the best so far is followed by the tests that it went through.
      const wasKept =
        tagAt(ledger, entry + 1) === Tag.guard && ledger.sites[entry + 1] === ledger.sites[entry];
      const isChosen = wasChosen || wasKept || options.length > 0 || choices.has(within);
      if (tagAt(ledger, entry) === Tag.link) statements.set(ledger.links[entry], isChosen);
      else if (isWanted(ledger.strips[entry]))
        winners.push({ entry, isChosen, result: choices.get(within) });
    }
  }
  return winners;
}
