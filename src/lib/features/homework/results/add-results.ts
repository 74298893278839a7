/** Stores dropped or pasted entries with the results of their assignments. */
import { group } from 'd3-array';
import { grouped } from '../../../base/numbers';
import { InputError, unlessRefused } from '../../../base/input-error';
import { fragmentOf, identityOf, withoutProblem, type Assignment } from '../assignment/assignment';
import type { QuestionBank } from '../assignment/question-bank';
import {
  countOfHandIns,
  MOST_HAND_INS,
  unstoredEntries,
  type ResultEntry,
} from '../teacher/result-entry';
import {
  parseResults,
  storeResults,
  mergeResults,
  resultsTextOf,
} from '../teacher/stored-assignments';

interface AssignmentEntries {
  assignment: Assignment;
  entries: ResultEntry[];
}

/** Groups the hand-ins that can be marked by their assignment, the largest group first. */
function groupByAssignment(entries: ResultEntry[], bank: QuestionBank): AssignmentEntries[] {
  const byFragment = group(entries, (entry) => ('handIn' in entry ? entry.handIn.assignment : ''));
  const markable: AssignmentEntries[] = [];
  for (const [fragment, entriesOfLink] of byFragment) {
    const assignment = unlessRefused(() => bank.readDrawableAssignment(fragment));
    if (assignment) markable.push({ assignment, entries: entriesOfLink });
  }
  // Links that are written differently may name the same assignment.
  const byIdentity = group(markable, ({ assignment }) => identityOf(assignment));
  return [...byIdentity.values()]
    .map((links) => ({
      assignment: links[0].assignment,
      entries: links.flatMap((link) => link.entries),
    }))
    .sort((a, b) => b.entries.length - a.entries.length);
}

/** A package leaves the problem out of a code that has no room for it. */
function withProblemOf(current: Assignment, entries: ResultEntry[]): ResultEntry[] {
  const assignment = fragmentOf(current);
  const shortLink = withoutProblem(assignment);
  return entries.map((entry) =>
    'handIn' in entry && entry.handIn.assignment === shortLink
      ? { ...entry, handIn: { ...entry.handIn, assignment } }
      : entry,
  );
}

export interface ResultsToAdd {
  entries: ResultEntry[];
  /** The assignment that is being marked. It defaults to the one with the most hand-ins. */
  current?: Assignment;
  /**
   * Only entries from files are checked for duplicates, as the rows of every paste have the same
   * numbers.
   */
  isFromFiles: boolean;
}

/**
 * Stores every entry with the assignment that is being marked. A hand-in for another assignment is
 * also stored with that one. If no assignment is named or found, nothing is stored and none is
 * returned. Throws an `InputError` if there would be too many hand-ins.
 */
export function addResults(toAdd: ResultsToAdd, bank: QuestionBank) {
  const { current, isFromFiles } = toAdd;
  const entries = current ? withProblemOf(current, toAdd.entries) : toAdd.entries;
  const groups = groupByAssignment(entries, bank);
  const assignment: Assignment | undefined = current ?? groups[0]?.assignment;
  const stored = assignment ? parseResults(resultsTextOf(assignment)) : [];
  const added = isFromFiles ? unstoredEntries(entries, stored) : entries;
  if (countOfHandIns(stored) + countOfHandIns(added) > MOST_HAND_INS)
    throw new InputError(
      `That would be over the limit of ${grouped(MOST_HAND_INS)} hand-ins, so none of it was added.`,
    );
  if (!assignment) return { duplicateCount: 0 };
  storeResults(assignment, [...stored, ...added]);
  for (const other of groups) {
    if (identityOf(other.assignment) !== identityOf(assignment))
      mergeResults(other.assignment, other.entries);
  }
  return { assignment, duplicateCount: entries.length - added.length };
}
