/** The places where a browser keeps text. Nothing else in the product touches them. */
import { createStore, del, get, keys, set, type UseStore } from 'idb-keyval';

export type StorageFailure = 'full' | 'blocked';

export const FAILURE_MESSAGES: Record<StorageFailure, string> = {
  full: 'This browser’s storage is full.',
  blocked: 'This browser’s storage is blocked.',
};

export const failureOf = (error: unknown): StorageFailure =>
  error instanceof Error && error.name === 'QuotaExceededError' ? 'full' : 'blocked';

/** Wraps a synchronous storage of a few megabytes. No method throws: blocked storage reads as empty. */
export class SmallStorage {
  constructor(private readonly open: () => Storage) {}

  #attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return use(this.open());
    } catch {
      return undefined;
    }
  }

  read(key: string): string | undefined {
    return this.#attempt((storage) => storage.getItem(key)) ?? undefined;
  }

  keys(prefix: string): string[] {
    return (this.#attempt(Object.keys) ?? []).filter((key) => key.startsWith(prefix));
  }

  /** Gives the reason if the text was not stored. What the key held before is then unchanged. */
  write(key: string, text: string): StorageFailure | undefined {
    try {
      this.open().setItem(key, text);
      return undefined;
    } catch (error) {
      return failureOf(error);
    }
  }

  remove(key: string): void {
    this.#attempt((storage) => storage.removeItem(key));
  }
}

/** An asynchronous storage with room for anything that the limits allow. Every method may reject. */
export interface LargeStorage {
  read(key: string): Promise<string | undefined>;
  keys(): Promise<string[]>;
  write(key: string, text: string): Promise<void>;
  remove(key: string): Promise<void>;
}

export function indexedDatabase(): LargeStorage {
  let store: UseStore | undefined;
  function open(): UseStore {
    store ??= createStore('chalktrace', 'texts');
    return store;
  }
  return {
    read: async (key) => get<string>(key, open()),
    keys: async () => keys<string>(open()),
    write: async (key, text) => set(key, text, open()),
    remove: async (key) => del(key, open()),
  };
}
