/** Whether two outputs give the same answer. */
import { wordsOf } from '../base/text';

const TOLERANCE = 1e-6;
const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
const WHOLE_NUMBER = /^[-+]?\d+$/;

const FRACTION = /^(-?\d+)\/(0*[1-9]\d*)$/;
const SCALE = 10n ** 12n;

/** An exact fraction as a decimal, where the other program prints a decimal. */
function likeOther(word: string, other: string): string {
  const [, top, bottom] = word.match(FRACTION) ?? [];
  if (!top || !NUMBER.test(other) || WHOLE_NUMBER.test(other)) return word;
  return `${(BigInt(top) * SCALE) / BigInt(bottom)}e-12`;
}

/** If the right program prints a whole number, then a large answer has no more room than a small one. */
function isSameWord(gotWord: string, expectedWord: string): boolean {
  if (gotWord === expectedWord) return true;
  const got = likeOther(gotWord, expectedWord);
  const expected = likeOther(expectedWord, gotWord);
  if (!NUMBER.test(got) || !NUMBER.test(expected)) return false;
  const gap = Math.abs(Number(got) - Number(expected));
  if (WHOLE_NUMBER.test(expected)) return !WHOLE_NUMBER.test(got) && gap <= TOLERANCE;
  return gap <= TOLERANCE * Math.max(1, Math.abs(Number(expected)));
}

/** The index of the first word that differs, or `undefined` if none does. */
export function firstDifference(output: string, expectedOutput: string): number | undefined {
  const got = wordsOf(output);
  const expected = wordsOf(expectedOutput);
  const at = expected.findIndex((word, index) => !isSameWord(got[index] ?? '', word));
  if (at >= 0) return at;
  return got.length > expected.length ? expected.length : undefined;
}
