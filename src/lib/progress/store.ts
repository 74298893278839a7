import { askToPersist, FAILURE_MESSAGES, smallStorage } from '../base/storage';
import { InputError } from '../base/input-error';
import { bytesIn, MOST_RECORD_BYTES, readRecord, NewerVersionError } from './read-record';
import { emptyRecord, hasAnswers, type ProgressRecord } from './record';

/** Where progress is kept between visits. Both methods fail with an `InputError` for the student. */
export interface ProgressStore {
  load(): ProgressRecord;
  /** Called after every load. A store that has to wait to know whether it saved gives a promise. */
  save(record: ProgressRecord): void | Promise<void>;
}

export const PROGRESS_KEY = 'chalktrace:progress';
const UNREADABLE_INFIX = ':unreadable:';

function writeOrRefuse(key: string, text: string): void {
  const failure = smallStorage.write(key, text);
  if (failure) throw new InputError(FAILURE_MESSAGES[failure]);
}

/** The texts that could not be read as progress. They are kept for good. */
export const textsSetAside = () =>
  smallStorage
    .keys(PROGRESS_KEY + UNREADABLE_INFIX)
    .sort()
    .map((key) => smallStorage.read(key))
    .filter((text) => text !== undefined);

export const browserStore = (key = PROGRESS_KEY): ProgressStore => ({
  load() {
    const text = smallStorage.read(key);
    if (text === undefined) return emptyRecord();
    try {
      return readRecord(text);
    } catch (error) {
      if (error instanceof NewerVersionError) {
        throw new InputError('This browser holds progress from a newer Chalktrace, left as it is.');
      }
      let copy = 1;
      while (smallStorage.read(key + UNREADABLE_INFIX + copy) !== undefined) copy += 1;
      // If there is no room for the copy this throws, and nothing is saved over the original.
      writeOrRefuse(key + UNREADABLE_INFIX + copy, text);
      smallStorage.remove(key);
      return emptyRecord();
    }
  },
  save(record) {
    const text = JSON.stringify(record);
    if (text === (smallStorage.read(key) ?? JSON.stringify(emptyRecord()))) return;
    if (bytesIn(text) > MOST_RECORD_BYTES) {
      throw new InputError('Your progress has reached its limit of 1 MiB. Reset it to make room.');
    }
    // Firefox shows the reader a prompt for this, which a mere bookmark does not justify.
    if (hasAnswers(record)) askToPersist();
    writeOrRefuse(key, text);
  },
});
