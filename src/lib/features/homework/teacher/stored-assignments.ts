/** A teacher's assignments in this browser, with their keys and their results. */
import * as v from 'valibot';
import { parseStored, unreadableKeyOf, workStorage } from '../../../base/storage';
import { unlessRefused } from '../../../base/input-error';
import {
  idOf,
  keysFor,
  readAssignment,
  storageIdOf,
  type Assignment,
} from '../assignment/assignment';
import { FoundSchema, newAmong, type Found } from './found';

const LIST_PREFIX = 'chalktrace:assignment:';
const KEY_PREFIX = 'chalktrace:assignment-key:';
const RESULTS_PREFIX = 'chalktrace:results:';

/** `assignment` is the keys of its link, and `at` when it was first listed. */
export const ListedSchema = v.object({ assignment: v.string(), at: v.number() });
const StoredListing = v.object({ version: v.literal(1), ...ListedSchema.entries });
const StoredResults = v.object({ version: v.literal(1), found: v.array(FoundSchema) });

export interface Listed {
  assignment: Assignment;
  at: number;
}

/** Until this is done, whatever did not fit the small storage is missing. */
export const loadAssignments = () =>
  Promise.all([LIST_PREFIX, KEY_PREFIX, RESULTS_PREFIX].map((one) => workStorage().load(one)));

function listedAt(key: string): Listed | undefined {
  const stored = parseStored(StoredListing, workStorage().read(key));
  // One that is refused is from a newer release, and is left as it is.
  return (
    stored &&
    unlessRefused(() => ({ assignment: readAssignment(stored.assignment), at: stored.at }))
  );
}

/** The latest first. Reactive, as all that reads here is. */
export const listedAssignments = (): Listed[] =>
  workStorage()
    .keys(LIST_PREFIX)
    .flatMap((key) => listedAt(key) ?? [])
    .sort((one, other) => other.at - one.at);

export function list(assignment: Assignment, at = Date.now()): void {
  const key = LIST_PREFIX + storageIdOf(assignment);
  if (listedAt(key)) return;
  workStorage().write(key, JSON.stringify({ version: 1, assignment: keysFor(assignment), at }));
}

export const unlist = (assignment: Assignment) =>
  workStorage().remove(LIST_PREFIX + storageIdOf(assignment));

/** With its results, and with its key unless another title has that too. */
export function deleteAssignment(assignment: Assignment): void {
  unlist(assignment);
  deleteResults(assignment);
  const isKeyInUse = listedAssignments().some((one) => one.assignment.id === assignment.id);
  if (!isKeyInUse) workStorage().remove(KEY_PREFIX + assignment.id);
}

export const keyTo = ({ id }: Pick<Assignment, 'id'>) => workStorage().read(KEY_PREFIX + id);

/** Every teacher's key, by its assignment's id. */
export const allKeys = (): Record<string, string> =>
  Object.fromEntries(
    workStorage()
      .keys(KEY_PREFIX)
      .map((key) => [key.slice(KEY_PREFIX.length), workStorage().read(key) ?? '']),
  );

/** Keeps a key, if it is the one that this id was made from. */
export function offerKey(id: string, key?: string | null): void {
  const fits = key && (idOf(key, 2) === id || idOf(key, 1) === id);
  if (fits && keyTo({ id }) !== key) workStorage().write(KEY_PREFIX + id, key);
}

/** Whether a teacher would lose a key or results by closing the tab. */
export const hasUnsavedAssignments = () =>
  [KEY_PREFIX, RESULTS_PREFIX]
    .flatMap((prefix) => workStorage().keys(prefix))
    .some((key) => workStorage().failureAt(key));

/** Why an assignment's key is not stored, if it is not. */
export const failureOfKey = ({ id }: Assignment) => workStorage().failureAt(KEY_PREFIX + id);

/** The stored text of an assignment's results, which stays the same until they change. */
export const resultsTextOf = (assignment: Assignment) =>
  workStorage().read(RESULTS_PREFIX + storageIdOf(assignment));

export const foundIn = (resultsText?: string): Found[] =>
  parseStored(StoredResults, resultsText)?.found ?? [];

export function keepResults(assignment: Assignment, found: Found[]): void {
  const key = RESULTS_PREFIX + storageIdOf(assignment);
  const before = workStorage().read(key);
  if (before && !parseStored(StoredResults, before))
    workStorage().write(unreadableKeyOf(key), before);
  list(assignment);
  workStorage().write(key, JSON.stringify({ version: 1, found }));
}

/** Adds to an assignment's results whatever they do not hold already. */
export function mergeResults(assignment: Assignment, more: Found[]): void {
  const known = foundIn(resultsTextOf(assignment));
  const added = newAmong(more, known);
  if (added.length > 0) keepResults(assignment, [...known, ...added]);
}

export const deleteResults = (assignment: Assignment) =>
  workStorage().remove(RESULTS_PREFIX + storageIdOf(assignment));
