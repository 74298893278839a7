/** One file with all that this browser keeps. `docs/progress.md` describes the format. */
import * as v from 'valibot';
import { fragmentOf } from '../homework/assignment/assignment';
import { ResultEntrySchema } from '../homework/teacher/result-entry';
import {
  allTeacherKeys,
  parseResults,
  assignmentList,
  AssignmentListItemSchema,
  loadAssignments,
  resultsTextOf,
} from '../homework/teacher/stored-assignments';
import {
  StoredAttemptSchema,
  storedAttempts,
  loadStoredAttempts,
} from '../homework/student/stored-attempts';
import type { ProgressRecord } from '../../progress/record';
import { Drafts, DraftSchema } from '../drafts/drafts';
import { workStorage } from '../../base/storage';
import { InputError } from '../../base/input-error';

export const WORK_VERSION = 1;
export const MOST_EXPORT_BYTES = 256 * 2 ** 20;

/** What an export holds beside the progress record, under `work`. */
export const WorkSchema = v.object({
  version: v.literal(WORK_VERSION),
  homework: v.array(StoredAttemptSchema),
  drafts: v.array(DraftSchema),
  assignments: v.array(
    v.object({ ...AssignmentListItemSchema.entries, results: v.array(ResultEntrySchema) }),
  ),
  keys: v.record(v.string(), v.string()),
});
export type ExportedWork = v.InferOutput<typeof WorkSchema>;

export const allDrafts = () => new Drafts(workStorage());

export const loadAllWork = () =>
  Promise.all([loadStoredAttempts(), loadAssignments(), allDrafts().load()]);

/**
 * Rejects with an `InputError` if the file would be too large. A teacher's keys and results are
 * private, so they are included only with `withAssignments`.
 */
export async function exportFile(
  record: ProgressRecord,
  { withAssignments }: { withAssignments: boolean },
): Promise<Blob> {
  await loadAllWork();
  const work: ExportedWork = {
    version: WORK_VERSION,
    homework: storedAttempts(),
    drafts: allDrafts().all(),
    assignments: (withAssignments ? assignmentList() : []).map(({ assignment, at }) => ({
      assignment: fragmentOf(assignment),
      at,
      results: parseResults(resultsTextOf(assignment)),
    })),
    keys: withAssignments ? allTeacherKeys() : {},
  };
  const file = new Blob([JSON.stringify({ ...record, work })], { type: 'application/json' });
  if (file.size <= MOST_EXPORT_BYTES) return file;
  throw new InputError(
    'The export would be over the limit of 256 MiB. Save your largest drafts as files, and delete them here.',
  );
}
