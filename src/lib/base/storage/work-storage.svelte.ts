import { SvelteMap } from 'svelte/reactivity';
import { failureOf, type LargeStorage, type SmallStorage, type StorageFailure } from './places';

/** A text up to this long stays in the small storage, if it fits. */
const LONGEST_SMALL = 10_000;
/** A longer one waits there while the large storage writes, so that closing the page loses nothing. */
const LONGEST_WAITING = 1_500_000;

export interface Places {
  small: SmallStorage;
  large: LargeStorage;
  /** Tells other tabs that the large storage has changed at a key. */
  announce(key: string): void;
  /** Called for each text that is written. */
  onwrite(): void;
}

/**
 * What the reader has made, as texts by key. A text that cannot be stored is held in memory, and
 * reads like any other. Where both storages have a key, the small one has the later text.
 */
export class WorkStorage {
  /** Texts that no storage holds: on their way there, or refused. */
  readonly #held = new Map<string, string>();
  readonly #failures = new SvelteMap<string, StorageFailure>();
  /** What the large storage holds under the prefixes that have been loaded. */
  readonly #loaded = new Map<string, string>();
  readonly #loads = new Map<string, Promise<void>>();
  /** By key: the last change that was asked of the large storage. */
  readonly #changes = new Map<string, Promise<void>>();
  #revision = $state(0);
  #changeCount = 0;

  constructor(private readonly places: Places) {}

  /** Why some work is not stored, if any is not. */
  get failure(): StorageFailure | undefined {
    return [...this.#failures.values()][0];
  }

  failureAt(key: string): StorageFailure | undefined {
    return this.#failures.get(key);
  }

  get hasUnsavedWork(): boolean {
    return this.#held.size > 0;
  }

  /** Must be awaited before the keys with this prefix are read, or the long texts are missing. */
  load(prefix: string): Promise<void> {
    const loading = this.#loads.get(prefix) ?? this.#load(prefix);
    this.#loads.set(prefix, loading);
    return loading;
  }

  async #load(prefix: string): Promise<void> {
    const { small, large } = this.places;
    const keys = await large.keys().catch(() => []);
    const wanted = keys.filter((key) => key.startsWith(prefix) && !this.#loaded.has(key));
    await Promise.all(wanted.map((key) => this.#fetch(key)));
    // Long texts that a closed page left waiting, or that a release with no large storage wrote.
    for (const key of small.keys(prefix)) {
      const text = small.read(key) ?? '';
      if (text.length > LONGEST_SMALL) this.#inTurn(key, () => this.#moveToLarge(key, text));
    }
  }

  #fetch(key: string): Promise<void> {
    return this.#inTurn(key, async () => {
      const text = await this.places.large.read(key).catch(() => this.#loaded.get(key));
      if (text === undefined) this.#loaded.delete(key);
      else this.#loaded.set(key, text);
    });
  }

  /** Takes in what another tab has done. `key` is where it changed the large storage, if it did. */
  async catchUp(key?: string): Promise<void> {
    if (key && [...this.#loads.keys()].some((prefix) => key.startsWith(prefix))) {
      await this.#fetch(key);
    }
    this.#noteChange();
  }

  /** Reactive, as `keys` is. */
  read(key: string): string | undefined {
    void this.#revision;
    return this.#held.get(key) ?? this.places.small.read(key) ?? this.#loaded.get(key);
  }

  keys(prefix: string): string[] {
    void this.#revision;
    const keys = [...this.#held.keys(), ...this.places.small.keys(prefix), ...this.#loaded.keys()];
    return [...new Set(keys)].filter((key) => key.startsWith(prefix));
  }

  /** The text can be read at once. The promise gives the reason if it could not be stored. */
  async write(key: string, text: string): Promise<StorageFailure | undefined> {
    const { small, onwrite } = this.places;
    onwrite();
    const isStored = text.length <= LONGEST_WAITING && !small.write(key, text);
    if (isStored) this.#release(key);
    else this.#held.set(key, text);
    this.#noteChange();
    if (!isStored || text.length > LONGEST_SMALL) {
      await this.#inTurn(key, () => this.#moveToLarge(key, text));
    }
    return this.#failures.get(key);
  }

  async #moveToLarge(key: string, text: string): Promise<void> {
    const { small, large, announce } = this.places;
    const isLatest = () => (this.#held.get(key) ?? small.read(key)) === text;
    if (!isLatest()) return;
    try {
      await large.write(key, text);
    } catch (error) {
      if (this.#held.has(key)) this.#failures.set(key, failureOf(error));
      return;
    }
    this.#loaded.set(key, text);
    if (!isLatest()) return;
    announce(key);
    small.remove(key);
    this.#release(key);
  }

  async remove(key: string): Promise<void> {
    const { small, large, announce } = this.places;
    small.remove(key);
    this.#release(key);
    this.#loaded.delete(key);
    this.#noteChange();
    await this.#inTurn(key, async () => {
      // A blocked storage has nothing to remove.
      await large.remove(key).catch(() => {});
      this.#loaded.delete(key);
      announce(key);
    });
    await this.retry();
  }

  /** Tries again to store what was refused. */
  async retry(): Promise<void> {
    const refused = [...this.#held].filter(([key]) => this.#failures.has(key));
    await Promise.all(refused.map(([key, text]) => this.write(key, text)));
  }

  #release(key: string): void {
    this.#held.delete(key);
    this.#failures.delete(key);
  }

  /** Runs one change to a key after another, so that the last one asked for is the last one made. */
  #inTurn(key: string, change: () => Promise<void>): Promise<void> {
    const done = (this.#changes.get(key) ?? Promise.resolve())
      .then(change)
      .then(() => this.#noteChange());
    this.#changes.set(key, done);
    return done;
  }

  /** Without reading the revision, or an effect that writes would depend on it. */
  #noteChange(): void {
    this.#changeCount += 1;
    this.#revision = this.#changeCount;
  }
}
