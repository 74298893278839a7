/** The homework attempts in this browser: one for each assignment and name. */
import * as v from 'valibot';
import {
  FAILURE_MESSAGES,
  parseStored,
  unreadableKeyOf,
  workStorage,
  type StorageFailure,
} from '../../../base/storage';
import { InputError } from '../../../base/input-error';
import {
  normalisedName,
  readAssignment,
  storageIdOf,
  type Assignment,
} from '../assignment/assignment';
import type { QuestionBank } from '../assignment/question-bank';
import { HAND_IN_VERSION, HandInSchema } from '../assignment/hand-in';
import { mergeAnswers } from '../assignment/marking';
import type { StoredAttempt, AttemptStore } from './homework-attempt.svelte';

const PREFIX = 'chalktrace:homework:';
/** A SCORM package keeps its spare copies under this prefix. They are not listed or exported. */
export const SCORM_COPY_PREFIX = `${PREFIX}scorm:`;

export const StoredAttemptSchema = v.object({
  ...HandInSchema.entries,
  drafts: v.optional(v.array(v.string())),
});

interface TextStorage {
  read(key: string): string | undefined;
  write(
    key: string,
    text: string,
  ): StorageFailure | undefined | Promise<StorageFailure | undefined>;
}

const parse = (text?: string): StoredAttempt | undefined => parseStored(StoredAttemptSchema, text);

export function storeAt(key: string, storage: TextStorage): AttemptStore {
  async function write(targetKey: string, text: string) {
    const failure = await storage.write(targetKey, text);
    if (failure) throw new InputError(FAILURE_MESSAGES[failure]);
  }
  return {
    load: () => parse(storage.read(key)),
    async save(attempt) {
      const storedText = storage.read(key);
      const text = JSON.stringify(attempt);
      if (storedText && !parse(storedText)) await write(unreadableKeyOf(key), storedText);
      await write(key, text);
    },
  };
}

const prefixOf = (assignment: Assignment) => `${PREFIX}${storageIdOf(assignment)}:`;
const keyOf = (assignment: Assignment, name: string) => prefixOf(assignment) + normalisedName(name);

/** Long attempts are missing from `storedAttempts` until this has resolved. */
export const loadStoredAttempts = () => workStorage().load(PREFIX);

export const storeFor = (assignment: Assignment, name: string) =>
  storeAt(keyOf(assignment, name), workStorage());

/** Returns every attempt, or the attempts at one assignment. The result is reactive. */
export const storedAttempts = (assignment?: Assignment): StoredAttempt[] =>
  workStorage()
    .keys(assignment ? prefixOf(assignment) : PREFIX)
    .filter((key) => !key.startsWith(SCORM_COPY_PREFIX))
    .sort()
    .flatMap((key) => parse(workStorage().read(key)) ?? []);

export const deleteAttempt = ({ assignment, name }: StoredAttempt) =>
  workStorage().remove(keyOf(readAssignment(assignment), name));

/** Whether other answers are stored here, so that only their marks can choose between the two. */
export function differsFromStored({ assignment, name, answers }: StoredAttempt): boolean {
  const stored = parse(workStorage().read(keyOf(readAssignment(assignment), name)));
  return !!stored && JSON.stringify(stored.answers) !== JSON.stringify(answers);
}

/**
 * Returns a function that merges an attempt from another browser into the one stored here. An
 * `InputError` is thrown now and not by that function, so a whole file can be checked before any of
 * it is stored. The assignment must have been prepared if the attempt `differsFromStored`.
 */
export function prepareAttemptImport(imported: StoredAttempt, bank: QuestionBank): () => void {
  const assignment = readAssignment(imported.assignment);
  const questions = bank.isPrepared(assignment) && bank.questionsFor(assignment, imported.name);
  const key = keyOf(assignment, imported.name);
  return () => {
    const storedText = workStorage().read(key);
    const stored = parse(storedText);
    if (storedText && !stored) workStorage().write(unreadableKeyOf(key), storedText);
    const base = stored?.answers.some(({ length }) => length > 0) ? stored : imported;
    const answers = questions
      ? mergeAnswers(questions, stored?.answers ?? [], imported.answers)
      : base.answers;
    const drafts = answers.map(
      (_, index) =>
        stored?.drafts?.[index] ||
        imported.drafts?.[index] ||
        (answers[index].findLast(Boolean) ?? ''),
    );
    const merged = { ...base, version: HAND_IN_VERSION, answers, drafts };
    workStorage().write(key, JSON.stringify(merged));
  };
}
