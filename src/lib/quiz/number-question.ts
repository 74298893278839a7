import { quote } from '../trace/refusal';
import { plain } from '../trace/text';
import { diagnose, type Mistake, type Question, type Verdict, type Wording } from './question';

const LONGEST_ANSWER = 400;
const DECIMAL = String.raw`(?:\d+(?:\.\d*)?|\.\d+)(?:e-?\d+)?`;
const NUMBER = new RegExp(String.raw`^([-+])?(?:(\d+) )?(${DECIMAL})(?:/(${DECIMAL}))?(%)?$`, 'i');

function valueOf(text: string): number {
  const [, sign, whole, top, bottom, percent] = text.match(NUMBER) ?? [];
  if (whole && !bottom) return NaN;
  const size = Number(whole ?? 0) + Number(top) / Number(bottom ?? 1);
  return (sign === '-' ? -size : size) / (percent ? 100 : 1);
}

/**
 * What a typed number can mean: `2/5`, `0.4`, `0,4`, `40%`, `2 2/3`, `½`. Empty if it is none.
 * `1,234` has two meanings, a thousand times apart, so trying both gives nothing away.
 */
export function readNumber(typed: string): number[] {
  if (typed.length > LONGEST_ANSWER) return [];
  const text = plain(typed.replace(/[¼-¾⅐-⅞]/g, ' $&').normalize('NFKC'))
    .replace(/[⁄÷]/g, '/')
    .replace(/\s+/g, ' ')
    .replace(/^ ?[=≈~]|(moves?|coins?)\.? ?$/gi, '')
    .replace(/ ?([/%]) ?/g, '$1')
    .trim();
  const ungrouped = /^0/.test(text) ? text : text.replace(/(?<=\d)[, ](?=\d{3}(?!\d))/g, '');
  return [...new Set([text.replaceAll(',', '.'), ungrouped].map(valueOf))].filter(Number.isFinite);
}

const PRECISIONS = {
  whole: { note: 'A whole number.', slack: () => 0 },
  hundredths: { note: 'A fraction, or a decimal within 0.01.', slack: () => 0.01 },
  probability: {
    note: 'A fraction, or a decimal or percentage right to two significant digits.',
    slack: (value: number) => (value > 0 ? 10 ** Math.ceil(Math.log10(value) - 2) / 2 : 0),
  },
};
export type Precision = keyof typeof PRECISIONS;

const ROUNDING = 1e-9;

export function judgeNumber(
  answer: string,
  right: number,
  precision: Precision,
  mistakes: Mistake<number>[] = [],
): Verdict {
  const meanings = readNumber(answer);
  const { note, slack } = PRECISIONS[precision];
  if (meanings.length === 0) {
    const cause = answer.trim() ? `${quote(answer)} is not a number.` : 'Type an answer first.';
    return { outcome: 'unreadable', message: `${cause} ${note}` };
  }
  const isWithin = (target: number, gap: number) =>
    meanings.some((meaning) => Math.abs(meaning - target) <= gap + ROUNDING);
  const isNear = (target: number) => isWithin(target, slack(target));
  return isNear(right) ? { outcome: 'right' } : diagnose(mistakes, isNear);
}

export function numberQuestion(
  wording: Wording,
  right: number,
  precision: Precision,
  /** Called only when there is an answer to judge. */
  mistakes: () => Mistake<number>[] = () => [],
): Question {
  return {
    ...wording,
    form: { kind: 'text', note: PRECISIONS[precision].note },
    solution: String(right),
    judge: (answer) => judgeNumber(answer, right, precision, mistakes()),
  };
}
