/** How a slow solution's time grows. */
import { hasFailed, type FailedTrial, type Solution } from './trial';

export interface Growth {
  /** The last cases that ended in time, each twice the one before. */
  timed: { one: string; ms: number }[];
  /** The time goes as the size to this power. It is missing if the time leaps to the limit. */
  power?: number;
}

/** A run that takes less than this, beyond its start-up, measures mostly noise. */
const LEAST_MS = 15;
/** If doubling the size multiplies the time by more than this, not even a fourth power explains it. */
const LEAP_FACTOR = 20;

/** Doubles the size from 1, and stops at the first case that is too slow. */
export async function measureGrowth(
  solution: Solution,
  start: FailedTrial,
): Promise<{ failed: FailedTrial; growth?: Growth }> {
  const family = solution.problem.familyOf(start.cases[0]);
  const timed: Growth['timed'] = [];
  let failed = start;
  for (let halvings = Math.floor(Math.log2(family.size)); halvings > 0; halvings -= 1) {
    const one = family.at(family.size >> halvings);
    const trial = await solution.try([one]);
    if (hasFailed(trial) && trial.fault.kind === 'time') {
      failed = trial;
      break;
    }
    timed.push({ one, ms: trial.execution.ms });
  }
  const startUpMs = Math.min(...timed.map(({ ms }) => ms));
  const last = timed.at(-1);
  if (
    last &&
    failed.execution.ms - startUpMs > LEAP_FACTOR * Math.max(LEAST_MS, last.ms - startUpMs)
  )
    return { failed, growth: { timed: [last] } };
  const netTimes = timed
    .map(({ ms }) => ms - startUpMs)
    .filter((_, at, all) => all.slice(at).every((ms) => ms >= LEAST_MS))
    .slice(-3);
  if (netTimes.length < 2) return { failed };
  const power = Math.log2(netTimes[netTimes.length - 1] / netTimes[0]) / (netTimes.length - 1);
  return power > 0 ? { failed, growth: { timed: timed.slice(-2), power } } : { failed };
}
