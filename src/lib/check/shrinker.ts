/**
 * From a failure to the smallest one like it. What counts as smaller is for its caller to say.
 * fast-check does not serve here: it shrinks only what it has drawn itself, and one run at a time.
 */
import { range } from '../base/numbers';
import type { Attempt } from './search';

export interface ShrinkRules<Candidate, Failed> {
  /** How many candidates are tried at a time. */
  width: number;
  mostRuns: number;
  mostMs: number;
  /** Finds the first candidate that fails as `best` does. Any other counts as passed. */
  try(candidates: Candidate[], best: Failed): Promise<Attempt<Failed>>;
}

export class Shrinker<Candidate, Failed> {
  #runs = 0;
  #ms = 0;

  constructor(
    public best: Failed,
    private readonly rules: ShrinkRules<Candidate, Failed>,
  ) {}

  /** Once its runs or its time are spent, nothing more is tried. */
  get isSpent(): boolean {
    return this.#runs >= this.rules.mostRuns || this.#ms > this.rules.mostMs;
  }

  /** Moves to the first candidate that fails, and gives its index. */
  async moveToFirst(candidates: Iterable<Candidate>): Promise<number | undefined> {
    const iterator = candidates[Symbol.iterator]();
    for (let tried = 0; !this.isSpent; tried += this.rules.width) {
      const some: Candidate[] = [];
      while (some.length < this.rules.width) {
        const { done, value } = iterator.next();
        if (done) break;
        some.push(value);
      }
      if (some.length === 0) return undefined;
      const { passed, failed, ms } = await this.rules.try(some, this.best);
      this.#runs += failed ? passed + 1 : some.length;
      this.#ms += ms;
      if (!failed) continue;
      this.best = failed;
      return tried + passed;
    }
  }

  /** Moves to the first of the best failure's candidates that fails too, for as long as one does. */
  async descend(candidatesOf: (best: Failed) => Iterable<Candidate>): Promise<void> {
    while ((await this.moveToFirst(candidatesOf(this.best))) !== undefined);
  }

  /** Looks for the least number above `passing` whose candidate fails, given that `failing`'s does. */
  async bisect(passing: bigint, failing: bigint, candidateAt: (number: bigint) => Candidate) {
    const { width } = this.rules;
    while (failing - passing > 1n && !this.isSpent) {
      const gap = failing - passing;
      const parts = gap > width ? width + 1 : Number(gap);
      const points = range(1, parts - 1).map((at) => passing + (gap * BigInt(at)) / BigInt(parts));
      const first = (await this.moveToFirst(points.map(candidateAt))) ?? points.length;
      passing = points[first - 1] ?? passing;
      failing = points[first] ?? failing;
    }
  }
}
