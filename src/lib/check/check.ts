/** Looks for the smallest case that a solution gets wrong, and for why. */
import { seeded } from '../trace/random';
import { DEFAULT_SEED } from '../trace/tracer';
import { diagnose, type Diagnosis } from './diagnosis';
import { climb, type Growth } from './growth';
import { fileOf, layoutInWords, type Layout, type Problem } from './problem';
import { hasFailed, isolate, shrinkCase, shrinkFile, type Failed } from './shrink';
import { Solution, type Execute, type Fault } from './trial';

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
  /** The format of another layout, in which it does answer. */
  otherFormat?: string;
}

export interface Report {
  /** How many cases it got right before any failed. */
  passed: number;
  /** What it was taken to read, and that layout's place in the problem's. */
  reads: string;
  layout: number;
  failure?: Failure;
}

export interface Checking {
  /** Those that it may read. It is tried on each, if there are several. */
  layouts: Layout[];
  seed?: number;
  onprogress?(doing: string): void;
}

const PROBES = [0, 2, 4];

/** How well a solution seems to understand its layout: most for right answers, something for any. */
async function fitOf(solution: Solution): Promise<number> {
  const { problem, layout } = solution;
  const cases = PROBES.map((at) => problem.telling[at]);
  if ((await solution.try([cases[0]])).fault?.kind === 'time') return -1;
  const [answers, expected] = [await solution.answersTo(cases), problem.answersTo(cases)];
  const alone =
    layout.isCounted && answers.length === 0 ? await solution.answersTo([cases[1]]) : [];
  const right = answers.filter((answer, at) => problem.isRight(answer, expected[at]));
  // Read in the wrong layout, every case tends to be the same one.
  return answers.length + right.length + new Set(answers).size + alone.length / 2;
}

async function likeliest(problem: Problem, layouts: Layout[], execute: Execute) {
  let best = { solution: new Solution(problem, layouts[0], execute), fit: -Infinity };
  for (const layout of layouts) {
    const solution = new Solution(problem, layout, execute);
    const fit = await fitOf(solution);
    if (fit > best.fit) best = { solution, fit };
    const isSure = layout.isCounted ? fit >= PROBES.length + 2 : fit > 2 * PROBES.length + 1;
    if (fit < 0 || isSure) break;
  }
  return best;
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

async function explain(solution: Solution, found: Failed): Promise<Failure> {
  const { problem, layout } = solution;
  if (found.cases.length > 1) {
    const isUnsteady = !hasFailed(await solution.try(found.cases));
    return {
      ...failureOf(problem, layout, isUnsteady ? found : await shrinkFile(solution, found)),
      isUnsteady,
    };
  }
  if (found.fault.kind === 'time') {
    const { failed, growth } = await climb(solution, found);
    return { ...failureOf(problem, layout, failed), growth };
  }
  const failed = await shrinkCase(solution, found, problem.telling);
  const failure = failureOf(problem, layout, failed);
  if (failed.fault.kind !== 'wrong') return failure;
  const answers = await solution.answersTo(problem.telling);
  return { ...failure, ...diagnose(problem, failure.one, failed.answers[0], answers) };
}

/** A failure at the very start may only mean that it reads something else. */
async function otherFormatOf(
  { problem, layout }: Solution,
  { kind, one, mistakes }: Failure,
  execute: Execute,
) {
  if (kind === 'time' || mistakes.length > 0 || !problem.telling.slice(0, 3).includes(one))
    return undefined;
  const others = problem.layouts.filter(({ format }) => format !== layout.format);
  const { solution } = await likeliest(problem, others, execute);
  const cases = problem.telling.slice(0, 4);
  const [answers, expected] = [await solution.answersTo(cases), problem.answersTo(cases)];
  const isRight =
    answers.length === cases.length &&
    answers.every((answer, at) => problem.isRight(answer, expected[at]));
  return isRight ? solution.layout.format : undefined;
}

export async function check(
  problem: Problem,
  execute: Execute,
  checking: Checking,
): Promise<Report> {
  const { layouts, seed = DEFAULT_SEED, onprogress = () => {} } = checking;
  const { solution } =
    layouts.length > 1
      ? await likeliest(problem, layouts, execute)
      : { solution: new Solution(problem, layouts[0], execute) };
  const { layout } = solution;
  const report = {
    passed: 0,
    reads: layoutInWords(layout),
    layout: problem.layouts.indexOf(layout),
  };
  for (const batch of problem.batches(seeded(seed), layout.isCounted)) {
    for (const cases of layout.isCounted ? [batch] : batch.map((one) => [one])) {
      onprogress(`Trying ${problem.spoken(cases[cases.length - 1])}`);
      const trial = await solution.try(cases);
      if (hasFailed(trial)) onprogress('Looking for the smallest case that fails');
      const found = hasFailed(trial) && (await isolate(solution, trial));
      if (found) {
        const failure = await explain(solution, found);
        return {
          ...report,
          failure: { ...failure, otherFormat: await otherFormatOf(solution, failure, execute) },
        };
      }
      report.passed += cases.length;
    }
  }
  return report;
}
