/** A student's work as a file. `docs/progress.md` describes the format. */
import * as v from 'valibot';
import { LONGEST_ANSWER } from '../../../quiz/quiz.svelte';
import { InputError } from '../../../base/input-error';
import { LIMITS } from './assignment';

export const FORMAT = 'chalktrace-hand-in';
/** Version 2 has room for longer answers and names, and for `studentId`. */
export const HAND_IN_VERSION = 2;

const text = (longest: number) => v.pipe(v.string(), v.maxLength(longest));
export const HandInSchema = v.object({
  format: v.literal(FORMAT),
  version: v.picklist([1, HAND_IN_VERSION]),
  /** The keys of its link. */
  assignment: text(2000),
  name: v.pipe(text(LIMITS.name), v.regex(/\S/)),
  /** The id by which a course platform knows the student. */
  studentId: v.optional(v.string()),
  /** Made up as the student begins. It tells a second copy from a second student. */
  work: v.pipe(text(40), v.nonEmpty()),
  /** By question, in order: each answer that was judged, and `null` where the hint was taken. */
  answers: v.pipe(
    v.array(v.pipe(v.array(v.nullable(text(LONGEST_ANSWER))), v.maxLength(LIMITS.tries + 1))),
    v.maxLength(LIMITS.questions),
  ),
});
export type HandIn = v.InferOutput<typeof HandInSchema>;

const Versioned = v.object({ format: v.literal(FORMAT), version: v.number() });
export const TOO_NEW = 'It is from a newer Chalktrace.';

/** Throws an `InputError`. */
export function readHandIn(json: string): HandIn {
  const { success, output: data } = v.safeParse(v.pipe(v.string(), v.parseJson()), json);
  if (!success) throw new InputError('It is damaged or cut short.');
  if (!v.is(Versioned, data)) throw new InputError('It is not a hand-in.');
  if (data.version > HAND_IN_VERSION) throw new InputError(TOO_NEW);
  const { issues, output } = v.safeParse(HandInSchema, data);
  if (issues) throw new InputError(`It is damaged, at “${v.getDotPath(issues[0])}”.`);
  return output;
}

export const fileOf = (handIn: HandIn) =>
  `${JSON.stringify(handIn, null, 2).replace(/\[\s+([^[\]]*?)\s+\]/g, (list) => list.replace(/\n\s*/g, ' '))}\n`;
