import type { SetReport } from '../stage/practice.svelte';
import { Refusal } from '../trace/refusal';
import { emptyRecord, lessonOf, LONGEST_FRAGMENT, merge } from './record';
import type { Place, ProgressRecord, SetWork } from './record';
import type { Shelf } from './shelf';

/** Stepping changes the place many times a second, so it is saved once the student rests. */
const REST_MS = 1500;

/** A student's progress. It is whole in memory, whatever becomes of its shelves. */
export class Progress {
  record = $state.raw(emptyRecord());
  /** Why the first shelf is not up to date. */
  trouble = $state<string>();
  #place?: Place;
  #timer?: ReturnType<typeof setTimeout>;

  /** Shelves after the first are spare copies, whose failures go untold. */
  constructor(private readonly shelves: Shelf[]) {
    this.sync();
    // Nothing is at stake until there is work to save.
    this.trouble = undefined;
  }

  /** Takes in what the shelves hold, as another tab may have added to it, and saves the whole. */
  sync(change: (record: ProgressRecord) => ProgressRecord = (record) => record): void {
    let trouble: string | undefined;
    const attempt = <Result>(shelf: Shelf, use: () => Result) => {
      try {
        return use();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        if (shelf === this.shelves[0]) trouble = error.message;
      }
    };
    const held = this.shelves.map((shelf) => attempt(shelf, () => shelf.load()));
    const record = change(held.filter((one) => !!one).reduce(merge, this.record));
    this.shelves.forEach((shelf, index) => {
      const isBehind = held[index] && JSON.stringify(held[index]) !== JSON.stringify(record);
      if (isBehind) attempt(shelf, () => shelf.save(record));
    });
    this.record = record;
    this.trouble = trouble;
  }

  /** Adds work, and never takes any away. */
  add(work: Partial<ProgressRecord>): void {
    this.sync((record) => merge(record, { ...emptyRecord(), ...work, resetAt: record.resetAt }));
  }

  reset(): void {
    this.#place = undefined;
    this.sync(({ resetAt }) => emptyRecord(Math.max(Date.now(), resetAt + 1)));
  }

  hasRead(page: string): boolean {
    return this.record.read.includes(page);
  }

  placeIn(lesson: string): Place | undefined {
    return this.record.places.find(({ page }) => lessonOf(page) === lesson);
  }

  visit(page: string, fragment: string): void {
    const kept = fragment.length > LONGEST_FRAGMENT ? '' : fragment;
    this.#place = { page, fragment: kept, at: Date.now() };
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.savePlace(), REST_MS);
  }

  savePlace(): void {
    if (this.#place) this.add({ places: [this.#place] });
    this.#place = undefined;
  }

  workOn(scene: string, seed: number): SetWork | undefined {
    return this.record.sets.find((set) => set.scene === scene && set.seed === seed);
  }

  /** A practice chapter counts as read once a set is finished. */
  saveSet({ work, score, isFinished }: SetReport): void {
    this.add({ sets: [work], best: { [work.scene]: score }, read: isFinished ? [work.scene] : [] });
  }
}
