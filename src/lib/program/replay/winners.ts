/** The cells that a statement's value really came from, once every `min` and `max` has chosen. */
import { heldAt } from './history';
import { Kind } from '../log/contract';
import { rawValueAt, NONE, startOf, Tag, tagAt, type RawValue } from './dataflow';
import type { Run } from './run';
import type { ContainerFilter } from './sources';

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

const isEqual = (one: RawValue, other: RawValue) =>
  one.value === other.value && (one.kind === Kind.object) === (other.kind === Kind.object);

/** The first cell of a range that held a value, as `min` and `max` take the first of equals. */
function keyHolding(run: Run, range: number, wanted: RawValue) {
  const { dataflow, containers } = run;
  const { original } = containers[dataflow.containers[range]];
  for (let key = dataflow.keys[range]; key < dataflow.values[range]; key += 1) {
    const held = heldAt(run, original, key, range);
    if (held && isEqual(held, wanted)) return key;
  }
}

/** Of a statement's entries, those that no `min` or `max` turned down. */
function survivorsOf(run: Run, end: number): Winner[] {
  const { dataflow, sites } = run;
  const entries: number[] = [];
  /** By site, the entry of each choice. */
  const choices = new Map<number, number>();
  for (let entry = startOf(dataflow, end); entry < end; entry += 1) {
    const { role, selects } = sites[dataflow.sites[entry]];
    if (role === 'choice' || (role === 'aggregate' && selects))
      choices.set(dataflow.sites[entry], entry);
    else if (tagAt(dataflow, entry) !== Tag.value && tagAt(dataflow, entry) < Tag.guard)
      entries.push(entry);
  }
  const decided = new Set<number>();
  const isTurnedDown = ([pick, place]: [number, number]) =>
    choices.has(pick) && dataflow.keys[choices.get(pick) ?? 0] !== place;
  return entries.flatMap((entry) => {
    const { options, aggregate } = sites[dataflow.sites[entry]];
    if (options.some(isTurnedDown) || decided.has(aggregate)) return [];
    const isRange = tagAt(dataflow, entry) === Tag.range;
    const result = choices.get(aggregate);
    if (result === undefined) {
      const isOneCell = !isRange || dataflow.values[entry] === dataflow.keys[entry] + 1;
      // A variable that kept the best so far is followed by the tests that it went through.
      const wasKept =
        tagAt(dataflow, entry + 1) === Tag.guard &&
        dataflow.sites[entry + 1] === dataflow.sites[entry];
      const key = isOneCell ? dataflow.keys[entry] : undefined;
      return { entry, key, isChosen: wasKept || options.length > 0 };
    }
    const best = rawValueAt(dataflow, result);
    const key = isRange ? keyHolding(run, entry, best) : dataflow.keys[entry];
    if (key === undefined || !(isRange || isEqual(rawValueAt(dataflow, entry), best))) return [];
    decided.add(aggregate);
    return { entry, key, isChosen: true };
  });
}

/** The write that stored a variable's value, if that value was worked out and not just read. */
function cellStoredFrom({ dataflow }: Run, statement: number, isWanted: ContainerFilter): number {
  const write = tagAt(dataflow, statement) === Tag.end ? dataflow.links[statement] : NONE;
  if (
    write === NONE ||
    dataflow.containers[statement] !== NONE ||
    !isWanted(dataflow.containers[write])
  )
    return NONE;
  const isOnlyRead =
    startOf(dataflow, statement) === statement - 1 && tagAt(dataflow, statement - 1) === Tag.read;
  return isOnlyRead && dataflow.values[statement - 1] === dataflow.values[statement] ? NONE : write;
}

interface Search {
  isWanted: ContainerFilter;
  /** Indices and conditions count too. */
  withDeciders?: boolean;
  /** A variable whose value was stored in a cell stands for that cell. */
  withStored?: boolean;
}

/** It stops once there are more than a few. */
export function winnersOf(run: Run, end: number, search: Search): Winner[] {
  const { dataflow, sites } = run;
  const winners: Winner[] = [];
  /** By statement, whether a choice led to it. */
  const statements = new Map([[end, false]]);
  for (const [statement, wasChosen] of statements) {
    if (winners.length > MOST_WINNERS || statements.size > FURTHEST) break;
    const stored = search.withStored ? cellStoredFrom(run, statement, search.isWanted) : NONE;
    if (stored !== NONE) {
      winners.push({ entry: stored, key: dataflow.keys[stored], isChosen: wasChosen });
      continue;
    }
    for (const { entry, key, isChosen } of survivorsOf(run, statement)) {
      if (sites[dataflow.sites[entry]].isDeciding && !search.withDeciders) continue;
      if (tagAt(dataflow, entry) === Tag.link)
        statements.set(dataflow.links[entry], wasChosen || isChosen);
      else if (search.isWanted(dataflow.containers[entry]))
        winners.push({ entry, key, isChosen: wasChosen || isChosen });
    }
  }
  return winners;
}
