/** A SCORM 1.2 platform, as a store for progress. */
import { emptyRecord, lessonOf, type ProgressRecord } from '$lib/progress/record';
import type { Store } from '$lib/progress/store';
import { fingerprint } from '$lib/trace/text';
import type { Courier } from './courier';
import { PASS_MARK } from './pass-mark.js';
import { DATA, PLACE, SCORE, STATUS, type Runtime, type Values } from './runtime';
import { readSuspended, suspended } from './suspend-data';

export class PlatformStore implements Store {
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

  /** Such a platform passes or fails whatever score it is given, so it gets none until the end. */
  get masteryScore(): number {
    return Number(this.runtime.get('cmi.student_data.mastery_score')) || 0;
  }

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
    const { runtime, lesson, masteryScore } = this;
    const [practice, share] =
      Object.entries(record.best).find(([id]) => lessonOf(id) === lesson) ?? [];
    const reported = runtime.get(SCORE);
    const score = Math.max(Math.round(100 * (share ?? 0)), Math.round(Number(reported)) || 0);
    const isFinished = !!practice && record.read.includes(practice);
    const earlier = runtime.get(STATUS);
    const below = masteryScore ? 'failed' : 'completed';
    const unfinished = /^(passed|completed)$/.test(earlier) ? earlier : 'incomplete';
    const place = record.places.find(({ page }) => lessonOf(page) === lesson);
    return {
      ...(practice &&
        // A score that is there already cannot be taken back, so it is kept up to date.
        (isFinished || !masteryScore || reported !== '') && {
          'cmi.core.score.min': '0',
          'cmi.core.score.max': '100',
          [SCORE]: String(score),
        }),
      [STATUS]: !isFinished ? unfinished : score >= (masteryScore || PASS_MARK) ? 'passed' : below,
      ...(place && { [PLACE]: place.page }),
      ...(!this.#isForeign && { [DATA]: suspended(record, lesson, this.attempt) }),
    };
  }
}
