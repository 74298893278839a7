/** A SCORM 1.2 platform, as a store for progress. */
import { emptyRecord, lessonOf, type ProgressRecord } from '$lib/progress/record';
import type { Store } from '$lib/progress/store';
import { Refusal } from '$lib/trace/refusal';
import { PASS_MARK } from './pass-mark.js';
import type { Runtime } from './runtime';
import { readSuspended, suspended } from './suspend-data';

const [SCORE, STATUS, DATA] = ['cmi.core.score.raw', 'cmi.core.lesson_status', 'cmi.suspend_data'];

type Values = Record<string, string>;

/**
 * Moodle sends only the values that have changed since it last tried, whether or not that try
 * arrived. Committing these first, each a hair short of the truth, makes it send all again.
 */
function nudged(values: Values): Values {
  const score = Number(values[SCORE]);
  return {
    ...(values[SCORE] && { [SCORE]: score > 0 ? (score - 0.01).toFixed(2) : '0.01' }),
    ...(values[DATA] && { [DATA]: `${values[DATA]} ` }),
    [STATUS]: 'incomplete',
  };
}

export class PlatformStore implements Store {
  /** Names this attempt. SCORM has no such name, so it is made up, and kept on the platform. */
  attempt = Math.random().toString(36).slice(2);
  /** Whether the platform held work from before attempts were named. */
  isUnnamed = false;
  /** Whether the page's API may take values for sent that never reached the server. */
  isInDoubt = false;
  #held?: ProgressRecord;
  /** Data of the platform's that we cannot read, and so never write over. */
  #isForeign = false;
  #sent?: { text: string; arrival: Promise<void> };

  constructor(
    private readonly runtime: Runtime,
    private readonly lesson: string,
    /** Whether the platform's server can be reached. A commit may answer "true" when it cannot. */
    private readonly isReachable: () => Promise<boolean>,
  ) {}

  /** Such a platform passes or fails whatever score it is given, so it gets none until the end. */
  get masteryScore(): number {
    return Number(this.runtime.get('cmi.student_data.mastery_score')) || 0;
  }

  load(): ProgressRecord {
    if (this.#held) return this.#held;
    const text = this.runtime.get(DATA);
    try {
      const { record, attempt } = readSuspended(text);
      [this.#held, this.isUnnamed] = [record, !!text && !attempt];
      this.attempt = attempt ?? this.attempt;
    } catch {
      [this.#held, this.#isForeign] = [emptyRecord(), true];
    }
    return this.#held;
  }

  save(record: ProgressRecord): Promise<void> {
    const values = this.#valuesOf(record);
    const text = JSON.stringify(values);
    if (text === this.#sent?.text && !this.isInDoubt) return this.#sent.arrival;
    const mustResend = this.isInDoubt;
    this.isInDoubt = true;
    try {
      if (mustResend) {
        this.runtime.set(nudged(values));
        this.runtime.commit();
      }
    } finally {
      this.runtime.set(values);
    }
    this.runtime.commit();
    this.isInDoubt = false;
    const arrival = this.isReachable().then((isReached) => {
      this.isInDoubt ||= !isReached;
      if (this.isInDoubt) throw new Refusal('The course platform cannot be reached.');
    });
    this.#sent = { text, arrival };
    return arrival;
  }

  #valuesOf(record: ProgressRecord): Values {
    const { runtime, lesson, masteryScore } = this;
    const [practice, share] =
      Object.entries(record.best).find(([id]) => lessonOf(id) === lesson) ?? [];
    const score = Math.max(
      Math.round(100 * (share ?? 0)),
      Math.round(Number(runtime.get(SCORE))) || 0,
    );
    const isFinished = !!practice && record.read.includes(practice);
    const earlier = runtime.get(STATUS);
    const below = masteryScore ? 'failed' : 'completed';
    const unfinished = /^(passed|completed)$/.test(earlier) ? earlier : 'incomplete';
    const place = record.places.find(({ page }) => lessonOf(page) === lesson);
    return {
      ...(practice &&
        (isFinished || !masteryScore) && {
          'cmi.core.score.min': '0',
          'cmi.core.score.max': '100',
          [SCORE]: String(score),
        }),
      [STATUS]: !isFinished ? unfinished : score >= (masteryScore || PASS_MARK) ? 'passed' : below,
      ...(place && { 'cmi.core.lesson_location': place.page }),
      ...(!this.#isForeign && { [DATA]: suspended(record, lesson, this.attempt) }),
    };
  }
}
