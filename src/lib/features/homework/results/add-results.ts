/** Files what a teacher has dropped or pasted under the assignments that it is for. */
import { group } from 'd3-array';
import { grouped } from '../../../base/numbers';
import { InputError, unlessRefused } from '../../../base/input-error';
import { identityOf, readAssignment, type Assignment } from '../assignment/assignment';
import type { QuestionBank } from '../assignment/question-bank';
import { countOfHandIns, MOST_HAND_INS, newAmong, type Found } from '../teacher/found';
import { foundIn, keepResults, mergeResults, resultsTextOf } from '../teacher/stored-assignments';

/** The hand-ins for each assignment that can be marked, the commonest first. */
function byAssignment(
  found: Found[],
  bank: QuestionBank,
): { assignment: Assignment; found: Found[] }[] {
  const byKeys = group(found, (one) => ('handIn' in one ? one.handIn.assignment : ''));
  const markable = (keys: string) =>
    unlessRefused(() => {
      const assignment = readAssignment(keys);
      bank.questionsFor(assignment, '');
      return assignment;
    });
  const readable = [...byKeys].flatMap(([keys, own]) => {
    const assignment = markable(keys);
    return assignment ? { assignment, found: own } : [];
  });
  return [...group(readable, ({ assignment }) => identityOf(assignment)).values()]
    .map((alike) => ({ assignment: alike[0].assignment, found: alike.flatMap((one) => one.found) }))
    .sort((one, other) => other.found.length - one.found.length);
}

export interface Addition {
  found: Found[];
  /** The assignment that is being marked. Without one, it is the commonest. */
  shown?: Assignment;
  /** Rows of two pastes have the same numbers, so only a file's can be known for ones seen before. */
  isFromFiles: boolean;
}

/**
 * All goes to the assignment that is being marked, and a hand-in for another goes to that one too.
 * Gives no assignment if none is named, and then keeps nothing. Throws an `InputError`.
 */
export function addResults({ found, shown, isFromFiles }: Addition, bank: QuestionBank) {
  const groups = byAssignment(found, bank);
  const assignment: Assignment | undefined = shown ?? groups[0]?.assignment;
  const known = assignment ? foundIn(resultsTextOf(assignment)) : [];
  const added = isFromFiles ? newAmong(found, known) : found;
  if (countOfHandIns(known) + countOfHandIns(added) > MOST_HAND_INS)
    throw new InputError(
      `That would be over the limit of ${grouped(MOST_HAND_INS)} hand-ins, so none of it was added.`,
    );
  if (!assignment) return { repeated: 0 };
  keepResults(assignment, [...known, ...added]);
  for (const other of groups) {
    if (identityOf(other.assignment) !== identityOf(assignment))
      mergeResults(other.assignment, other.found);
  }
  return { assignment, repeated: found.length - added.length };
}
