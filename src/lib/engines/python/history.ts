/** What each container held at any point of the ledger. */
import { firstIndex } from '../../trace/timeline';
import { heldBy, isAbsent, NONE, type Held, type Ledger } from './ledger';
import type { Containers } from './strips';

export interface History {
  /** By container: the entries that changed it, in order. */
  entries: (number[] | undefined)[];
  /** By container: where in the ledger all of its contents became unknown. */
  forgotten: Map<number, number[]>;
  /** By container that was first seen with its elements in it: the entry of the last of them. */
  builtWhole: Map<number, number>;
}

type Initial = Pick<Containers, 'strips' | 'initial'>;

interface Records extends Initial {
  ledger: Ledger;
  history: History;
}

/** By a container's stretch of facts: the fact of each key. */
const factsByKey = new WeakMap<object, Map<number, number>>();
/** By a container's changes: the same, by key and then in order. */
const changesByKey = new WeakMap<number[], Int32Array>();

/** The place of a cell's first value among the facts, or `NONE`. */
export function initialFact(records: Initial, container: number, key: number): number {
  const { initial, isDict, length } = records.strips[container];
  if (!initial) return NONE;
  const { from, to, isFill } = initial;
  // A long list of rows has facts only for some of them.
  const hasEveryKey = !isDict && (isFill || to - from === length);
  if (hasEveryKey) return key < 0 || key >= length ? NONE : from + (isFill ? 0 : key);
  let facts = factsByKey.get(initial);
  if (!facts) {
    const keys = records.initial.keys.subarray(from, to);
    facts = new Map(Array.from(keys, (one, at) => [one, from + at]));
    factsByKey.set(initial, facts);
  }
  return facts.get(key) ?? NONE;
}

/** What a cell held before its first change. */
export function initiallyHeld(records: Initial, container: number, key: number): Held | undefined {
  const fact = initialFact(records, container, key);
  const { kinds, values } = records.initial;
  return fact === NONE ? undefined : { kind: kinds[fact] & 3, value: values[fact] };
}

function sortedByKey({ keys }: Ledger, changes: number[]): Int32Array {
  let sorted = changesByKey.get(changes);
  if (!sorted) {
    sorted = Int32Array.from(changes).sort((one, other) => keys[one] - keys[other] || one - other);
    changesByKey.set(changes, sorted);
  }
  return sorted;
}

/** A cell's last change up to `time` and its first after it. Either may be `NONE`. */
export function changesAround(
  { ledger, history }: Records,
  container: number,
  key: number,
  time: number,
): { before: number; after: number } {
  const changes = history.entries[container];
  if (!changes) return { before: NONE, after: NONE };
  const entries = sortedByKey(ledger, changes);
  const { keys } = ledger;
  const next = firstIndex(
    entries.length,
    (at) => keys[entries[at]] > key || (keys[entries[at]] === key && entries[at] > time),
  );
  const ifOwn = (entry?: number) => (entry !== undefined && keys[entry] === key ? entry : NONE);
  return { before: ifOwn(entries[next - 1]), after: ifOwn(entries[next]) };
}

/** Nothing if there was no such cell, or if its value is not known. */
export function heldAt(
  records: Records,
  container: number,
  key: number,
  time: number,
): Held | undefined {
  const { forgotten, builtWhole } = records.history;
  const { before, after } = changesAround(records, container, key, time);
  const losses = forgotten.get(container);
  const loss = losses?.[firstIndex(losses.length, (at) => losses[at] > time) - 1];
  if (loss !== undefined && loss > before) return undefined;
  if (before === NONE) {
    const isNotYetMade = after !== NONE && after <= (builtWhole.get(container) ?? NONE);
    return isNotYetMade ? undefined : initiallyHeld(records, container, key);
  }
  const held = heldBy(records.ledger, before);
  return isAbsent(held) ? undefined : held;
}
