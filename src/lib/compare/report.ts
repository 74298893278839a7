/** What a comparison found, as plain data. */
import { fingerprint } from '../base/text';
import type { Failed, Obstacle, Verdicts } from './judge';
import type { Batch } from './plan';

export interface CompareFailure {
  kind: Exclude<Failed['kind'], 'right-crash'>;
  input: string;
  got: string;
  /** It is missing if the right program cannot manage the input. */
  expected?: string;
  /** How my program crashed. */
  detail?: string;
  /** For a run that was too slow: when it was stopped, if that is known. */
  seconds?: number;
  /** The line of its crash or its overflow, or at which it was stopped. */
  line?: number;
  /** The line at which the right program itself overflows on this input. */
  rightOverflowLine?: number;
  /** Shrinking was cut short, so a smaller input may fail too. */
  mayBeSmaller?: boolean;
  /** The input has several cases, and passes if any of them is left out. */
  needsSeveralCases?: boolean;
}

export interface Coverage {
  /** How many inputs passed with the two answers compared, and how many with mine run alone. */
  compared: number;
  alone: number;
  /** Among those compared: the largest value of each size and single number, and the most items. */
  extents: Record<string, string>;
  mostItems: number;
  /** How many of the largest inputs mine ran to its end on, and its longest run on one. */
  largest: number;
  slowestMs: number;
  /** Some of those had no right answer to be compared with. */
  areLargestAlone?: boolean;
  myObstacle?: Obstacle;
  rightObstacle?: Obstacle;
}

export interface CompareReport {
  coverage: Coverage;
  failure?: CompareFailure;
  /** A checking function judged the answers that differ. */
  hasChecker: boolean;
  /** What came of the input that was tried first. */
  earlier?: 'passed' | 'failed' | 'outside';
}

export const emptyCoverage = (): Coverage => ({
  compared: 0,
  alone: 0,
  extents: {},
  mostItems: 0,
  largest: 0,
  slowestMs: 0,
});

/** `seen` has the texts of the inputs that have been counted. */
export function addVerdicts(
  coverage: Coverage,
  seen: Set<string>,
  { stage }: Batch,
  verdicts: Verdicts,
): void {
  coverage.myObstacle ??= verdicts.myObstacle;
  coverage.rightObstacle ??= verdicts.rightObstacle;
  for (const { input, myMs, rightMs } of verdicts.done) {
    if (stage === 'largest') {
      coverage.largest += 1;
      coverage.slowestMs = Math.max(coverage.slowestMs, myMs);
      coverage.areLargestAlone ||= rightMs === undefined;
    }
    const name = fingerprint(input.text);
    if (seen.has(name)) continue;
    seen.add(name);
    coverage[rightMs === undefined ? 'alone' : 'compared'] += 1;
    if (rightMs === undefined) continue;
    coverage.mostItems = Math.max(coverage.mostItems, input.size[0]);
    for (const [key, extent] of Object.entries(input.extents))
      if (!Object.hasOwn(coverage.extents, key) || extent > BigInt(coverage.extents[key]))
        coverage.extents[key] = `${extent}`;
  }
}
