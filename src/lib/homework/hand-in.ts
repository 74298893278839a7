/** A student's work as a file or a code. `docs/progress.md` describes the format. */
import * as v from 'valibot';
import { packText, unpackText } from '../engines/python/packed';
import { Refusal } from '../trace/refusal';
import { checkOf, LIMITS } from './assignment';

export const FORMAT = 'chalktrace-hand-in';
export const MOST_BYTES = 64_000;

const text = (longest: number) => v.pipe(v.string(), v.maxLength(longest));
const HandInSchema = v.object({
  format: v.literal(FORMAT),
  version: v.literal(1),
  /** The keys of its link. */
  assignment: text(2000),
  name: v.pipe(text(LIMITS.name), v.regex(/\S/)),
  /** Made up as the student begins. It tells a second copy from a second student. */
  work: v.pipe(text(40), v.nonEmpty()),
  /** By question, in order: each answer that was judged, and `null` where the hint was taken. */
  answers: v.pipe(
    v.array(v.pipe(v.array(v.nullable(text(LIMITS.answer))), v.maxLength(LIMITS.tries + 1))),
    v.maxLength(LIMITS.questions),
  ),
});
export type HandIn = v.InferOutput<typeof HandInSchema>;

const Versioned = v.object({ format: v.literal(FORMAT), version: v.number() });
const DAMAGED = 'The code is damaged or cut short.';
const TOO_NEW = 'It is from a newer Chalktrace.';

/** Throws a `Refusal`. */
export function readHandIn(json: string): HandIn {
  const { success, output: data } = v.safeParse(v.pipe(v.string(), v.parseJson()), json);
  if (!success) throw new Refusal('It is damaged or cut short.');
  if (!v.is(Versioned, data)) throw new Refusal('It is not a hand-in.');
  if (data.version > 1) throw new Refusal(TOO_NEW);
  const { issues, output } = v.safeParse(HandInSchema, data);
  if (issues) throw new Refusal(`It is damaged, at “${v.getDotPath(issues[0])}”.`);
  return output;
}

export const fileOf = (handIn: HandIn) =>
  `${JSON.stringify(handIn, null, 2).replace(/\[\s+([^[\]]*?)\s+\]/g, (list) => list.replace(/\n\s*/g, ' '))}\n`;

/** It starts with a letter and ends in one or a digit, so a spreadsheet or a mail leaves it alone. */
export function codeOf(handIn: HandIn): string {
  const packed = packText(JSON.stringify(handIn));
  return `CT1.${packed}.${checkOf(packed)}`;
}

/** A code, whole or not. A mail program may have broken it across lines. */
export const CODE = /CT(\d+)\.(?:((?:(?!CT\d+\.)[\w\s-])*)\.([a-z\d]{7})|[\w.-]*)/g;

/** Takes a match of `CODE`. Throws a `Refusal`. */
export function readCode([, version, broken = '', check]: RegExpMatchArray): HandIn {
  const packed = broken.replace(/\s/g, '');
  if (Number(version) > 1) throw new Refusal(TOO_NEW);
  if (check !== checkOf(packed) || packed.length > MOST_BYTES) throw new Refusal(DAMAGED);
  let json: string;
  try {
    json = unpackText(packed, MOST_BYTES);
  } catch {
    throw new Refusal(DAMAGED);
  }
  return readHandIn(json);
}
