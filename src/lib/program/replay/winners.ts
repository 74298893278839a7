/** The cells that a statement's value really came from, once every `min` and `max` has chosen. */
import { contentAt } from './data/history';
import { Kind } from '../log/contract';
import { rawValueAt, NONE, startOf, Tag, tagAt, type RawValue } from './data/dataflow';
import type { Run } from './run';
import type { ContainerFilter } from './data/sources';

export interface Winner {
  /** A read, a range, or the write that stored the same value. */
  entry: number;
  /** The key of the cell. A range that counts as a whole, as in a sum, has none. */
  key?: number;
  /** A `min` or `max` preferred this cell to something else. */
  isChosen: boolean;
}

export const MOST_WINNERS = 8;
const MOST_STATEMENTS = 1_000_000;

const isEqual = (left: RawValue, right: RawValue) =>
  left.value === right.value && (left.kind === Kind.object) === (right.kind === Kind.object);

/** The first cell of a range that held a value, as `min` and `max` take the first of equals. */
function keyHolding(run: Run, range: number, wanted: RawValue) {
  const { dataflow, containers } = run;
  const { original } = containers[dataflow.containers[range]];
  for (let key = dataflow.keys[range]; key < dataflow.values[range]; key += 1) {
    const content = contentAt(run, original, key, range);
    if (content && isEqual(content, wanted)) return key;
  }
}

/** The entries of a statement that did not lose in a `min` or `max`. */
function survivorsOf(run: Run, end: number): Winner[] {
  const { dataflow, sites } = run;
  const entries: number[] = [];
  /** The entry of each choice, by its site. */
  const choices = new Map<number, number>();
  for (let entry = startOf(dataflow, end); entry < end; entry += 1) {
    const { role, selects } = sites[dataflow.sites[entry]];
    if (role === 'choice' || (role === 'aggregate' && selects))
      choices.set(dataflow.sites[entry], entry);
    else if (tagAt(dataflow, entry) !== Tag.value && tagAt(dataflow, entry) < Tag.guard)
      entries.push(entry);
  }
  const decided = new Set<number>();
  const hasLost = ([choice, position]: [number, number]) =>
    choices.has(choice) && dataflow.keys[choices.get(choice) ?? 0] !== position;
  const survivors: Winner[] = [];
  for (const entry of entries) {
    const { options, aggregate } = sites[dataflow.sites[entry]];
    if (options.some(hasLost) || decided.has(aggregate)) continue;
    const isRange = tagAt(dataflow, entry) === Tag.range;
    const result = choices.get(aggregate);
    if (result === undefined) {
      const isOneCell = !isRange || dataflow.values[entry] === dataflow.keys[entry] + 1;
      // A variable that kept the best so far is followed by the tests that it went through.
      const isBestSoFar =
        tagAt(dataflow, entry + 1) === Tag.guard &&
        dataflow.sites[entry + 1] === dataflow.sites[entry];
      const key = isOneCell ? dataflow.keys[entry] : undefined;
      survivors.push({ entry, key, isChosen: isBestSoFar || options.length > 0 });
      continue;
    }
    const best = rawValueAt(dataflow, result);
    const key = isRange ? keyHolding(run, entry, best) : dataflow.keys[entry];
    if (key === undefined || !(isRange || isEqual(rawValueAt(dataflow, entry), best))) continue;
    decided.add(aggregate);
    survivors.push({ entry, key, isChosen: true });
  }
  return survivors;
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

interface WinnerOptions {
  isWanted: ContainerFilter;
  /** Reads inside indices and conditions count too. */
  withDeciders?: boolean;
  /** A variable whose value was stored in a cell stands for that cell. */
  withStored?: boolean;
}

/** The search stops once it has more than `MOST_WINNERS` cells. */
export function winnersOf(run: Run, end: number, winnerOptions: WinnerOptions): Winner[] {
  const { dataflow, sites } = run;
  const winners: Winner[] = [];
  /**
   * The statements to visit, each with whether a choice led to it. The map grows during the loop.
   */
  const statements = new Map([[end, false]]);
  for (const [statement, wasChosen] of statements) {
    if (winners.length > MOST_WINNERS || statements.size > MOST_STATEMENTS) break;
    const stored = winnerOptions.withStored
      ? cellStoredFrom(run, statement, winnerOptions.isWanted)
      : NONE;
    if (stored !== NONE) {
      winners.push({ entry: stored, key: dataflow.keys[stored], isChosen: wasChosen });
      continue;
    }
    for (const { entry, key, isChosen } of survivorsOf(run, statement)) {
      if (sites[dataflow.sites[entry]].isDeciding && !winnerOptions.withDeciders) continue;
      if (tagAt(dataflow, entry) === Tag.link)
        statements.set(dataflow.links[entry], wasChosen || isChosen);
      else if (winnerOptions.isWanted(dataflow.containers[entry]))
        winners.push({ entry, key, isChosen: wasChosen || isChosen });
    }
  }
  return winners;
}
