/** The contents of each container, as far as the replay has come. */
import { initialCellOf, initialContent, type History } from '../data/history';
import {
  rawValueAt,
  isAbsent,
  NONE,
  retag,
  Tag,
  type RawValue,
  type DataflowWriter,
} from '../data/dataflow';
import type { Heap } from '../data/containers';

export class Cells {
  readonly changes: History = { entries: [], forgotten: new Map(), lastBuiltElements: new Map() };
  /**
   * These three are by original: each cell's last change, and a list's length once that has
   * changed.
   */
  readonly #latestInDict: (Map<number, number> | undefined)[] = [];
  readonly #latestInList: (number[] | undefined)[] = [];
  readonly #lengths: (number | undefined)[] = [];

  constructor(
    private readonly heap: Heap,
    private readonly dataflow: DataflowWriter,
  ) {}

  /** A number that grows with each change to a container. */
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

  /** What a cell holds now, or `undefined` if it does not exist or is not known. */
  contentOf(
    original: number,
    key: number,
    change = this.lastChange(original, key),
  ): RawValue | undefined {
    if (change === NONE)
      return this.isForgotten(original) ? undefined : initialContent(this.heap, original, key);
    const content = rawValueAt(this.dataflow, change);
    return isAbsent(content) ? undefined : content;
  }

  /** The present length of a list. A dict's length is not kept up to date. */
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
      if (this.contentOf(original, key)) yield key;
    for (const key of this.#latestInDict[original]?.keys() ?? [])
      if (initialCellOf(this.heap, original, key) === NONE && this.contentOf(original, key))
        yield key;
  }

  /** Makes a statement's end the write of a cell. */
  write(entry: number, container: number, key: number): void {
    retag(this.dataflow, entry, Tag.write);
    this.#noteChange(entry, container, key);
  }

  /** Changes a cell without making a step, and returns the entry of that change. */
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
    this.#noteChange(entry, container, key);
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
    // Forgetting has no entry of its own, so its time lies between two entries.
    forgotten.get(original)?.push(this.dataflow.length - 0.5);
    this.#latestInDict[original] = undefined;
    this.#latestInList[original] = undefined;
  }

  #noteChange(entry: number, container: number, key: number): void {
    const { dataflow } = this;
    const { original, isDict } = this.heap.containers[container];
    dataflow.containers[entry] = container;
    dataflow.keys[entry] = key;
    dataflow.links[entry] = this.lastChange(original, key);
    if (isDict) {
      this.#latestInDict[original] ??= new Map();
      this.#latestInDict[original].set(key, entry);
    } else {
      this.#latestInList[original] ??= [];
      this.#latestInList[original][key] = entry;
      if (key >= this.lengthOf(original)) this.#lengths[original] = key + 1;
    }
    const { entries } = this.changes;
    entries[original] ??= [];
    entries[original].push(entry);
  }
}
