/** What a package keeps in `cmi.suspend_data`: the progress record, and a name for the attempt. */
import { readRecord } from '$lib/progress/read-record';
import { emptyRecord, lessonOf, type ProgressRecord } from '$lib/progress/record';
import * as v from 'valibot';

/** One under SCORM's limit, for the space that forces a platform to send the text again. */
export const MOST_CHARACTERS = 4095;
const AttemptNameSchema = v.pipe(v.string(), v.parseJson(), v.object({ attempt: v.string() }));

/** Throws an `InputError` if the text is not ours. */
export function readSuspendData(text: string): { record: ProgressRecord; attempt?: string } {
  const { success, output } = v.safeParse(AttemptNameSchema, text);
  return {
    record: text ? readRecord(text) : emptyRecord(),
    attempt: success ? output.attempt : undefined,
  };
}

/**
 * Writes the record within SCORM's limit. Predictions are dropped first, then typed answers, then
 * the oldest sets. A score is never dropped.
 */
export function writeSuspendData(record: ProgressRecord, lesson: string, attempt: string): string {
  const isInLesson = (page: string) => lessonOf(page) === lesson;
  const kept = {
    ...record,
    attempt,
    read: record.read.filter(isInLesson),
    places: record.places.filter(({ page }) => isInLesson(page)),
    sets: record.sets.filter(({ scene }) => isInLesson(scene)),
    predictions: record.predictions.filter(({ scene }) => isInLesson(scene)),
  };
  // Some platforms count bytes, and some store nothing but ASCII.
  const text = () =>
    JSON.stringify(kept).replace(
      /[^ -~]/g,
      (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
  while (text().length > MOST_CHARACTERS && kept.sets.length + kept.predictions.length > 0) {
    if (kept.predictions.length > 0) {
      kept.predictions.pop();
      continue;
    }
    const lastWithDrafts = kept.sets.findLastIndex(({ drafts }) => drafts.length > 0);
    if (lastWithDrafts < 0) kept.sets.pop();
    else kept.sets[lastWithDrafts] = { ...kept.sets[lastWithDrafts], drafts: [] };
  }
  return text();
}
