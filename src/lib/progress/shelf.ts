import { Refusal } from '../trace/refusal';
import { readRecord, TooNew } from './read-record';
import { emptyRecord, type ProgressRecord } from './record';

/** Where progress is kept between visits. Both methods throw a `Refusal` for the student to read. */
export interface Shelf {
  load(): ProgressRecord;
  save(record: ProgressRecord): void;
}

export const PROGRESS_KEY = 'chalktrace:progress';
const ASIDE = ':unreadable:';

function inStorage<Result>(use: (storage: Storage) => Result): Result {
  try {
    return use(localStorage);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const isFull = error instanceof Error && error.name === 'QuotaExceededError';
    throw new Refusal(`This browser’s storage is ${isFull ? 'full' : 'blocked'}.`);
  }
}

/** The texts that could not be read as progress. They are kept for good. */
export function textsSetAside(): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PROGRESS_KEY + ASIDE));
    return keys.sort().map((key) => localStorage[key]);
  } catch {
    return [];
  }
}

export const browserShelf = (key = PROGRESS_KEY): Shelf => ({
  load: () =>
    inStorage((storage) => {
      const text = storage.getItem(key);
      if (text === null) return emptyRecord();
      try {
        return readRecord(text);
      } catch (error) {
        if (error instanceof TooNew) {
          throw new Refusal('This browser holds progress from a newer Chalktrace, left as it is.');
        }
        let copy = 1;
        while (storage.getItem(key + ASIDE + copy) !== null) copy += 1;
        // If there is no room for the copy this throws, and nothing is saved over the original.
        storage.setItem(key + ASIDE + copy, text);
        storage.removeItem(key);
        return emptyRecord();
      }
    }),
  save: (record) => inStorage((storage) => storage.setItem(key, JSON.stringify(record))),
});
