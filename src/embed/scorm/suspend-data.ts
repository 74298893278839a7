/** What a package keeps in `cmi.suspend_data`: the progress record, and a name for the attempt. */
import { readRecord } from '$lib/progress/read-record';
import { emptyRecord, lessonOf, type ProgressRecord } from '$lib/progress/record';
import * as v from 'valibot';

/** One under SCORM's limit, for the space that forces a platform to send the text again. */
export const MOST_CHARACTERS = 4095;
const Named = v.pipe(v.string(), v.parseJson(), v.object({ attempt: v.string() }));

/** Throws an `InputError` if the text is not ours. */
export function readSuspended(text: string): { record: ProgressRecord; attempt?: string } {
  const { success, output } = v.safeParse(Named, text);
  return {
    record: text ? readRecord(text) : emptyRecord(),
    attempt: success ? output.attempt : undefined,
  };
}

/** What does not fit gives way: predictions, typed answers, then the oldest sets. Never a score. */
export function suspended(record: ProgressRecord, lesson: string, attempt: string): string {
  const isOurs = (page: string) => lessonOf(page) === lesson;
  const kept = {
    ...record,
    attempt,
    read: record.read.filter(isOurs),
    places: record.places.filter(({ page }) => isOurs(page)),
    sets: record.sets.filter(({ scene }) => isOurs(scene)),
    predictions: record.predictions.filter(({ scene }) => isOurs(scene)),
  };
  // Some platforms count bytes, and some store nothing but ASCII.
  const text = () =>
    JSON.stringify(kept).replace(
      /[^ -~]/g,
      (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
  while (text().length > MOST_CHARACTERS && kept.sets.length + kept.predictions.length > 0) {
    if (kept.predictions.pop()) continue;
    const typed = kept.sets.findLastIndex(({ drafts }) => drafts.length > 0);
    if (typed < 0) kept.sets.pop();
    else kept.sets[typed] = { ...kept.sets[typed], drafts: [] };
  }
  return text();
}
