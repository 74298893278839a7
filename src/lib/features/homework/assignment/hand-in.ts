/** A student's work as a file. `docs/progress.md` describes the format. */
import * as v from 'valibot';
import { LONGEST_ANSWER } from '../../../quiz/quiz.svelte';
import { InputError } from '../../../base/input-error';
import { LIMITS } from './assignment';

export const HAND_IN_FORMAT = 'chalktrace-hand-in';
/** Version 2 has room for longer answers and names, and for `studentId`. */
export const HAND_IN_VERSION = 2;

const limitedString = (longest: number) => v.pipe(v.string(), v.maxLength(longest));
export const HandInSchema = v.object({
  format: v.literal(HAND_IN_FORMAT),
  version: v.picklist([1, HAND_IN_VERSION]),
  /** The fragment of the assignment's link. */
  assignment: limitedString(2000 + LIMITS.problem),
  name: v.pipe(limitedString(LIMITS.name), v.regex(/\S/)),
  /** The id by which a course platform knows the student. */
  studentId: v.optional(v.string()),
  /** A random id of the attempt. It tells a second copy from a second student of the same name. */
  work: v.pipe(limitedString(40), v.nonEmpty()),
  /**
   * For each question, the answers that were judged, in order, with `null` where the hint was
   * taken.
   */
  answers: v.pipe(
    v.array(
      v.pipe(v.array(v.nullable(limitedString(LONGEST_ANSWER))), v.maxLength(LIMITS.tries + 1)),
    ),
    v.maxLength(LIMITS.questions),
  ),
});
export type HandIn = v.InferOutput<typeof HandInSchema>;

const AnyVersionSchema = v.object({ format: v.literal(HAND_IN_FORMAT), version: v.number() });
export const TOO_NEW = 'It is from a newer Chalktrace.';

/** Throws an `InputError`. */
export function readHandIn(json: string): HandIn {
  const { success, output: data } = v.safeParse(v.pipe(v.string(), v.parseJson()), json);
  if (!success) throw new InputError('It is damaged or cut short.');
  if (!v.is(AnyVersionSchema, data)) throw new InputError('It is not a hand-in.');
  if (data.version > HAND_IN_VERSION) throw new InputError(TOO_NEW);
  const { issues, output } = v.safeParse(HandInSchema, data);
  if (issues) throw new InputError(`It is damaged, at “${v.getDotPath(issues[0])}”.`);
  return output;
}

/** The text of a hand-in's file: indented JSON, with the answers to each question on one line. */
export function fileTextOf(handIn: HandIn): string {
  const json = JSON.stringify(handIn, null, 2);
  const innermostArray = /\[\s+([^[\]]*?)\s+\]/g;
  return `${json.replace(innermostArray, (array) => array.replace(/\n\s*/g, ' '))}\n`;
}
