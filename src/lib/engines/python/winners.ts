/** The cells that a statement's value really came from, once every `min` and `max` has chosen. */
import { heldAt } from './history';
import { heldBy, Kind, NONE, startOf, Tag, tagAt, type Held } from './ledger';
import type { Run } from './run';
import type { Wanted } from './sources';

export interface Winner {
  /** A read, a range, or the write that stored the same value. */
  entry: number;
  /** Its cell's key. Nothing for a range that counts as a whole, as under `sum`. */
  key?: number;
  /** A `min` or `max` preferred it to something else. */
  isChosen: boolean;
}

const MOST_WINNERS = 8;
const FURTHEST = 1_000_000;

const isEqual = (one: Held, other: Held) =>
  one.value === other.value && (one.kind === Kind.object) === (other.kind === Kind.object);

/** The first cell of a range that held a value, as `min` and `max` take the first of equals. */
function keyHolding(run: Run, range: number, wanted: Held) {
  const { ledger, strips } = run;
  const { container } = strips[ledger.strips[range]];
  for (let key = ledger.keys[range]; key < ledger.values[range]; key += 1) {
    const held = heldAt(run, container, key, range);
    if (held && isEqual(held, wanted)) return key;
  }
}

/** Of a statement's entries, those that no `min` or `max` turned down. */
function survivorsOf(run: Run, end: number): Winner[] {
  const { ledger, sites } = run;
  const entries: number[] = [];
  /** By site, the entry of each choice. */
  const choices = new Map<number, number>();
  for (let entry = startOf(ledger, end); entry < end; entry += 1) {
    const { role, name } = sites[ledger.sites[entry]];
    if (role === 'pick' || (role === 'gather' && (name === 'min' || name === 'max')))
      choices.set(ledger.sites[entry], entry);
    else if (tagAt(ledger, entry) !== Tag.value && tagAt(ledger, entry) < Tag.guard)
      entries.push(entry);
  }
  const decided = new Set<number>();
  const isTurnedDown = ([pick, place]: [number, number]) =>
    choices.has(pick) && ledger.keys[choices.get(pick) ?? 0] !== place;
  return entries.flatMap((entry) => {
    const { options, within } = sites[ledger.sites[entry]];
    if (options.some(isTurnedDown) || decided.has(within)) return [];
    const isRange = tagAt(ledger, entry) === Tag.range;
    const result = choices.get(within);
    if (result === undefined) {
      const isOneCell = !isRange || ledger.values[entry] === ledger.keys[entry] + 1;
      // A variable that kept the best so far is followed by the tests that it went through.
      const wasKept =
        tagAt(ledger, entry + 1) === Tag.guard && ledger.sites[entry + 1] === ledger.sites[entry];
      const key = isOneCell ? ledger.keys[entry] : undefined;
      return { entry, key, isChosen: wasKept || options.length > 0 };
    }
    const best = heldBy(ledger, result);
    const key = isRange ? keyHolding(run, entry, best) : ledger.keys[entry];
    if (key === undefined || !(isRange || isEqual(heldBy(ledger, entry), best))) return [];
    decided.add(within);
    return { entry, key, isChosen: true };
  });
}

/** The write that stored a variable's value, if that value was worked out and not just read. */
function cellStoredFrom({ ledger }: Run, statement: number, isWanted: Wanted): number {
  const write = tagAt(ledger, statement) === Tag.end ? ledger.links[statement] : NONE;
  if (write === NONE || ledger.strips[statement] !== NONE || !isWanted(ledger.strips[write]))
    return NONE;
  const isOnlyRead =
    startOf(ledger, statement) === statement - 1 && tagAt(ledger, statement - 1) === Tag.read;
  return isOnlyRead && ledger.values[statement - 1] === ledger.values[statement] ? NONE : write;
}

interface Search {
  isWanted: Wanted;
  /** Indices and conditions count too. */
  withDeciders?: boolean;
  /** A variable whose value was stored in a cell stands for that cell. */
  withStored?: boolean;
}

/** It stops once there are more than a few. */
export function winnersOf(run: Run, end: number, search: Search): Winner[] {
  const { ledger, sites } = run;
  const winners: Winner[] = [];
  /** By statement, whether a choice led to it. */
  const statements = new Map([[end, false]]);
  for (const [statement, wasChosen] of statements) {
    if (winners.length > MOST_WINNERS || statements.size > FURTHEST) break;
    const stored = search.withStored ? cellStoredFrom(run, statement, search.isWanted) : NONE;
    if (stored !== NONE) {
      winners.push({ entry: stored, key: ledger.keys[stored], isChosen: wasChosen });
      continue;
    }
    for (const { entry, key, isChosen } of survivorsOf(run, statement)) {
      if (sites[ledger.sites[entry]].decides && !search.withDeciders) continue;
      if (tagAt(ledger, entry) === Tag.link)
        statements.set(ledger.links[entry], wasChosen || isChosen);
      else if (search.isWanted(ledger.strips[entry]))
        winners.push({ entry, key, isChosen: wasChosen || isChosen });
    }
  }
  return winners;
}
