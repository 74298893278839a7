/** Looks for the smallest case that a solution gets wrong, and for why. */
import { seeded } from '../base/random';
import { DEFAULT_SEED } from '../trace/tracer';
import { diagnose, type Diagnosis } from './diagnosis';
import type { Execute } from './execution';
import { measureGrowth, type Growth } from './growth';
import { fileOf, type InputLayout, type Problem } from './problem';
import { betterLayout, Evidence, likeliestLayout, type LayoutEvidence } from './reading';
import { search } from './search';
import { isolate, shrinkCase, shrinkFile } from './smaller-files';
import { hasFailed, type FailedTrial, type Fault, type Solution, type Trial } from './trial';

/** A crash on a case other than the one that is reported, or in another layout. */
export interface Crash {
  one: string;
  detail: string;
}

export interface Failure extends Fault, Diagnosis {
  /** One case, or several that fail only together. `one` is the case that goes wrong. */
  cases: string[];
  one: string;
  /** The input that shows the failure. */
  file: string;
  expected: string;
  /** The solution answered one input in two ways. */
  isUnsteady?: boolean;
  growth?: Growth;
  laterCrash?: Crash;
  /** A layout that the solution reads better than the one stated, as an index into `problem.layouts`. */
  other?: { layout: number; crash?: Crash };
}

export interface Report {
  /** How many cases the solution got right before any failed. */
  passed: number;
  /** The layout that the solution was given, as an index into `problem.layouts`. */
  layout: number;
  /** The solution's answers prove that it reads that layout. */
  isLayoutProved?: boolean;
  failure?: Failure;
}

export interface CheckSettings {
  /** The layouts that the solution may read. If there are several, each is tried. */
  layouts: InputLayout[];
  seed?: number;
  onprogress?(doing: string): void;
}

export function failureOf(
  problem: Problem,
  layout: InputLayout,
  { cases, fault }: Pick<FailedTrial, 'cases' | 'fault'>,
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

/** After a file is shrunk, this many of its cases are tried by themselves. */
const MOST_TRIED_ALONE = 8;

/** Shrinks a failure, whether of one case or of several. */
async function smallestFailure(solution: Solution, found: FailedTrial): Promise<Failure> {
  const { problem, layout } = solution;
  if (found.cases.length > 1) {
    const isUnsteady = !hasFailed(await solution.try(found.cases));
    if (isUnsteady) return { ...failureOf(problem, layout, found), isUnsteady };
    const file = await shrinkFile(solution, found);
    for (const testCase of file.cases.slice(0, MOST_TRIED_ALONE)) {
      const alone = await solution.try([testCase]);
      if (hasFailed(alone)) return smallestFailure(solution, alone);
    }
    return failureOf(problem, layout, file);
  }
  if (found.fault.kind === 'time') {
    const { failed, growth } = await measureGrowth(solution, found);
    return { ...failureOf(problem, layout, failed), growth };
  }
  return failureOf(problem, layout, await shrinkCase(solution, found, problem.telling));
}

/** Keeps the mistakes that still fit when the solution is run on their confirming cases. */
async function confirmedMistakes(
  solution: Solution,
  ids: string[],
  tellingAnswers: string[],
): Promise<string[]> {
  const { problem } = solution;
  const kept: string[] = [];
  for (const { id, confirming, fits } of problem.mistakes.filter(({ id }) => ids.includes(id))) {
    const cases = confirming?.() ?? [];
    const { answers } = cases.length > 0 ? await solution.answersTo(cases) : { answers: [] };
    const asked = [
      ...problem.telling.slice(0, tellingAnswers.length),
      ...cases.slice(0, answers.length),
    ];
    if (fits(asked, [...tellingAnswers, ...answers])) kept.push(id);
  }
  return kept;
}

/** Adds the likely cause to a failure: another layout, or a usual mistake. */
async function withCause(
  reading: LayoutEvidence,
  failure: Failure,
  untriedLayouts: InputLayout[],
): Promise<Failure> {
  const { solution, evidence } = reading;
  const { problem } = solution;
  if (failure.kind === 'time') return failure;
  const better = await betterLayout(reading, untriedLayouts);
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
  const mistakes = isBlind ? [] : await confirmedMistakes(solution, diagnosis.mistakes, answers);
  return { ...failure, ...diagnosis, mistakes, laterCrash: crashIn(stop) };
}

/** A layout with no count takes one case a file. */
function* filesOf(problem: Problem, { isCounted }: InputLayout, seed: number) {
  for (const batch of problem.batches(seeded(seed), isCounted))
    yield* isCounted ? [batch] : batch.map((testCase) => [testCase]);
}

export async function check(
  problem: Problem,
  execute: Execute,
  settings: CheckSettings,
): Promise<Report> {
  const { layouts, seed = DEFAULT_SEED, onprogress = () => {} } = settings;
  const reading = await likeliestLayout(problem, layouts, execute);
  const { solution } = reading;
  const { layout } = solution;
  const untriedLayouts = problem.layouts.filter((known) => !layouts.includes(known));
  const found = await search<string[], FailedTrial, Failure>(
    {
      batches: filesOf(problem, layout, seed),
      progressOf: (cases) => `Trying ${problem.spoken(cases[cases.length - 1])}`,
      async try(cases) {
        const trial = await solution.try(cases);
        const failed = hasFailed(trial) ? await isolate(solution, trial) : undefined;
        return { passed: failed ? 0 : cases.length, failed, ms: trial.execution.ms };
      },
      shrink: async (failed) =>
        withCause(reading, await smallestFailure(solution, failed), untriedLayouts),
    },
    onprogress,
  );
  return {
    ...found,
    layout: problem.layouts.indexOf(layout),
    isLayoutProved: reading.evidence === Evidence.follows,
  };
}
