/** What each container held at any point of the dataflow. */
import { firstIndex } from '../../../trace/timeline';
import { rawValueAt, isAbsent, KIND_MASK, NONE, type RawValue, type Dataflow } from './dataflow';
import type { Heap } from './containers';

export interface History {
  /** The entries that changed each original, in order. */
  entries: (number[] | undefined)[];
  /** The times at which all the contents of an original became unknown. */
  forgotten: Map<number, number[]>;
  /** The entry of the last element, for each original that was built with its elements in it. */
  lastBuiltElements: Map<number, number>;
}

type InitialCells = Pick<Heap, 'containers' | 'initial'>;

interface HistoryContext extends InitialCells {
  dataflow: Dataflow;
  history: History;
}

/** Caches, for a container's span of initial cells, the index of each key's cell. */
const initialCellsByKey = new WeakMap<object, Map<number, number>>();
/** Caches a container's changes, sorted by key and then by time. */
const changesByKey = new WeakMap<number[], number[]>();

/** The index of a cell among the initial cells, or `NONE`. */
export function initialCellOf(context: InitialCells, original: number, key: number): number {
  const { initial, isDict, length } = context.containers[original];
  if (!initial) return NONE;
  const { from, to, isFill } = initial;
  // A long list of rows has initial cells for only some of its keys.
  const hasEveryKey = !isDict && (isFill || to - from === length);
  if (hasEveryKey) return key < 0 || key >= length ? NONE : from + (isFill ? 0 : key);
  let cells = initialCellsByKey.get(initial);
  if (!cells) {
    const keys = context.initial.keys.subarray(from, to);
    cells = new Map(Array.from(keys, (cellKey, at) => [cellKey, from + at]));
    initialCellsByKey.set(initial, cells);
  }
  return cells.get(key) ?? NONE;
}

/** What a cell held before its first change. */
export function initialContent(
  context: InitialCells,
  original: number,
  key: number,
): RawValue | undefined {
  const cell = initialCellOf(context, original, key);
  const { kinds, values } = context.initial;
  return cell === NONE ? undefined : { kind: kinds[cell] & KIND_MASK, value: values[cell] };
}

function sortedByKey({ keys }: Dataflow, changes: number[]): number[] {
  let sorted = changesByKey.get(changes);
  if (!sorted) {
    // Most rows are filled from left to right, and so need no sorted copy.
    const isSorted = changes.every((entry, at) => at === 0 || keys[changes[at - 1]] <= keys[entry]);
    sorted = isSorted
      ? changes
      : changes.toSorted((left, right) => keys[left] - keys[right] || left - right);
    changesByKey.set(changes, sorted);
  }
  return sorted;
}

/** A cell's last change up to `time` and its first after it. Either may be `NONE`. */
export function changesAround(
  { dataflow, history }: HistoryContext,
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
  const ifSameKey = (entry?: number) => (entry !== undefined && keys[entry] === key ? entry : NONE);
  return { before: ifSameKey(entries[next - 1]), after: ifSameKey(entries[next]) };
}

/** What a cell held at a time, or `undefined` if it did not exist or its value is not known. */
export function contentAt(
  context: HistoryContext,
  original: number,
  key: number,
  time: number,
): RawValue | undefined {
  const { forgotten, lastBuiltElements } = context.history;
  const { before, after } = changesAround(context, original, key, time);
  const forgottenTimes = forgotten.get(original);
  const lastForgotten =
    forgottenTimes?.[firstIndex(forgottenTimes.length, (at) => forgottenTimes[at] > time) - 1];
  if (lastForgotten !== undefined && lastForgotten > before) return undefined;
  if (before === NONE) {
    const isNotYetMade = after !== NONE && after <= (lastBuiltElements.get(original) ?? NONE);
    return isNotYetMade ? undefined : initialContent(context, original, key);
  }
  const content = rawValueAt(context.dataflow, before);
  return isAbsent(content) ? undefined : content;
}
