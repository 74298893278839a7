/** What each original held at any point of the dataflow. */
import { firstIndex } from '../../trace/timeline';
import { rawValueAt, isAbsent, NONE, type RawValue, type Dataflow } from './dataflow';
import type { Heap } from './containers';

export interface History {
  /** By original: the entries that changed it, in order. */
  entries: (number[] | undefined)[];
  /** By original: where in the dataflow all of its contents became unknown. */
  forgotten: Map<number, number[]>;
  /** By original that was first seen with its elements in it: the entry of the last of them. */
  builtWhole: Map<number, number>;
}

type Initial = Pick<Heap, 'containers' | 'initial'>;

interface Records extends Initial {
  dataflow: Dataflow;
  history: History;
}

/** By a original's stretch of facts: the fact of each key. */
const factsByKey = new WeakMap<object, Map<number, number>>();
/** By a original's changes: the same, by key and then in order. */
const changesByKey = new WeakMap<number[], Int32Array>();

/** The place of a cell's first value among the facts, or `NONE`. */
export function initialFact(records: Initial, original: number, key: number): number {
  const { initial, isDict, length } = records.containers[original];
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
export function initiallyHeld(
  records: Initial,
  original: number,
  key: number,
): RawValue | undefined {
  const fact = initialFact(records, original, key);
  const { kinds, values } = records.initial;
  return fact === NONE ? undefined : { kind: kinds[fact] & 3, value: values[fact] };
}

function sortedByKey({ keys }: Dataflow, changes: number[]): Int32Array {
  let sorted = changesByKey.get(changes);
  if (!sorted) {
    sorted = Int32Array.from(changes).sort((one, other) => keys[one] - keys[other] || one - other);
    changesByKey.set(changes, sorted);
  }
  return sorted;
}

/** A cell's last change up to `time` and its first after it. Either may be `NONE`. */
export function changesAround(
  { dataflow, history }: Records,
  original: number,
  key: number,
  time: number,
): { before: number; after: number } {
  const changes = history.entries[original];
  if (!changes) return { before: NONE, after: NONE };
  const entries = sortedByKey(dataflow, changes);
  const { keys } = dataflow;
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
  original: number,
  key: number,
  time: number,
): RawValue | undefined {
  const { forgotten, builtWhole } = records.history;
  const { before, after } = changesAround(records, original, key, time);
  const losses = forgotten.get(original);
  const loss = losses?.[firstIndex(losses.length, (at) => losses[at] > time) - 1];
  if (loss !== undefined && loss > before) return undefined;
  if (before === NONE) {
    const isNotYetMade = after !== NONE && after <= (builtWhole.get(original) ?? NONE);
    return isNotYetMade ? undefined : initiallyHeld(records, original, key);
  }
  const held = rawValueAt(records.dataflow, before);
  return isAbsent(held) ? undefined : held;
}
