/** What each original holds, as far as the replay has come. */
import { initialFact, initiallyHeld, type History } from './history';
import {
  rawValueAt,
  isAbsent,
  NONE,
  retag,
  Tag,
  type RawValue,
  type DataflowWriter,
} from './dataflow';
import type { Heap } from './containers';

export class Cells {
  readonly changes: History = { entries: [], forgotten: new Map(), builtWhole: new Map() };
  /** By original: each cell's last change, and its length if that has changed. */
  readonly #latestInDict: (Map<number, number> | undefined)[] = [];
  readonly #latestInList: (number[] | undefined)[] = [];
  readonly #lengths: (number | undefined)[] = [];

  constructor(
    private readonly heap: Heap,
    private readonly dataflow: DataflowWriter,
  ) {}

  /** It differs after each change to the original. */
  versionOf(original: number): number {
    const { entries, forgotten } = this.changes;
    return (entries[original]?.length ?? 0) + (forgotten.get(original)?.length ?? 0);
  }

  isForgotten(original: number): boolean {
    return this.changes.forgotten.has(original);
  }

  lastChange(original: number, key: number): number {
    return this.#latestInList[original]?.[key] ?? this.#latestInDict[original]?.get(key) ?? NONE;
  }

  held(
    original: number,
    key: number,
    change = this.lastChange(original, key),
  ): RawValue | undefined {
    if (change === NONE)
      return this.isForgotten(original) ? undefined : initiallyHeld(this.heap, original, key);
    const held = rawValueAt(this.dataflow, change);
    return isAbsent(held) ? undefined : held;
  }

  /** Of a list. */
  lengthOf(original: number): number {
    return this.#lengths[original] ?? this.heap.containers[original].length;
  }

  *keysOf(original: number): Generator<number> {
    const { isDict, initial: { from = 0, to = 0 } = {} } = this.heap.containers[original];
    if (!isDict) {
      for (let key = 0; key < this.lengthOf(original); key += 1) yield key;
      return;
    }
    for (const key of this.heap.initial.keys.subarray(from, to))
      if (this.held(original, key)) yield key;
    for (const key of this.#latestInDict[original]?.keys() ?? [])
      if (initialFact(this.heap, original, key) === NONE && this.held(original, key)) yield key;
  }

  /** Makes a statement's end the write of a cell. */
  write(entry: number, container: number, key: number): void {
    retag(this.dataflow, entry, Tag.write);
    this.#record(entry, container, key);
  }

  /** A change that is no step. */
  setQuietly(site: number, container: number, key: number, { kind, value }: RawValue): number {
    const entry = this.dataflow.add({
      site,
      tag: Tag.end,
      kind,
      value,
      container,
      key,
      link: NONE,
      flags: 0,
    });
    this.#record(entry, container, key);
    if (isAbsent({ kind, value })) {
      const { original } = this.heap.containers[container];
      this.#lengths[original] = Math.min(this.lengthOf(original), key);
    }
    return entry;
  }

  forget(original: number): void {
    const { forgotten } = this.changes;
    const hasChanged = this.#latestInDict[original] ?? this.#latestInList[original];
    if (forgotten.has(original) && !hasChanged) return;
    if (!forgotten.has(original)) forgotten.set(original, []);
    forgotten.get(original)?.push(this.dataflow.length - 0.5);
    this.#latestInDict[original] = undefined;
    this.#latestInList[original] = undefined;
  }

  #record(entry: number, container: number, key: number): void {
    const { dataflow } = this;
    const { original, isDict } = this.heap.containers[container];
    dataflow.containers[entry] = container;
    dataflow.keys[entry] = key;
    dataflow.links[entry] = this.lastChange(original, key);
    if (isDict) (this.#latestInDict[original] ??= new Map()).set(key, entry);
    else (this.#latestInList[original] ??= [])[key] = entry;
    (this.changes.entries[original] ??= []).push(entry);
    if (!isDict && key >= this.lengthOf(original)) this.#lengths[original] = key + 1;
  }
}
