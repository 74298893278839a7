/** A hand-in as a code to paste. `docs/progress.md` describes the format. */
import { packText, unpackText } from '../../../base/packed-text';
import { InputError } from '../../../base/input-error';
import { checksumOf } from './assignment';
import { readHandIn, TOO_NEW, type HandIn } from './hand-in';

/** There is room for every answer to be as long as it may, with each character escaped. */
const MOST_BYTES = 200_000;
const DAMAGED = 'The code is damaged or cut short.';

/**
 * These characters are written as X0, X1 and X2. A letter therefore follows an X only in a code's
 * start marker, XA, and its end marker, XZ.
 */
const ESCAPED_CHARACTERS = 'X-_';

/** A code has only letters and digits, so no emoticon filter, link finder or Markdown alters it. */
export function codeOf(handIn: HandIn): string {
  const packed = packText(JSON.stringify(handIn));
  const body = packed.replace(/[X_-]/g, (character) => `X${ESCAPED_CHARACTERS.indexOf(character)}`);
  return `CT2XA${body}XZ${checksumOf(body)}`;
}

/**
 * Matches the start of a code. The body of a version 1 code can end in CT1 by chance, so a CT1
 * followed only by a full stop and a checksum is not a start.
 */
const START = /CT1\.(?![a-z\d]{7}(?![\w-]))|CT(\d\d?)XA/g;

/** The body and checksum of a code. A mail program may have put a line break anywhere in them. */
const REST_OF_VERSION_1 = /([\w\s-]*)\.((?:\s*[a-z\d]){7})/y;
const REST_OF_VERSION_2 = /((?:(?!CT\d\d?XA)[A-Za-z\d\s])*?)X\s*Z((?:\s*[a-z\d]){7})/y;

/** A code in a text, from `at` up to `end`. A damaged code is taken to end with its start marker. */
export type CodeMatch = { at: number; end: number } & ({ handIn: HandIn } | { problem: string });

function unpack(packed: string): string {
  try {
    return unpackText(packed, MOST_BYTES);
  } catch {
    throw new InputError(DAMAGED);
  }
}

/** Returns `undefined` for text that only looks like the start of a code, as in "PROJECT1.json". */
function readCodeAt(text: string, start: RegExpExecArray): CodeMatch | undefined {
  const at = start.index;
  const version = Number(start[1] ?? 1);
  const pattern = version === 1 ? REST_OF_VERSION_1 : REST_OF_VERSION_2;
  const afterStart = at + start[0].length;
  pattern.lastIndex = afterStart;
  const rest = pattern.exec(text) ?? [''];
  const [body, checksum] = rest.slice(1).map((part) => part.replace(/\s/g, ''));
  if (version > 2 || !checksum || checksum !== checksumOf(body)) {
    const isInsideWord = /[\p{L}\d]/u.test(text[at - 1] ?? '');
    if (isInsideWord) return undefined;
    return { at, end: afterStart, problem: version > 2 ? TOO_NEW : DAMAGED };
  }
  const end = afterStart + rest[0].length;
  const packed =
    version === 1
      ? body
      : body.replace(/X([012])/g, (_, digit) => ESCAPED_CHARACTERS[Number(digit)]);
  try {
    return { at, end, handIn: readHandIn(unpack(packed)) };
  } catch (error) {
    if (error instanceof InputError) return { at, end, problem: error.message };
    throw error;
  }
}

/** Every code in a text, whole or not, in order. */
export function* codesIn(text: string): Generator<CodeMatch> {
  let end = 0;
  for (const start of text.matchAll(START)) {
    if (start.index < end) continue;
    const code = readCodeAt(text, start);
    if (!code) continue;
    end = code.end;
    yield code;
  }
}
