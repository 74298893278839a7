import type { Execution } from '../check/execution';

/** Programs run some times slower here than on a judge, which allows about 2 seconds. */
export const MOST_SECONDS = 20;

/** A program that should be quick may take this long, and a few times as long as its yardstick. */
const LEAST_MS = { mine: 2000, right: 1000 };
const FACTOR = 3;

const secondsFor = (leastMs: number, yardstickMs: number) =>
  Math.min(MOST_SECONDS, Math.round((leastMs + FACTOR * yardstickMs) / 1000));

/** How long each program is given. */
export class Patience {
  /** How long each took on the smallest input, which is mostly its start. */
  startMs?: { mine: number; right: number };

  /** On a tiny input, an endless loop need not be waited for long. */
  secondsForMine(isTiny: boolean): number {
    return isTiny && this.startMs ? secondsFor(LEAST_MS.mine, this.startMs.mine) : MOST_SECONDS;
  }

  /** `mine` is my program's run on the same input. */
  secondsForRight({ ms, ending }: Execution, isTiny: boolean): number {
    if (isTiny && !this.startMs) return MOST_SECONDS;
    const myMs = ending?.kind === 'time' ? 0 : ms;
    return secondsFor(LEAST_MS.right, Math.max(myMs, this.startMs?.right ?? LEAST_MS.right));
  }
}
