/** One file with all that this browser keeps. `docs/progress.md` describes the format. */
import * as v from 'valibot';
import { keysFor } from '../homework/assignment/assignment';
import { FoundSchema } from '../homework/teacher/found';
import {
  allKeys,
  foundIn,
  listedAssignments,
  ListedSchema,
  loadAssignments,
  resultsTextOf,
} from '../homework/teacher/stored-assignments';
import { KeptSchema, keptWork, loadKeptWork } from '../homework/student/stored-work';
import type { ProgressRecord } from '../../progress/record';
import { Drafts, DraftSchema } from '../drafts/drafts';
import { workStorage } from '../../base/storage';
import { InputError } from '../../base/input-error';

export const WORK_VERSION = 1;
export const MOST_EXPORT_BYTES = 256 * 2 ** 20;

/** What an export holds beside the progress record, under `work`. */
export const WorkSchema = v.object({
  version: v.literal(WORK_VERSION),
  homework: v.array(KeptSchema),
  drafts: v.array(DraftSchema),
  assignments: v.array(v.object({ ...ListedSchema.entries, results: v.array(FoundSchema) })),
  keys: v.record(v.string(), v.string()),
});
export type ExportedWork = v.InferOutput<typeof WorkSchema>;

export const allDrafts = () => new Drafts(workStorage());

export const loadAllWork = () =>
  Promise.all([loadKeptWork(), loadAssignments(), allDrafts().load()]);

/** Rejects with an `InputError`. Keys and results are a teacher's alone, and so go only where they are asked for. */
export async function exportFile(
  record: ProgressRecord,
  { withAssignments }: { withAssignments: boolean },
): Promise<Blob> {
  await loadAllWork();
  const work: ExportedWork = {
    version: WORK_VERSION,
    homework: keptWork(),
    drafts: allDrafts().all(),
    assignments: (withAssignments ? listedAssignments() : []).map(({ assignment, at }) => ({
      assignment: keysFor(assignment),
      at,
      results: foundIn(resultsTextOf(assignment)),
    })),
    keys: withAssignments ? allKeys() : {},
  };
  const file = new Blob([JSON.stringify({ ...record, work })], { type: 'application/json' });
  if (file.size <= MOST_EXPORT_BYTES) return file;
  throw new InputError(
    'The export would be over the limit of 256 MiB. Save your largest drafts as files, and delete them here.',
  );
}
