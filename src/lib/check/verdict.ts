/** What a check's report comes to. */
import type { Failure } from './check';
import type { Problem } from './problem';

export type CheckVerdict = 'accepted' | 'wrong-answer' | 'too-slow' | 'crashed';

export function verdictOf({ failure }: { failure?: { kind: string } }): CheckVerdict {
  if (!failure) return 'accepted';
  if (failure.kind === 'time') return 'too-slow';
  if (failure.kind === 'crash') return 'crashed';
  return 'wrong-answer';
}

export const mistakesOf = (problem: Problem, failure?: Failure) =>
  (failure?.mistakes ?? []).flatMap((id) =>
    problem.mistakes.filter((mistake) => mistake.id === id),
  );

/** The moment of the problem's scene at which a failure's mistake first matters. */
export const momentOf = (problem: Problem, failure: Failure) =>
  mistakesOf(problem, failure)[0]?.firstAt(failure.one, failure.got ?? '') ?? { step: 'end' };
