/** From a failure to the smallest one like it. */
import type { Solution, Trial } from './trial';

export type FailedTrial = Trial & Required<Pick<Trial, 'fault'>>;
export const hasFailed = (trial: Trial): trial is FailedTrial => !!trial.fault;

const MOST_RUNS = 600;
const MOST_MS = 30_000;
const PIECES = 8;
/** Every pair of this many of the smallest cases is tried, for state that is carried. */
const PAIRED = 5;
/** Only this many of a file's first cases are each made smaller. */
const MOST_SHRUNK_IN_FILE = 3;

/** Tries cases for a fault of one kind, until its runs or its time are spent. */
function searchFor(solution: Solution, { fault }: FailedTrial) {
  let runs = 0;
  let ms = 0;
  const isSpent = () => runs >= MOST_RUNS || ms > MOST_MS;
  async function fails(cases: string[]): Promise<FailedTrial | undefined> {
    if (isSpent()) return undefined;
    const trial = await solution.try(cases);
    runs += 1;
    ms += trial.execution.ms;
    return hasFailed(trial) && trial.fault.kind === fault.kind ? trial : undefined;
  }
  async function firstFailing(files: Iterable<string[]>): Promise<FailedTrial | undefined> {
    for (const cases of files) {
      const failed = await fails(cases);
      if (failed || isSpent()) return failed;
    }
  }
  /** Moves to the first of a failure's smaller files that fails too, for as long as one does. */
  async function descend(
    start: FailedTrial,
    smallerFiles: (cases: string[]) => Iterable<string[]>,
  ) {
    let failed = start;
    for (;;) {
      const next = await firstFailing(smallerFiles(failed.cases));
      if (!next) return failed;
      failed = next;
    }
  }
  return { fails, firstFailing, descend };
}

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
  const { fails, descend } = searchFor(solution, start);
  let failed = start;
  const family = problem.familyOf(failed.cases[place]);
  let low = 0;
  let high = family.size;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    const smaller = await fails(failed.cases.with(place, family.at(middle)));
    if (smaller) {
      high = middle;
      failed = smaller;
    } else low = middle;
  }
  return descend(failed, function* (cases) {
    for (const smaller of problem.smaller(cases[place])) yield cases.with(place, smaller);
  });
}

/**
 * Shrinks a failure of one case. `smallCases` are tried alone first, in order: they passed in a
 * batch, but an earlier case may have helped them there.
 */
export async function shrinkCase(solution: Solution, failed: FailedTrial, smallCases: string[]) {
  const index = smallCases.indexOf(failed.cases[0]);
  const isSmall = index >= 0;
  const earlier = isSmall ? smallCases.slice(0, index) : smallCases;
  const smaller = await searchFor(solution, failed).firstFailing(
    earlier.map((testCase) => [testCase]),
  );
  if (smaller) return smaller;
  return isSmall ? failed : shrinkAt(solution, failed, 0);
}

/** A file without a half of its cases, then without a quarter, and so on. A pair has no shorter file. */
function* shorterFiles(cases: string[]) {
  if (cases.length <= 2) return;
  for (let size = cases.length >> 1; size >= 1; size >>= 1)
    for (let from = 0; from < cases.length; from += size) yield cases.toSpliced(from, size);
}

/** Shrinks a file whose cases fail only together. */
export async function shrinkFile(solution: Solution, start: FailedTrial): Promise<FailedTrial> {
  const { firstFailing, descend } = searchFor(solution, start);
  const smallest = solution.problem.telling.slice(0, PAIRED);
  const pairs = smallest
    .flatMap((first, firstAt) =>
      smallest.map((second, secondAt) => ({ cases: [first, second], size: firstAt + secondAt })),
    )
    .sort((first, second) => first.size - second.size);
  const pair = await firstFailing(pairs.map(({ cases }) => cases));
  if (pair) return pair;

  let failed = await descend(start, shorterFiles);
  for (let place = 0; place < Math.min(failed.cases.length, MOST_SHRUNK_IN_FILE); place += 1)
    failed = await shrinkAt(solution, failed, place);
  return failed;
}
