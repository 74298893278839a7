/** A SCORM 1.2 platform, as a shelf for progress. */
import { readRecord } from '$lib/progress/read-record';
import { emptyRecord, lessonOf, type ProgressRecord } from '$lib/progress/record';
import type { Shelf } from '$lib/progress/shelf';
import { Refusal } from '$lib/trace/refusal';

export interface ScormApi {
  LMSInitialize(empty: ''): string;
  LMSFinish(empty: ''): string;
  LMSCommit(empty: ''): string;
  LMSGetValue(key: string): string;
  LMSSetValue(key: string, value: string): string;
}

const MOST_SUSPENDED = 4096;
/** The score that passes, where the platform sets none. */
const PASS_MARK = 70;

function apiFrom(view: (Window & { API?: ScormApi }) | null): ScormApi | undefined {
  if (!view) return undefined;
  try {
    if (view.API?.LMSInitialize) return view.API;
  } catch {
    // A frame of another origin is closed, but those above it may not be.
  }
  return view.parent === view ? undefined : apiFrom(view.parent);
}

export const findApi = () => apiFrom(window) ?? apiFrom(window.top?.opener ?? null);

/** A record as `cmi.suspend_data`. The oldest sets' answers give way first; scores never do. */
export function suspended(record: ProgressRecord, lesson: string): string {
  const isOurs = (page: string) => lessonOf(page) === lesson;
  const kept = {
    ...record,
    read: record.read.filter(isOurs),
    places: record.places.filter(({ page }) => isOurs(page)),
    sets: record.sets.filter(({ scene }) => isOurs(scene)),
  };
  while (JSON.stringify(kept).length > MOST_SUSPENDED && kept.sets.length > 0) kept.sets.pop();
  return JSON.stringify(kept);
}

const clock = (seconds: number) =>
  [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, '0'))
    .join(':');

export function lmsShelf(api: ScormApi, lesson: string) {
  let state: 'new' | 'open' | 'finished' = 'new';
  /** What the platform is known to have stored. After a failed commit, it says otherwise itself. */
  let stored: ProgressRecord | undefined;
  /** Data of the platform's that we cannot read, and so never write over. */
  let isForeign = false;

  function call<Result>(use: () => Result): Result {
    try {
      if (state === 'new' && String(api.LMSInitialize('')) === 'true') state = 'open';
      if (state === 'open') return use();
    } catch {
      // A platform that throws has failed like one that answers "false".
    }
    throw new Refusal('The course platform did not accept it.');
  }
  const get = (key: string) => call(() => String(api.LMSGetValue(key) ?? ''));
  const must = (use: () => string) =>
    call(() => {
      if (String(use()) !== 'true') throw new Error('Refused.');
    });
  const set = (key: string, value: string) => must(() => api.LMSSetValue(key, value));

  function load(): ProgressRecord {
    if (stored) return stored;
    const text = get('cmi.suspend_data');
    try {
      stored = text ? readRecord(text) : emptyRecord();
    } catch {
      [stored, isForeign] = [emptyRecord(), true];
    }
    set('cmi.core.exit', 'suspend');
    if (get('cmi.core.lesson_status') === 'not attempted') {
      set('cmi.core.lesson_status', 'incomplete');
    }
    return stored;
  }

  function report({ best, read }: ProgressRecord) {
    const [practice, share] = Object.entries(best).find(([id]) => lessonOf(id) === lesson) ?? [];
    if (!practice) return;
    const score = Math.max(Math.round(100 * (share ?? 0)), Number(get('cmi.core.score.raw')) || 0);
    set('cmi.core.score.min', '0');
    set('cmi.core.score.max', '100');
    set('cmi.core.score.raw', String(score));
    if (!read.includes(practice)) return;
    const mark = Number(get('cmi.student_data.mastery_score')) || PASS_MARK;
    set('cmi.core.lesson_status', score >= mark ? 'passed' : 'completed');
  }

  function save(record: ProgressRecord) {
    report(record);
    const place = record.places.find(({ page }) => lessonOf(page) === lesson);
    if (place) set('cmi.core.lesson_location', place.page);
    if (!isForeign) set('cmi.suspend_data', suspended(record, lesson));
    must(() => api.LMSCommit(''));
    stored = record;
  }

  return {
    load,
    save,
    student() {
      try {
        return get('cmi.core.student_id');
      } catch {
        return '';
      }
    },
    finish() {
      if (state !== 'open') return;
      state = 'finished';
      api.LMSSetValue('cmi.core.session_time', clock(performance.now() / 1000));
      api.LMSFinish('');
    },
  } satisfies Shelf & Record<string, unknown>;
}
