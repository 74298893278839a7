/** A hand-in as a code to paste. `docs/progress.md` describes the format. */
import { packText, unpackText } from '../../../base/packed-text';
import { InputError } from '../../../base/input-error';
import { checkOf } from './assignment';
import { readHandIn, TOO_NEW, type HandIn } from './hand-in';

/** Room for every try at every question to be as long as it may, with each character escaped. */
const MOST_BYTES = 200_000;
const DAMAGED = 'The code is damaged or cut short.';

/** Written as X0, X1 and X2. So only a code's start, XA, and its end, XZ, have a letter after an X. */
const ESCAPED = 'X-_';

/** Letters and digits only, which no emoticon filter, link finder or Markdown alters. */
export function codeOf(handIn: HandIn): string {
  const packed = packText(JSON.stringify(handIn));
  const body = packed.replace(/[X_-]/g, (mark) => `X${ESCAPED.indexOf(mark)}`);
  return `CT2XA${body}XZ${checkOf(body)}`;
}

/** By chance, the body of a version 1 code can end in CT1, just before its full stop and check. */
const START = /CT1\.(?![a-z\d]{7}(?![\w-]))|CT(\d\d?)XA/g;

/** What follows a start. A mail program may have broken it across lines anywhere. */
const REST_OF_VERSION_1 = /([\w\s-]*)\.((?:\s*[a-z\d]){7})/y;
const REST_OF_VERSION_2 = /((?:(?!CT\d\d?XA)[A-Za-z\d\s])*?)X\s*Z((?:\s*[a-z\d]){7})/y;

/** A code in a text, from `at` up to `end`. One that cannot be read ends where its start does. */
export type CodeFound = { at: number; end: number } & ({ handIn: HandIn } | { problem: string });

function unpack(packed: string): string {
  try {
    return unpackText(packed, MOST_BYTES);
  } catch {
    throw new InputError(DAMAGED);
  }
}

/** Nothing, if this only looks like a start, as in "PROJECT1.json". */
function readFrom(text: string, start: RegExpExecArray): CodeFound | undefined {
  const at = start.index;
  const version = Number(start[1] ?? 1);
  const pattern = version === 1 ? REST_OF_VERSION_1 : REST_OF_VERSION_2;
  const afterStart = at + start[0].length;
  pattern.lastIndex = afterStart;
  const rest = pattern.exec(text) ?? [''];
  const [body, check] = rest.slice(1).map((part) => part.replace(/\s/g, ''));
  if (version > 2 || !check || check !== checkOf(body)) {
    const isInsideWord = /[\p{L}\d]/u.test(text[at - 1] ?? '');
    return isInsideWord
      ? undefined
      : { at, end: afterStart, problem: version > 2 ? TOO_NEW : DAMAGED };
  }
  const end = afterStart + rest[0].length;
  const packed =
    version === 1 ? body : body.replace(/X([012])/g, (_, digit) => ESCAPED[Number(digit)]);
  try {
    return { at, end, handIn: readHandIn(unpack(packed)) };
  } catch (error) {
    if (error instanceof InputError) return { at, end, problem: error.message };
    throw error;
  }
}

/** Every code in a text, whole or not, in order. */
export function* codesIn(text: string): Generator<CodeFound> {
  let end = 0;
  for (const start of text.matchAll(START)) {
    const code = start.index < end ? undefined : readFrom(text, start);
    if (!code) continue;
    end = code.end;
    yield code;
  }
}
