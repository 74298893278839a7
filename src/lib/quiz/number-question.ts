import { range } from '../base/numbers';
import { quote } from '../base/input-error';
import { diagnose, type Mistake, type Question, type Verdict, type Wording } from './question';
import { readNumber } from './read-number';

/** `digits` are decimal places for `hundredths`, and significant digits for `probability`. */
const PRECISIONS = {
  whole: { note: () => 'A whole number.', tolerance: () => 0, round: Math.round },
  hundredths: {
    note: (digits: number) => `A fraction, or a decimal within ${(10 ** -digits).toFixed(digits)}.`,
    tolerance: (_: number, digits: number) => 10 ** -digits,
    round: (value: number, digits: number) => Number(value.toFixed(digits)),
  },
  probability: {
    note: (digits: number) =>
      `A fraction, or a decimal or percentage right to ${digits} significant digits.`,
    tolerance: (value: number, digits: number) =>
      value > 0 ? 10 ** Math.ceil(Math.log10(value) - digits) / 2 : 0,
    round: (value: number, digits: number) => Number(value.toPrecision(digits)),
  },
};
export type Precision = keyof typeof PRECISIONS;

const USUAL_DIGITS = 2;
const MOST_DIGITS = 10;
/** The error that floating-point arithmetic may leave in an answer. */
const FLOAT_ERROR = 1e-11;

/** The fewest digits that tell the right answer from every usual mistake that differs from it. */
export function digitsFor(
  right: number,
  precision: Precision,
  mistakes: Mistake<number>[],
): number {
  const { tolerance } = PRECISIONS[precision];
  const distinctMistakes = mistakes.filter(
    ({ gives }) => Math.abs(gives - right) > 10 * FLOAT_ERROR,
  );
  const tellsApart = (digits: number) =>
    distinctMistakes.every(
      ({ gives }) =>
        Math.abs(gives - right) >
        tolerance(right, digits) + tolerance(gives, digits) + 2 * FLOAT_ERROR,
    );
  return range(USUAL_DIGITS, MOST_DIGITS).find(tellsApart) ?? MOST_DIGITS;
}

export const noteOn = (precision: Precision, digits: number) => PRECISIONS[precision].note(digits);

export function judgeNumber(
  answer: string,
  right: number,
  precision: Precision,
  mistakes: Mistake<number>[] = [],
): Verdict {
  const meanings = readNumber(answer);
  const { tolerance, round } = PRECISIONS[precision];
  const digits = digitsFor(right, precision, mistakes);
  const unreadable = (cause: string): Verdict => ({
    outcome: 'unreadable',
    message: `${cause} ${noteOn(precision, digits)}`,
  });
  if (meanings.length === 0) {
    return unreadable(
      answer.trim() ? `${quote(answer)} is not a number.` : 'Type an answer first.',
    );
  }
  const isNear = (target: number) =>
    meanings.some(
      (meaning) => Math.abs(meaning - target) <= tolerance(target, digits) + FLOAT_ERROR,
    );
  if (isNear(right)) return { outcome: 'right' };

  const isRoughly = (target: number) =>
    range(USUAL_DIGITS, digits - 1).some((fewer) => meanings.includes(round(target, fewer)));
  if (isRoughly(right)) return unreadable('That has too few digits to judge.');
  return diagnose(mistakes, (gives) => isNear(gives) || isRoughly(gives));
}

export function numberQuestion(
  wording: Wording,
  right: number,
  precision: Precision,
  /** For a whole number, this is called only when there is an answer to judge. */
  mistakes: () => Mistake<number>[] = () => [],
): Question {
  const digits = digitsFor(right, precision, precision === 'whole' ? [] : mistakes());
  return {
    ...wording,
    form: { kind: 'text', note: noteOn(precision, digits) },
    solution: String(right),
    judge: (answer) => judgeNumber(answer, right, precision, mistakes()),
  };
}
