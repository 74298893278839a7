/** Students' work in this browser: one record for each assignment and name. */
import * as v from 'valibot';
import {
  FAILURE_MESSAGES,
  parseStored,
  unreadableKeyOf,
  workStorage,
  type StorageFailure,
} from '../../../base/storage';
import { InputError } from '../../../base/input-error';
import { personOf, readAssignment, storageIdOf, type Assignment } from '../assignment/assignment';
import type { QuestionBank } from '../assignment/question-bank';
import { HAND_IN_VERSION, HandInSchema } from '../assignment/hand-in';
import { furtherAnswers } from '../assignment/marking';
import type { StoredAttempt, WorkStore } from './homework-attempt.svelte';

const PREFIX = 'chalktrace:homework:';
/** A SCORM package's spare copies belong to their platform. */
export const SPARE_PREFIX = `${PREFIX}scorm:`;

export const KeptSchema = v.object({
  ...HandInSchema.entries,
  drafts: v.optional(v.array(v.string())),
});

interface Texts {
  read(key: string): string | undefined;
  write(
    key: string,
    text: string,
  ): StorageFailure | undefined | Promise<StorageFailure | undefined>;
}

const parse = (text?: string): StoredAttempt | undefined => parseStored(KeptSchema, text);

export function storeAt(key: string, texts: Texts): WorkStore {
  async function write(at: string, text: string) {
    const failure = await texts.write(at, text);
    if (failure) throw new InputError(FAILURE_MESSAGES[failure]);
  }
  return {
    load: () => parse(texts.read(key)),
    async save(kept) {
      const before = texts.read(key);
      const text = JSON.stringify(kept);
      if (before && !parse(before)) await write(unreadableKeyOf(key), before);
      await write(key, text);
    },
  };
}

const prefixOf = (assignment: Assignment) => `${PREFIX}${storageIdOf(assignment)}:`;
const keyOf = (assignment: Assignment, name: string) => prefixOf(assignment) + personOf(name);

/** Until this is done, long records are missing. */
export const loadKeptWork = () => workStorage().load(PREFIX);

export const storeFor = (assignment: Assignment, name: string) =>
  storeAt(keyOf(assignment, name), workStorage());

/** All the work, or that on one assignment. Reactive. */
export const keptWork = (assignment?: Assignment): StoredAttempt[] =>
  workStorage()
    .keys(assignment ? prefixOf(assignment) : PREFIX)
    .filter((key) => !key.startsWith(SPARE_PREFIX))
    .sort()
    .flatMap((key) => parse(workStorage().read(key)) ?? []);

export const deleteWork = ({ assignment, name }: StoredAttempt) =>
  workStorage().remove(keyOf(readAssignment(assignment), name));

/**
 * Joins work from another browser to what is here, and gives the way to store that. Throws an `InputError`,
 * so that a file can be checked whole before any of it is stored.
 */
export function prepareImport(imported: StoredAttempt, bank: QuestionBank): () => void {
  const assignment = readAssignment(imported.assignment);
  const questions = bank.questionsFor(assignment, imported.name);
  const key = keyOf(assignment, imported.name);
  return () => {
    const before = workStorage().read(key);
    const own = parse(before);
    if (before && !own) workStorage().write(unreadableKeyOf(key), before);
    const base = own?.answers.some(({ length }) => length > 0) ? own : imported;
    const answers = furtherAnswers(questions, own?.answers ?? [], imported.answers);
    const drafts = questions.map(
      (_, at) =>
        own?.drafts?.[at] || imported.drafts?.[at] || (answers[at].findLast(Boolean) ?? ''),
    );
    const joined = { ...base, version: HAND_IN_VERSION, answers, drafts };
    workStorage().write(key, JSON.stringify(joined));
  };
}
