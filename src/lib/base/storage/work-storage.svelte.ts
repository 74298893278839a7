import { SvelteMap } from 'svelte/reactivity';
import { failureOf, type LargeStorage, type SmallStorage, type StorageFailure } from './places';

/** A text up to this long stays in the small storage, if it fits. */
const LONGEST_SMALL = 10_000;
/** A text up to this long is also kept there while the large storage writes it, in case the page closes. */
const LONGEST_IN_TRANSIT = 1_500_000;

export interface WorkStorageOptions {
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
  readonly #unsaved = new Map<string, string>();
  readonly #failures = new SvelteMap<string, StorageFailure>();
  /** What the large storage holds under the prefixes that have been loaded. */
  readonly #loaded = new Map<string, string>();
  readonly #loads = new Map<string, Promise<void>>();
  /** The last change that was asked of the large storage, for each key. */
  readonly #changes = new Map<string, Promise<void>>();
  #revision = $state(0);
  #changeCount = 0;

  constructor(private readonly options: WorkStorageOptions) {}

  /** Why some work is not stored, if any is not. */
  get failure(): StorageFailure | undefined {
    return [...this.#failures.values()][0];
  }

  failureAt(key: string): StorageFailure | undefined {
    return this.#failures.get(key);
  }

  get hasUnsavedWork(): boolean {
    return this.#unsaved.size > 0;
  }

  /** Fetches the long texts under a prefix. They read as missing until this has been awaited. */
  load(prefix: string): Promise<void> {
    const loading = this.#loads.get(prefix) ?? this.#load(prefix);
    this.#loads.set(prefix, loading);
    return loading;
  }

  async #load(prefix: string): Promise<void> {
    const { small, large } = this.options;
    const keys = await large.keys().catch(() => []);
    const wanted = keys.filter((key) => key.startsWith(prefix) && !this.#loaded.has(key));
    await Promise.all(wanted.map((key) => this.#fetch(key)));
    // A long text is still in the small storage if its page closed before the text was moved.
    for (const key of small.keys(prefix)) {
      const text = small.read(key) ?? '';
      if (text.length > LONGEST_SMALL) this.#enqueue(key, () => this.#moveToLarge(key, text));
    }
  }

  #fetch(key: string): Promise<void> {
    return this.#enqueue(key, async () => {
      const text = await this.options.large.read(key).catch(() => this.#loaded.get(key));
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

  /** An effect that calls `read` or `keys` runs again whenever a text changes. */
  read(key: string): string | undefined {
    void this.#revision;
    return this.#unsaved.get(key) ?? this.options.small.read(key) ?? this.#loaded.get(key);
  }

  keys(prefix: string): string[] {
    void this.#revision;
    const keys = [
      ...this.#unsaved.keys(),
      ...this.options.small.keys(prefix),
      ...this.#loaded.keys(),
    ];
    return [...new Set(keys)].filter((key) => key.startsWith(prefix));
  }

  /** The text can be read at once. The promise gives the reason if it could not be stored. */
  async write(key: string, text: string): Promise<StorageFailure | undefined> {
    const { small, onwrite } = this.options;
    onwrite();
    const isStored = text.length <= LONGEST_IN_TRANSIT && !small.write(key, text);
    if (isStored) this.#clearUnsaved(key);
    else this.#unsaved.set(key, text);
    this.#noteChange();
    if (!isStored || text.length > LONGEST_SMALL) {
      await this.#enqueue(key, () => this.#moveToLarge(key, text));
    }
    return this.#failures.get(key);
  }

  async #moveToLarge(key: string, text: string): Promise<void> {
    const { small, large, announce } = this.options;
    const isLatest = () => (this.#unsaved.get(key) ?? small.read(key)) === text;
    if (!isLatest()) return;
    try {
      await large.write(key, text);
    } catch (error) {
      if (this.#unsaved.has(key)) this.#failures.set(key, failureOf(error));
      return;
    }
    this.#loaded.set(key, text);
    if (!isLatest()) return;
    announce(key);
    small.remove(key);
    this.#clearUnsaved(key);
  }

  async remove(key: string): Promise<void> {
    const { small, large, announce } = this.options;
    small.remove(key);
    this.#clearUnsaved(key);
    this.#loaded.delete(key);
    this.#noteChange();
    await this.#enqueue(key, async () => {
      // A blocked storage has nothing to remove.
      await large.remove(key).catch(() => {});
      this.#loaded.delete(key);
      announce(key);
    });
    await this.retry();
  }

  /** Tries again to store what was refused. */
  async retry(): Promise<void> {
    const refused = [...this.#unsaved].filter(([key]) => this.#failures.has(key));
    await Promise.all(refused.map(([key, text]) => this.write(key, text)));
  }

  #clearUnsaved(key: string): void {
    this.#unsaved.delete(key);
    this.#failures.delete(key);
  }

  /** Runs one change to a key after another, so that the last one asked for is the last one made. */
  #enqueue(key: string, change: () => Promise<void>): Promise<void> {
    const done = (this.#changes.get(key) ?? Promise.resolve())
      .then(change)
      .then(() => this.#noteChange());
    this.#changes.set(key, done);
    return done;
  }

  /** This must not read `#revision`, or an effect that writes a text would depend on it. */
  #noteChange(): void {
    this.#changeCount += 1;
    this.#revision = this.#changeCount;
  }
}
