/** From a failure to the smallest one like it. */
import type { Solution, Trial } from './trial';

export type Failed = Trial & Required<Pick<Trial, 'fault'>>;
export const hasFailed = (trial: Trial): trial is Failed => !!trial.fault;

const MOST_RUNS = 600;
const MOST_MS = 30_000;
const PIECES = 8;
/** Every pair of this many of the smallest cases is tried, for state that is carried. */
const PAIRED = 5;

/** Tries cases for a fault of one kind, until its runs or its time are spent. */
function searchFor(solution: Solution, { fault }: Failed) {
  let runs = 0;
  let ms = 0;
  const isSpent = () => runs >= MOST_RUNS || ms > MOST_MS;
  async function fails(cases: string[]): Promise<Failed | undefined> {
    if (isSpent()) return undefined;
    const trial = await solution.try(cases);
    runs += 1;
    ms += trial.execution.ms;
    return hasFailed(trial) && trial.fault.kind === fault.kind ? trial : undefined;
  }
  async function first(files: Iterable<string[]>): Promise<Failed | undefined> {
    for (const cases of files) {
      const failed = await fails(cases);
      if (failed || isSpent()) return failed;
    }
  }
  return { fails, first };
}

/** The smallest failing part of a batch: one case, if any fails by itself. Nothing if only the whole was too slow. */
export async function isolate(solution: Solution, failed: Failed): Promise<Failed | undefined> {
  const { cases, fault } = failed;
  if (cases.length === 1) return failed;
  if (fault.at !== undefined) {
    const alone = await solution.try([cases[fault.at]]);
    if (hasFailed(alone)) return alone;
  }
  const size = Math.ceil(cases.length / PIECES);
  for (let from = 0; from < cases.length; from += size) {
    const piece = await solution.try(cases.slice(from, from + size));
    const found = hasFailed(piece) && (await isolate(solution, piece));
    if (found) return found;
  }
  return fault.kind === 'time' ? undefined : failed;
}

/** Makes the case at one place of a file as small as it will go. */
async function shrinkAt(solution: Solution, start: Failed, place: number): Promise<Failed> {
  const { problem } = solution;
  const { fails, first } = searchFor(solution, start);
  let failed = start;
  const withCase = (one: string) => failed.cases.with(place, one);
  const family = problem.familyOf(failed.cases[place]);
  let low = 0;
  let high = family.size;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    const smaller = await fails(withCase(family.at(middle)));
    if (smaller) {
      high = middle;
      failed = smaller;
    } else low = middle;
  }
  function* candidates() {
    for (const one of problem.smaller(failed.cases[place])) yield withCase(one);
  }
  for (let next; (next = await first(candidates()));) failed = next;
  return failed;
}

/** `passed` are the small cases that were right in a batch, where an earlier one may have helped them. */
export async function shrinkCase(solution: Solution, failed: Failed, passed: string[]) {
  const before = passed.slice(
    0,
    passed.includes(failed.cases[0]) ? passed.indexOf(failed.cases[0]) : undefined,
  );
  const smaller = await searchFor(solution, failed).first(before.map((one) => [one]));
  return smaller ?? (passed.includes(failed.cases[0]) ? failed : shrinkAt(solution, failed, 0));
}

/** For cases that fail only together: the shortest file that still does. */
export async function shrinkFile(solution: Solution, start: Failed): Promise<Failed> {
  const { first } = searchFor(solution, start);
  const smallest = solution.problem.telling.slice(0, PAIRED);
  const pairs = smallest
    .flatMap((one, at) => smallest.map((other, then) => ({ cases: [one, other], size: at + then })))
    .sort((one, other) => one.size - other.size);
  const pair = await first(pairs.map(({ cases }) => cases));
  if (pair) return pair;

  let failed = start;
  function* shorter() {
    const { cases } = failed;
    for (let size = cases.length >> 1; size >= 1; size >>= 1)
      for (let from = 0; from < cases.length; from += size) yield cases.toSpliced(from, size);
  }
  for (let next; failed.cases.length > 2 && (next = await first(shorter()));) failed = next;
  for (let place = 0; place < Math.min(failed.cases.length, 3); place += 1)
    failed = await shrinkAt(solution, failed, place);
  return failed;
}
