/** What each container holds, as far as the replay has come. */
import { initialFact, initiallyHeld, type History } from './history';
import { heldBy, isAbsent, NONE, retag, Tag, type Held, type LedgerWriter } from './ledger';
import type { Containers } from './strips';

export class Cells {
  readonly changes: History = { entries: [], forgotten: new Map(), builtWhole: new Map() };
  /** By container: each cell's last change, and its length if that has changed. */
  readonly #latestInDict: (Map<number, number> | undefined)[] = [];
  readonly #latestInList: (number[] | undefined)[] = [];
  readonly #lengths: (number | undefined)[] = [];

  constructor(
    private readonly containers: Containers,
    private readonly ledger: LedgerWriter,
  ) {}

  /** It differs after each change to the container. */
  versionOf(container: number): number {
    const { entries, forgotten } = this.changes;
    return (entries[container]?.length ?? 0) + (forgotten.get(container)?.length ?? 0);
  }

  isForgotten(container: number): boolean {
    return this.changes.forgotten.has(container);
  }

  lastChange(container: number, key: number): number {
    return this.#latestInList[container]?.[key] ?? this.#latestInDict[container]?.get(key) ?? NONE;
  }

  held(container: number, key: number, change = this.lastChange(container, key)): Held | undefined {
    if (change === NONE)
      return this.isForgotten(container)
        ? undefined
        : initiallyHeld(this.containers, container, key);
    const held = heldBy(this.ledger, change);
    return isAbsent(held) ? undefined : held;
  }

  /** Of a list. */
  lengthOf(container: number): number {
    return this.#lengths[container] ?? this.containers.strips[container].length;
  }

  *keysOf(container: number): Generator<number> {
    const { isDict, initial: { from = 0, to = 0 } = {} } = this.containers.strips[container];
    if (!isDict) {
      for (let key = 0; key < this.lengthOf(container); key += 1) yield key;
      return;
    }
    for (const key of this.containers.initial.keys.subarray(from, to))
      if (this.held(container, key)) yield key;
    for (const key of this.#latestInDict[container]?.keys() ?? [])
      if (initialFact(this.containers, container, key) === NONE && this.held(container, key))
        yield key;
  }

  /** Makes a statement's end the write of a cell. */
  write(entry: number, strip: number, key: number): void {
    retag(this.ledger, entry, Tag.write);
    this.#record(entry, strip, key);
  }

  /** A change that is no step. */
  setQuietly(site: number, strip: number, key: number, { kind, value }: Held): number {
    const entry = this.ledger.add({
      site,
      tag: Tag.end,
      kind,
      value,
      strip,
      key,
      link: NONE,
      flags: 0,
    });
    this.#record(entry, strip, key);
    if (isAbsent({ kind, value })) {
      const { container } = this.containers.strips[strip];
      this.#lengths[container] = Math.min(this.lengthOf(container), key);
    }
    return entry;
  }

  forget(container: number): void {
    const { forgotten } = this.changes;
    const hasChanged = this.#latestInDict[container] ?? this.#latestInList[container];
    if (forgotten.has(container) && !hasChanged) return;
    if (!forgotten.has(container)) forgotten.set(container, []);
    forgotten.get(container)?.push(this.ledger.length - 0.5);
    this.#latestInDict[container] = undefined;
    this.#latestInList[container] = undefined;
  }

  #record(entry: number, strip: number, key: number): void {
    const { ledger } = this;
    const { container, isDict } = this.containers.strips[strip];
    ledger.strips[entry] = strip;
    ledger.keys[entry] = key;
    ledger.links[entry] = this.lastChange(container, key);
    if (isDict) (this.#latestInDict[container] ??= new Map()).set(key, entry);
    else (this.#latestInList[container] ??= [])[key] = entry;
    (this.changes.entries[container] ??= []).push(entry);
    if (!isDict && key >= this.lengthOf(container)) this.#lengths[container] = key + 1;
  }
}
