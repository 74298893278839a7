/** What a check's report comes to. */
import type { Failure, Report } from './check';
import type { Problem } from './problem';

export type Verdict = 'accepted' | 'wrong-answer' | 'too-slow' | 'crashed';

export function verdictOf({ failure }: Report): Verdict {
  if (!failure) return 'accepted';
  return failure.kind === 'time'
    ? 'too-slow'
    : failure.kind === 'crash'
      ? 'crashed'
      : 'wrong-answer';
}

export const mistakesOf = (problem: Problem, failure?: Failure) =>
  (failure?.mistakes ?? []).flatMap((id) => problem.mistakes.filter((one) => one.id === id));

/** Where on the problem's scene it matters. */
export const momentOf = (problem: Problem, failure: Failure) =>
  mistakesOf(problem, failure)[0]?.firstAt(failure.one, failure.got ?? '') ?? { step: 'end' };
