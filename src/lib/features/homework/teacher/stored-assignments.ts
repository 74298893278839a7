/** A teacher's assignments in this browser, with their keys and their results. */
import * as v from 'valibot';
import { parseStored, unreadableKeyOf, workStorage } from '../../../base/storage';
import { unlessRefused } from '../../../base/input-error';
import {
  idOf,
  fragmentOf,
  readAssignment,
  storageIdOf,
  type Assignment,
} from '../assignment/assignment';
import { ResultEntrySchema, unstoredEntries, type ResultEntry } from './result-entry';

const LIST_PREFIX = 'chalktrace:assignment:';
const KEY_PREFIX = 'chalktrace:assignment-key:';
const RESULTS_PREFIX = 'chalktrace:results:';

/** `assignment` is the fragment of its link, and `at` is the time when it was added to the list. */
export const AssignmentListItemSchema = v.object({ assignment: v.string(), at: v.number() });
const StoredListItemSchema = v.object({
  version: v.literal(1),
  ...AssignmentListItemSchema.entries,
});
const StoredResultsSchema = v.object({ version: v.literal(1), found: v.array(ResultEntrySchema) });

export interface AssignmentListItem {
  assignment: Assignment;
  at: number;
}

/** Whatever did not fit the small storage is missing until this has resolved. */
export const loadAssignments = () =>
  Promise.all(
    [LIST_PREFIX, KEY_PREFIX, RESULTS_PREFIX].map((prefix) => workStorage().load(prefix)),
  );

function readListItem(key: string): AssignmentListItem | undefined {
  const stored = parseStored(StoredListItemSchema, workStorage().read(key));
  if (!stored) return undefined;
  // An assignment that cannot be read is from a newer release, and is left in storage.
  return unlessRefused(() => ({ assignment: readAssignment(stored.assignment), at: stored.at }));
}

/** Returns the list, the latest first. Like every read in this file, it is reactive. */
export const assignmentList = (): AssignmentListItem[] =>
  workStorage()
    .keys(LIST_PREFIX)
    .flatMap((key) => readListItem(key) ?? [])
    .sort((a, b) => b.at - a.at);

export function addToList(assignment: Assignment, at = Date.now()): void {
  const key = LIST_PREFIX + storageIdOf(assignment);
  if (readListItem(key)) return;
  workStorage().write(key, JSON.stringify({ version: 1, assignment: fragmentOf(assignment), at }));
}

export const removeFromList = (assignment: Assignment) =>
  workStorage().remove(LIST_PREFIX + storageIdOf(assignment));

/** Also deletes its results, and its key unless an assignment with another title shares that key. */
export function deleteAssignment(assignment: Assignment): void {
  removeFromList(assignment);
  deleteResults(assignment);
  const isKeyInUse = assignmentList().some((item) => item.assignment.id === assignment.id);
  if (!isKeyInUse) workStorage().remove(KEY_PREFIX + assignment.id);
}

export const teacherKeyOf = ({ id }: Pick<Assignment, 'id'>) => workStorage().read(KEY_PREFIX + id);

/** Every teacher's key, by its assignment's id. */
export const allTeacherKeys = (): Record<string, string> =>
  Object.fromEntries(
    workStorage()
      .keys(KEY_PREFIX)
      .map((key) => [key.slice(KEY_PREFIX.length), workStorage().read(key) ?? '']),
  );

/** Stores a teacher's key, but only if the assignment's id was made from that key. */
export function storeKeyIfValid(id: string, key?: string | null): void {
  const isValid = key && (idOf(key, 2) === id || idOf(key, 1) === id);
  if (isValid && teacherKeyOf({ id }) !== key) workStorage().write(KEY_PREFIX + id, key);
}

/** Whether a teacher would lose a key or results by closing the tab. */
export const hasUnsavedAssignments = () =>
  [KEY_PREFIX, RESULTS_PREFIX]
    .flatMap((prefix) => workStorage().keys(prefix))
    .some((key) => workStorage().failureAt(key));

/** Returns the reason why an assignment's key could not be stored, if there is one. */
export const failureOfKey = ({ id }: Assignment) => workStorage().failureAt(KEY_PREFIX + id);

/** The stored text of an assignment's results, which stays the same until they change. */
export const resultsTextOf = (assignment: Assignment) =>
  workStorage().read(RESULTS_PREFIX + storageIdOf(assignment));

export const parseResults = (resultsText?: string): ResultEntry[] =>
  parseStored(StoredResultsSchema, resultsText)?.found ?? [];

export function storeResults(assignment: Assignment, entries: ResultEntry[]): void {
  const key = RESULTS_PREFIX + storageIdOf(assignment);
  const storedText = workStorage().read(key);
  if (storedText && !parseStored(StoredResultsSchema, storedText))
    workStorage().write(unreadableKeyOf(key), storedText);
  addToList(assignment);
  workStorage().write(key, JSON.stringify({ version: 1, found: entries }));
}

/** Adds to an assignment's results whatever they do not hold already. */
export function mergeResults(assignment: Assignment, entries: ResultEntry[]): void {
  const stored = parseResults(resultsTextOf(assignment));
  const added = unstoredEntries(entries, stored);
  if (added.length > 0) storeResults(assignment, [...stored, ...added]);
}

export const deleteResults = (assignment: Assignment) =>
  workStorage().remove(RESULTS_PREFIX + storageIdOf(assignment));
