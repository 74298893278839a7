import { Refusal } from '../trace/refusal';
import { bytesIn, MOST_RECORD_BYTES, readRecord, TooNew } from './read-record';
import { emptyRecord, type ProgressRecord } from './record';

/** Where progress is kept between visits. Both methods fail with a `Refusal` for the student. */
export interface Store {
  load(): ProgressRecord;
  /** Called after every load. A store that has to wait to know whether it saved gives a promise. */
  save(record: ProgressRecord): void | Promise<void>;
}

export const PROGRESS_KEY = 'chalktrace:progress';
const ASIDE = ':unreadable:';

export function inStorage<Result>(use: (storage: Storage) => Result): Result {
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

export const browserStore = (key = PROGRESS_KEY): Store => ({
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
  save: (record) =>
    inStorage((storage) => {
      const text = JSON.stringify(record);
      if (text === (storage.getItem(key) ?? JSON.stringify(emptyRecord()))) return;
      if (bytesIn(text) > MOST_RECORD_BYTES) {
        throw new Refusal('Your progress has reached its limit of 1 MiB. Reset it to make room.');
      }
      storage.setItem(key, text);
    }),
});
