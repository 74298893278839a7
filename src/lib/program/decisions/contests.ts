/** A contest is a test of a candidate against the best so far, as in `if (x < best) best = x`. */
import type { Site } from '../log/site';
import type { Run } from '../replay/run';
import type { Clause } from './conditions';
import { bareText, type Span } from './statement';

export interface Contest {
  /** The sides of the comparison. */
  best: Span;
  candidate: Span;
  /** Whether the clause came out as if the candidate were the larger. */
  isCandidateLarger: boolean;
}

/** The contest that a clause is, if it compares the value of a statement with that one's target. */
export function contestIn(run: Run, clause: Clause, statement: Site): Contest | undefined {
  const { comparison, sides, holds } = clause;
  if (!comparison || !/[<>]/.test(comparison) || statement.operator) return undefined;
  const texts = sides.map((side) => bareText(run, side));
  const best = texts.indexOf(bareText(run, statement.target));
  if (best < 0 || texts[1 - best] !== bareText(run, statement.span)) return undefined;
  const isLeftLarger = comparison.startsWith('>') === holds;
  return {
    best: sides[best],
    candidate: sides[1 - best],
    isCandidateLarger: isLeftLarger === (best === 1),
  };
}
