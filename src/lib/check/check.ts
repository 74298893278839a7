/** Looks for the smallest case that a solution gets wrong, and for why. */
import { seeded } from '../base/random';
import { DEFAULT_SEED } from '../trace/tracer';
import { diagnose, type Diagnosis } from './diagnosis';
import { climb, type Growth } from './growth';
import { fileOf, type Layout, type Problem } from './problem';
import { betterThan, Evidence, likeliest, type Reading } from './reading';
import { hasFailed, isolate, shrinkCase, shrinkFile, type Failed } from './shrink';
import type { Execute, Fault, Solution, Trial } from './trial';

/** A crash on a case other than the one that is reported, or in another layout. */
export interface Crash {
  one: string;
  detail: string;
}

export interface Failure extends Fault, Diagnosis {
  /** One case, or several that fail only together. `one` is the case that goes wrong. */
  cases: string[];
  one: string;
  /** The input that shows it. */
  file: string;
  expected: string;
  /** It answered one input in two ways. */
  isUnsteady?: boolean;
  growth?: Growth;
  laterCrash?: Crash;
  /** A layout that it reads better than the one stated, by its place in the problem's. */
  other?: { layout: number; crash?: Crash };
}

export interface Report {
  /** How many cases it got right before any failed. */
  passed: number;
  /** The layout that it was given, by its place in the problem's. */
  layout: number;
  /** Its answers prove that it reads that layout. */
  isLayoutProved?: boolean;
  failure?: Failure;
}

export interface Checking {
  /** Those that it may read. It is tried on each, if there are several. */
  layouts: Layout[];
  seed?: number;
  onprogress?(doing: string): void;
}

export function failureOf(
  problem: Problem,
  layout: Layout,
  { cases, fault }: Pick<Failed, 'cases' | 'fault'>,
): Failure {
  const one = cases[fault.at ?? cases.length - 1];
  return {
    ...fault,
    cases,
    one,
    file: fileOf(layout, cases),
    expected: problem.answersTo([one])[0],
    mistakes: [],
  };
}

const crashIn = (trial?: Trial): Crash | undefined =>
  trial?.fault?.kind === 'crash'
    ? { one: trial.cases[0], detail: trial.fault.detail ?? '' }
    : undefined;

/** Of a file that is shrunk, this many cases are tried by themselves. */
const MOST_TRIED_ALONE = 8;

/** Shrinks a failure, whether of one case or of several. */
async function smallest(solution: Solution, found: Failed): Promise<Failure> {
  const { problem, layout } = solution;
  if (found.cases.length > 1) {
    const isUnsteady = !hasFailed(await solution.try(found.cases));
    if (isUnsteady) return { ...failureOf(problem, layout, found), isUnsteady };
    const file = await shrinkFile(solution, found);
    for (const one of file.cases.slice(0, MOST_TRIED_ALONE)) {
      const alone = await solution.try([one]);
      if (hasFailed(alone)) return smallest(solution, alone);
    }
    return failureOf(problem, layout, file);
  }
  if (found.fault.kind === 'time') {
    const { failed, growth } = await climb(solution, found);
    return { ...failureOf(problem, layout, failed), growth };
  }
  return failureOf(problem, layout, await shrinkCase(solution, found, problem.telling));
}

/** Of the mistakes that a solution's answers fit, those that still do on the cases made for each. */
async function confirmed(solution: Solution, ids: string[], telling: string[]): Promise<string[]> {
  const { problem } = solution;
  const kept: string[] = [];
  for (const { id, confirming, fits } of problem.mistakes.filter((one) => ids.includes(one.id))) {
    const cases = confirming?.() ?? [];
    const { answers } = cases.length > 0 ? await solution.answersTo(cases) : { answers: [] };
    const asked = [...problem.telling.slice(0, telling.length), ...cases.slice(0, answers.length)];
    if (fits(asked, [...telling, ...answers])) kept.push(id);
  }
  return kept;
}

/** `others` are the layouts that have not been tried. */
async function explained(reading: Reading, failure: Failure, others: Layout[]): Promise<Failure> {
  const { solution, evidence } = reading;
  const { problem } = solution;
  if (failure.kind === 'time') return failure;
  const better = await betterThan(reading, others);
  if (better) {
    const layout = problem.layouts.indexOf(better.solution.layout);
    return { ...failure, other: { layout, crash: better.probes.map(crashIn).find(Boolean) } };
  }
  if (failure.kind !== 'wrong' || failure.cases.length > 1) return failure;
  const { answers, stop } = await solution.answersTo(problem.telling);
  const [got] = (await solution.try(failure.cases)).answers;
  const diagnosis = diagnose(problem, failure.one, got, answers);
  // Answers that owe nothing to the cases say nothing about how they were solved.
  const isBlind = evidence === Evidence.ignores && diagnosis.pattern === 'constant';
  const mistakes = isBlind ? [] : await confirmed(solution, diagnosis.mistakes, answers);
  return { ...failure, ...diagnosis, mistakes, laterCrash: crashIn(stop) };
}

export async function check(
  problem: Problem,
  execute: Execute,
  checking: Checking,
): Promise<Report> {
  const { layouts, seed = DEFAULT_SEED, onprogress = () => {} } = checking;
  const reading = await likeliest(problem, layouts, execute);
  const { solution } = reading;
  const { layout } = solution;
  const report = {
    passed: 0,
    layout: problem.layouts.indexOf(layout),
    isLayoutProved: reading.evidence === Evidence.follows,
  };
  for (const batch of problem.batches(seeded(seed), layout.isCounted)) {
    for (const cases of layout.isCounted ? [batch] : batch.map((one) => [one])) {
      onprogress(`Trying ${problem.spoken(cases[cases.length - 1])}`);
      const trial = await solution.try(cases);
      if (hasFailed(trial)) onprogress('Looking for the smallest case that fails');
      const found = hasFailed(trial) && (await isolate(solution, trial));
      if (found) {
        const others = problem.layouts.filter((one) => !layouts.includes(one));
        const failure = await explained(reading, await smallest(solution, found), others);
        return { ...report, failure };
      }
      report.passed += cases.length;
    }
  }
  return report;
}
