/** A SCORM 1.2 platform, as a store for progress. */
import { emptyRecord, lessonOf, type ProgressRecord } from '$lib/progress/record';
import type { ProgressStore } from '$lib/progress/store';
import { fingerprint } from '$lib/base/text';
import type { ScormSender } from './sender';
import { gradeOf } from './grade';
import { SUSPEND_DATA, LOCATION, type ScormRuntime, type ScormValues } from './runtime';
import { readSuspendData, writeSuspendData } from './suspend-data';

export class PlatformStore implements ProgressStore {
  /** The name of this attempt. SCORM gives none, so a random one is stored on the platform. */
  attempt = Math.random().toString(36).slice(2);
  /** Whether the platform held data with no name in it, as from before attempts were named. */
  isUnnamed = false;
  #loaded?: ProgressRecord;
  /** Whether the platform holds data that we cannot read, and so must never write over. */
  #hasUnreadableData = false;

  constructor(
    private readonly runtime: ScormRuntime,
    private readonly lesson: string,
    private readonly sender: ScormSender,
  ) {}

  load(): ProgressRecord {
    if (this.#loaded) return this.#loaded;
    const text = this.runtime.get(SUSPEND_DATA);
    let name: string | undefined;
    try {
      const stored = readSuspendData(text);
      this.#loaded = stored.record;
      name = stored.attempt;
    } catch {
      this.#loaded = emptyRecord();
      this.#hasUnreadableData = true;
    }
    this.isUnnamed = !!text && !name;
    // Until the platform holds a name, the same data must get the same name at every visit.
    if (text) this.attempt = name ?? fingerprint(text);
    return this.#loaded;
  }

  save(record: ProgressRecord): Promise<void> {
    return this.sender.send(this.#valuesOf(record));
  }

  #valuesOf(record: ProgressRecord): ScormValues {
    const { runtime, lesson } = this;
    const [practice, share] =
      Object.entries(record.best).find(([id]) => lessonOf(id) === lesson) ?? [];
    const isFinished = !!practice && record.read.includes(practice);
    const place = record.places.find(({ page }) => lessonOf(page) === lesson);
    return {
      ...gradeOf(runtime, share, isFinished),
      ...(place && { [LOCATION]: place.page }),
      ...(!this.#hasUnreadableData && {
        [SUSPEND_DATA]: writeSuspendData(record, lesson, this.attempt),
      }),
    };
  }
}
