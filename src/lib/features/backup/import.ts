/** Reads an export or a hand-in, and adds it to what this browser keeps. A bad file adds nothing. */
import * as v from 'valibot';
import { readAssignment } from '../homework/assignment/assignment';
import type { QuestionBank } from '../homework/assignment/question-bank';
import { codesIn } from '../homework/assignment/code';
import { HAND_IN_FORMAT, readHandIn } from '../homework/assignment/hand-in';
import { addToList, mergeResults, storeKeyIfValid } from '../homework/teacher/stored-assignments';
import { differsFromStored, prepareAttemptImport } from '../homework/student/stored-attempts';
import type { RunMonitor, RunProgram } from '../../trace/program-run';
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

export interface ImportContents {
  /** This is missing if the file was a hand-in. */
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
const MOST_PROBLEMS_RUN = 10;
const JsonObjectSchema = v.pipe(v.string(), v.parseJson(), v.record(v.string(), v.unknown()));

function readWork(work: unknown): ExportedWork {
  if (v.is(v.object({ version: v.number() }), work) && work.version > WORK_VERSION)
    throw new InputError('It is from a newer Chalktrace than this one.');
  const { issues, output } = v.safeParse(WorkSchema, work, { abortEarly: true });
  if (issues) throw new InputError(`It is damaged, at “work.${v.getDotPath(issues[0]) ?? ''}”.`);
  return output;
}

/** Throws an `InputError`. */
export function readImport(text: string): ImportContents {
  const { success: isJsonObject, output: data } = v.safeParse(JsonObjectSchema, text.trim());
  const [code] = isJsonObject ? [] : codesIn(text);
  if (code && 'problem' in code) throw new InputError(code.problem);
  if (code) return { work: { ...NO_WORK, homework: [code.handIn] } };
  if (!isJsonObject && text.trimStart().startsWith('{'))
    throw new InputError('It is not JSON, or it is cut short.');
  if (!isJsonObject) return { record: readRecord(text), work: NO_WORK };
  if (data.format === HAND_IN_FORMAT)
    return { work: { ...NO_WORK, homework: [readHandIn(text.trim())] } };
  const { work = NO_WORK, ...record } = data;
  return { record: readRecord(JSON.stringify(record)), work: readWork(work) };
}

/** Rejects with an `InputError`. */
export async function readImportFile(file: File): Promise<ImportContents> {
  if (file.size > MOST_EXPORT_BYTES) throw new InputError('It is over the limit of 256 MiB.');
  const bytes = await file.arrayBuffer().catch(() => {
    throw new InputError('It could not be read. Choose it again.');
  });
  return readImport(decode(new Uint8Array(bytes)));
}

/** Runs only the programs of homework that this browser has other answers to. */
async function prepareProblems(
  { homework }: ExportedWork,
  bank: QuestionBank,
  run: RunProgram,
  monitor: RunMonitor,
): Promise<void> {
  const assignments = homework.filter(differsFromStored).map(({ assignment }) => assignment);
  const problems = new Set(assignments.flatMap((link) => readAssignment(link).problem ?? []));
  if (problems.size > MOST_PROBLEMS_RUN)
    throw new InputError(
      `Merging it would run the programs of ${problems.size} assignments, over the limit of ${MOST_PROBLEMS_RUN}. Delete some of that homework here first.`,
    );
  for (const problem of problems) await bank.prepare({ problem }, run, monitor);
}

/**
 * Checks all the work, and rejects with an `InputError` if any is bad. Otherwise it resolves to a
 * function that stores the work and cannot fail.
 */
export async function prepareWorkImport(
  work: ExportedWork,
  bank: QuestionBank,
  run: RunProgram,
  monitor: RunMonitor,
): Promise<() => void> {
  await loadAllWork();
  await prepareProblems(work, bank, run, monitor);
  const attemptImports = work.homework.map((attempt) => prepareAttemptImport(attempt, bank));
  const assignments = work.assignments.map((item) => ({
    ...item,
    assignment: readAssignment(item.assignment),
  }));
  return () => {
    for (const runImport of attemptImports) runImport();
    const drafts = allDrafts();
    for (const draft of work.drafts) drafts.add(draft);
    for (const [id, key] of Object.entries(work.keys)) storeKeyIfValid(id, key);
    for (const { assignment, at, results } of assignments) {
      addToList(assignment, at);
      mergeResults(assignment, results);
    }
  };
}
