/** Reads an export or a hand-in, and adds it to what this browser keeps. A bad file adds nothing. */
import * as v from 'valibot';
import { readAssignment } from '../homework/assignment/assignment';
import type { QuestionBank } from '../homework/assignment/question-bank';
import { codesIn } from '../homework/assignment/code';
import { FORMAT as HAND_IN_FORMAT, readHandIn } from '../homework/assignment/hand-in';
import { list, mergeResults, offerKey } from '../homework/teacher/stored-assignments';
import { prepareImport } from '../homework/student/stored-work';
import { readRecord } from '../../progress/read-record';
import type { ProgressRecord } from '../../progress/record';
import { InputError } from '../../base/input-error';
import { decode } from '../../base/decode';
import {
  allDrafts,
  loadAllWork,
  MOST_EXPORT_BYTES,
  WORK_VERSION,
  WorkSchema,
  type ExportedWork,
} from './export';

export interface Imported {
  /** A hand-in has none. */
  record?: ProgressRecord;
  work: ExportedWork;
}

const NO_WORK: ExportedWork = {
  version: WORK_VERSION,
  homework: [],
  drafts: [],
  assignments: [],
  keys: {},
};
const AnyObject = v.pipe(v.string(), v.parseJson(), v.record(v.string(), v.unknown()));

function readWork(work: unknown): ExportedWork {
  if (v.is(v.object({ version: v.number() }), work) && work.version > WORK_VERSION)
    throw new InputError('It is from a newer Chalktrace than this one.');
  const { issues, output } = v.safeParse(WorkSchema, work, { abortEarly: true });
  if (issues) throw new InputError(`It is damaged, at “work.${v.getDotPath(issues[0]) ?? ''}”.`);
  return output;
}

/** Throws an `InputError`. */
export function readImport(text: string): Imported {
  const { success, output: data } = v.safeParse(AnyObject, text.trim());
  const [code] = success ? [] : codesIn(text);
  if (code && 'problem' in code) throw new InputError(code.problem);
  if (code) return { work: { ...NO_WORK, homework: [code.handIn] } };
  if (!success && text.trimStart().startsWith('{'))
    throw new InputError('It is not JSON, or it is cut short.');
  if (!success) return { record: readRecord(text), work: NO_WORK };
  if (data.format === HAND_IN_FORMAT)
    return { work: { ...NO_WORK, homework: [readHandIn(text.trim())] } };
  const { work = NO_WORK, ...record } = data;
  return { record: readRecord(JSON.stringify(record)), work: readWork(work) };
}

/** Rejects with an `InputError`. */
export async function readImportFile(file: File): Promise<Imported> {
  if (file.size > MOST_EXPORT_BYTES) throw new InputError('It is over the limit of 256 MiB.');
  const bytes = await file.arrayBuffer().catch(() => {
    throw new InputError('It could not be read. Choose it again.');
  });
  return readImport(decode(new Uint8Array(bytes)));
}

/** Rejects with an `InputError`, or gives the way to add it all, which cannot fail. */
export async function prepareWork(work: ExportedWork, bank: QuestionBank): Promise<() => void> {
  await loadAllWork();
  const homework = work.homework.map((kept) => prepareImport(kept, bank));
  const assignments = work.assignments.map((one) => ({
    ...one,
    assignment: readAssignment(one.assignment),
  }));
  return () => {
    for (const add of homework) add();
    const drafts = allDrafts();
    for (const draft of work.drafts) drafts.add(draft);
    for (const [id, key] of Object.entries(work.keys)) offerKey(id, key);
    for (const { assignment, at, results } of assignments) {
      list(assignment, at);
      mergeResults(assignment, results);
    }
  };
}
