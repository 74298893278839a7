/** How a slow solution's time grows. */
import { hasFailed, type Failed } from './shrink';
import type { Solution } from './trial';

export interface Growth {
  /** The last cases that ended in time, each twice the one before. */
  timed: { one: string; ms: number }[];
  /** The time goes as the size to this power. There is none if it leaps to the limit. */
  power?: number;
}

/** Beyond what starting takes. Shorter times are mostly noise. */
const LEAST_MS = 15;
/** Twice the size takes more times as long than even a fourth power explains. */
const LEAP = 20;

/** Doubles the size from 1, and stops at the first case that is too slow. */
export async function climb(
  solution: Solution,
  start: Failed,
): Promise<{ failed: Failed; growth?: Growth }> {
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
  const starting = Math.min(...timed.map(({ ms }) => ms));
  const last = timed.at(-1);
  if (last && failed.execution.ms - starting > LEAP * Math.max(LEAST_MS, last.ms - starting))
    return { failed, growth: { timed: [last] } };
  const nets = timed
    .map(({ ms }) => ms - starting)
    .filter((_, at, all) => all.slice(at).every((ms) => ms >= LEAST_MS))
    .slice(-3);
  if (nets.length < 2) return { failed };
  const power = Math.log2(nets[nets.length - 1] / nets[0]) / (nets.length - 1);
  return power > 0 ? { failed, growth: { timed: timed.slice(-2), power } } : { failed };
}
