/** What is smaller than a failing file of a lesson's cases. */
import { stretchesOf } from '../inputs';
import { Shrinker } from './shrinker';
import { hasFailed, type FailedTrial, type Solution } from './trial';

const MOST_RUNS = 600;
const MOST_MS = 30_000;
const PIECES = 8;
/** Every pair of this many of the smallest cases is tried, for state that is carried. */
const PAIRED = 5;
/** Only this many of a file's first cases are each made smaller. */
const MOST_SHRUNK_IN_FILE = 3;

/** A file takes a run of its own, so files are tried one at a time. */
const shrinkerOf = (solution: Solution, start: FailedTrial) =>
  new Shrinker<string[], FailedTrial>(start, {
    width: 1,
    mostRuns: MOST_RUNS,
    mostMs: MOST_MS,
    async try([cases]) {
      const trial = await solution.try(cases);
      const isAlike = hasFailed(trial) && trial.fault.kind === start.fault.kind;
      return { passed: 0, failed: isAlike ? trial : undefined, ms: trial.execution.ms };
    },
  });

/**
 * The smallest failing part of a batch, which is one case if any fails by itself.
 * A batch that is too slow only as a whole is no failure, and gives `undefined`.
 */
export async function isolate(
  solution: Solution,
  failed: FailedTrial,
): Promise<FailedTrial | undefined> {
  const { cases, fault } = failed;
  if (cases.length === 1) return failed;
  if (fault.at !== undefined) {
    const alone = await solution.try([cases[fault.at]]);
    if (hasFailed(alone)) return alone;
  }
  const size = Math.ceil(cases.length / PIECES);
  for (let from = 0; from < cases.length; from += size) {
    const piece = await solution.try(cases.slice(from, from + size));
    if (!hasFailed(piece)) continue;
    const found = await isolate(solution, piece);
    if (found) return found;
  }
  return fault.kind === 'time' ? undefined : failed;
}

/** Makes the case at one place of a file as small as it will go. */
async function shrinkAt(
  solution: Solution,
  start: FailedTrial,
  place: number,
): Promise<FailedTrial> {
  const { problem } = solution;
  const shrinker = shrinkerOf(solution, start);
  const family = problem.familyOf(start.cases[place]);
  await shrinker.bisect(0n, BigInt(family.size), (size) =>
    start.cases.with(place, family.at(Number(size))),
  );
  await shrinker.descend(function* ({ cases }) {
    for (const smaller of problem.smaller(cases[place])) yield cases.with(place, smaller);
  });
  return shrinker.best;
}

/**
 * Shrinks a failure of one case. `smallCases` are tried alone first, in order: they passed in a
 * batch, but an earlier case may have helped them there.
 */
export async function shrinkCase(solution: Solution, failed: FailedTrial, smallCases: string[]) {
  const index = smallCases.indexOf(failed.cases[0]);
  const isSmall = index >= 0;
  const earlier = isSmall ? smallCases.slice(0, index) : smallCases;
  const shrinker = shrinkerOf(solution, failed);
  const found = await shrinker.moveToFirst(earlier.map((testCase) => [testCase]));
  return isSmall || found !== undefined ? shrinker.best : shrinkAt(solution, failed, 0);
}

/** A file without a half of its cases, then without a quarter, and so on. A pair has no shorter file. */
function* shorterFiles({ cases }: FailedTrial) {
  if (cases.length <= 2) return;
  for (const { from, count } of stretchesOf(cases.length)) yield cases.toSpliced(from, count);
}

/** Shrinks a file whose cases fail only together. */
export async function shrinkFile(solution: Solution, start: FailedTrial): Promise<FailedTrial> {
  const shrinker = shrinkerOf(solution, start);
  const smallest = solution.problem.telling.slice(0, PAIRED);
  const pairs = smallest
    .flatMap((first, firstAt) =>
      smallest.map((second, secondAt) => ({ cases: [first, second], size: firstAt + secondAt })),
    )
    .sort((first, second) => first.size - second.size);
  const pair = await shrinker.moveToFirst(pairs.map(({ cases }) => cases));
  if (pair !== undefined) return shrinker.best;

  await shrinker.descend(shorterFiles);
  let failed = shrinker.best;
  for (let place = 0; place < Math.min(failed.cases.length, MOST_SHRUNK_IN_FILE); place += 1)
    failed = await shrinkAt(solution, failed, place);
  return failed;
}
