/** What a solution's answers over many cases say about it. */
import type { Problem } from './problem';

export interface Diagnosis {
  /** The ids of the mistakes that the answers fit. */
  mistakes: string[];
  /** The answers are all the same, or each belongs to the case before. */
  pattern?: 'constant' | 'late';
  /** There were enough answers to compare, and they fit no mistake. */
  fitsNone?: boolean;
}

/** Fewer answers than this share of the telling cases could fit a mistake by chance. */
const LEAST_SHARE = 0.4;

export const mistakesIn = ({ mistakes }: Problem, cases: string[], answers: string[]) =>
  mistakes.filter(({ fits }) => fits(cases.slice(0, answers.length), answers)).map(({ id }) => id);

function patternIn(problem: Problem, answers: string[]): Diagnosis['pattern'] {
  if (answers.length < problem.telling.length) return undefined;
  if (new Set(answers).size === 1) return 'constant';
  const expected = problem.answersTo(problem.telling);
  const isLate = answers.slice(1).every((answer, at) => problem.isRight(answer, expected[at]));
  return isLate ? 'late' : undefined;
}

/** `got` is the answer to the failing case, and `answers` are those to the first of the telling cases. */
export function diagnose(
  problem: Problem,
  failingCase: string,
  got: string,
  answers: string[],
): Diagnosis {
  if (answers.length < LEAST_SHARE * problem.telling.length) return { mistakes: [] };
  const mistakes = mistakesIn(problem, [failingCase, ...problem.telling], [got, ...answers]);
  const pattern = patternIn(problem, answers);
  const isConstantSoFar = !pattern && new Set([got, ...answers]).size === 1;
  if (isConstantSoFar) return { mistakes: [] };
  return { mistakes, pattern, fitsNone: mistakes.length === 0 };
}
