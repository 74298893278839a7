import { untrack } from 'svelte';
import { InputError } from '../base/input-error';
import { joinPredictions, merge } from './merge';
import { bytesIn, MOST_RECORD_BYTES } from './read-record';
import {
  emptyRecord,
  hasAnswers,
  isFinished,
  lessonOf,
  LONGEST_FRAGMENT,
  type Bookmark,
  type PredictionWork,
  type ProgressRecord,
  type SetWork,
} from './record';
import type { ProgressStore } from './store';

/** Stepping and typing change the record many times a second, so it is saved after a pause. */
const SAVE_DELAY_MS = 1500;

type ProgressChange = Partial<ProgressRecord>;

const withWork = (record: ProgressRecord, work: ProgressChange) =>
  merge(record, { ...emptyRecord(), ...work, resetAt: record.resetAt });

function causeOf(error: unknown): string {
  if (error instanceof InputError) return error.message;
  throw error;
}

/** A student's progress. It is whole in memory, whatever becomes of its stores. */
export class Progress {
  #record = $state.raw(emptyRecord());
  #saveError = $state<string>();
  #timer?: ReturnType<typeof setTimeout>;
  #saveCount = 0;

  /** Stores after the first are spare copies, whose failures are not reported. */
  constructor(private readonly stores: ProgressStore[] = []) {
    this.sync();
  }

  get record(): ProgressRecord {
    return this.#record;
  }

  /** Why the first store is not up to date. */
  get saveError(): string | undefined {
    return this.#saveError;
  }

  /** `saveError`, if the record holds answers. A reader is not interrupted for the sake of a bookmark. */
  get errorSavingAnswers(): string | undefined {
    return hasAnswers(this.record) ? this.saveError : undefined;
  }

  /** Takes in what the stores hold, as another tab may have added to it, and saves the whole. */
  sync(change: (record: ProgressRecord) => ProgressRecord = (record) => record): void {
    clearTimeout(this.#timer);
    this.#saveCount += 1;
    const saveNumber = this.#saveCount;
    const report = (store: ProgressStore, cause?: string) => {
      if (store === this.stores[0] && saveNumber === this.#saveCount) this.#saveError = cause;
    };
    let record = untrack(() => this.record);
    // A store that cannot be read is never written over.
    const readable: ProgressStore[] = [];
    for (const store of this.stores) {
      try {
        record = merge(record, store.load());
        readable.push(store);
      } catch (error) {
        report(store, causeOf(error));
      }
    }
    record = change(record);
    this.#record = record;
    for (const store of readable) {
      const fail = (error: unknown) => report(store, causeOf(error));
      try {
        const saving = store.save(record);
        if (saving) saving.then(() => report(store), fail);
        else report(store);
      } catch (error) {
        fail(error);
      }
    }
  }

  /** Adds work, and never takes any away. A function is given the record so far, from all tabs. */
  add(...works: (ProgressChange | ((record: ProgressRecord) => ProgressChange))[]): void {
    this.sync((record) =>
      works.reduce<ProgressRecord>(
        (sum, work) => withWork(sum, typeof work === 'function' ? work(sum) : work),
        record,
      ),
    );
  }

  /** Adds work now, and saves it after the next pause. A reset in another tab meanwhile drops it. */
  addSoon(work: ProgressChange): void {
    this.#record = withWork(
      untrack(() => this.record),
      work,
    );
    clearTimeout(this.#timer);
    if (this.stores.length > 0) this.#timer = setTimeout(() => this.sync(), SAVE_DELAY_MS);
  }

  /** Adds a file's work, or throws an `InputError` and changes nothing. */
  import(file: ProgressRecord): void {
    this.add((record) => {
      if (bytesIn(JSON.stringify(withWork(record, file))) <= MOST_RECORD_BYTES) return file;
      throw new InputError('With what is here already, it would be over the limit of 1 MiB.');
    });
  }

  reset(): void {
    this.sync(({ resetAt }) => emptyRecord(Math.max(Date.now(), resetAt + 1)));
  }

  hasRead(page: string): boolean {
    return this.record.read.includes(page);
  }

  placeIn(lesson: string): Bookmark | undefined {
    return this.record.places.find(({ page }) => lessonOf(page) === lesson);
  }

  visit(page: string, fragment: string): void {
    const before = untrack(() => this.placeIn(lessonOf(page)));
    const at = Math.max(Date.now(), (before?.at ?? 0) + 1);
    const kept = fragment.length > LONGEST_FRAGMENT ? '' : fragment;
    this.addSoon({ places: [{ page, fragment: kept, at }] });
  }

  /** The latest run through a practice set. */
  setOf(scene: string, seed: number): SetWork | undefined {
    return this.record.sets
      .filter((set) => set.scene === scene && set.seed === seed)
      .sort((first, second) => second.run - first.run)[0];
  }

  /** The chapter's unfinished set that was worked on last. */
  unfinishedSet(scene: string): SetWork | undefined {
    return this.record.sets.find(
      (set) => set.scene === scene && !isFinished(set) && set === this.setOf(scene, set.seed),
    );
  }

  /** The predictions on one trace, joined from all the fingerprints that it may be stored under. */
  predictionOf(scene: string, ...inputs: string[]): PredictionWork | undefined {
    const stored = this.record.predictions.filter(
      (work) => work.scene === scene && inputs.includes(work.input),
    );
    return stored.length > 0 ? stored.reduce(joinPredictions) : undefined;
  }
}
