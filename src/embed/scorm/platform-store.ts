/** A SCORM 1.2 platform, as a store for progress. */
import { emptyRecord, lessonOf, type ProgressRecord } from '$lib/progress/record';
import type { ProgressStore } from '$lib/progress/store';
import { fingerprint } from '$lib/base/text';
import type { Courier } from './courier';
import { gradeOf } from './grade';
import { DATA, PLACE, type Runtime, type Values } from './runtime';
import { readSuspended, suspended } from './suspend-data';

export class PlatformStore implements ProgressStore {
  /** Names this attempt. SCORM has no such name, so it is made up, and kept on the platform. */
  attempt = Math.random().toString(36).slice(2);
  /** Whether the platform held data with no name in it, as from before attempts were named. */
  isUnnamed = false;
  #held?: ProgressRecord;
  /** Data of the platform's that we cannot read, and so never write over. */
  #isForeign = false;

  constructor(
    private readonly runtime: Runtime,
    private readonly lesson: string,
    private readonly courier: Courier,
  ) {}

  load(): ProgressRecord {
    if (this.#held) return this.#held;
    const text = this.runtime.get(DATA);
    let name: string | undefined;
    try {
      ({ record: this.#held, attempt: name } = readSuspended(text));
    } catch {
      [this.#held, this.#isForeign] = [emptyRecord(), true];
    }
    this.isUnnamed = !!text && !name;
    // Until the platform holds a name, the same data must get the same name at every visit.
    if (text) this.attempt = name ?? fingerprint(text);
    return this.#held;
  }

  save(record: ProgressRecord): Promise<void> {
    return this.courier.deliver(this.#valuesOf(record));
  }

  #valuesOf(record: ProgressRecord): Values {
    const { runtime, lesson } = this;
    const [practice, share] =
      Object.entries(record.best).find(([id]) => lessonOf(id) === lesson) ?? [];
    const isFinished = !!practice && record.read.includes(practice);
    const place = record.places.find(({ page }) => lessonOf(page) === lesson);
    return {
      ...gradeOf(runtime, share, isFinished),
      ...(place && { [PLACE]: place.page }),
      ...(!this.#isForeign && { [DATA]: suspended(record, lesson, this.attempt) }),
    };
  }
}
