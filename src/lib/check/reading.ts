/** Which layout a solution reads, as far as its runs show. */
import { fileOf, type InputLayout, type Problem } from './problem';
import type { Execute, Execution } from './execution';
import { isAnswered, Solution, type Trial } from './trial';

/** What a solution does with a layout, from the least sign that it reads it to the most. */
export const Evidence = {
  /** It does the same when the end of the case is cut off. */
  ignores: 0,
  /** It fails as it reads, or never ends. */
  stumbles: 1,
  /** It reads to the end, but does not print one answer a case. */
  misprints: 2,
  /** It prints as many answers as the count says, but shows no sign of reading the cases. */
  counts: 3,
  /** It reads to the end, wants no more, and then crashes. */
  crashes: 4,
  /** It reads to the end, and prints one answer a case. */
  answers: 5,
  /** Those answers also change with the case. Only this is proof. */
  follows: 6,
} as const;

export interface LayoutEvidence {
  solution: Solution;
  evidence: number;
  /** The solution's trials of a few small cases, each by itself. */
  probes: Trial[];
}

/** The indexes of the telling cases that serve as probes. */
const PROBE_INDEXES = [0, 1, 4];
/** This is more cases than a solution could expect if it takes a probe's first number for a count. */
const SPARE_CASES = 12;
const MOST_TIME_OUTS = 2;
const READING_ERROR =
  /EOFError|StopIteration|invalid literal for int|could not convert string|values to unpack|NoSuchElement|InputMismatch|NumberFormat/;

export const isReadingError = (detail = '') => READING_ERROR.test(detail);

const isTimedOut = ({ fault }: Trial) => fault?.kind === 'time';
const isSameRun = (first: Execution, second: Execution) =>
  first.output === second.output && first.ending?.detail === second.ending?.detail;

/** A case's file without its last line, or for a case of one line without its last word. */
function cutShort(layout: InputLayout, testCase: string): string {
  const hasLines = layout.write(testCase).includes('\n');
  return fileOf(layout, [testCase]).replace(hasLines ? /.+\n$/ : /\S+\n$/, '');
}

async function readsToEnd(solution: Solution, probes: Trial[]): Promise<boolean> {
  // The smallest case is too like a piece of another layout.
  for (const { cases, execution } of probes.slice(1).reverse()) {
    const cut = cutShort(solution.layout, cases[0]);
    if (!isSameRun(execution, await solution.execute(cut))) return true;
  }
  return false;
}

/** Whether a crash comes of an input that ended too soon. */
async function wantsMore(solution: Solution, { cases, fault }: Trial): Promise<boolean> {
  const { layout } = solution;
  const spare = `${layout.write(cases[0])}\n`.repeat(SPARE_CASES);
  const { ending } = await solution.execute(fileOf(layout, cases) + spare);
  return ending?.detail !== fault?.detail && !isReadingError(ending?.detail);
}

/** Whether cases that are answered one at a time also get one answer each in one file. */
async function keepsCount(solution: Solution, answered: Trial[]): Promise<boolean> {
  const cases = answered.map((trial) => trial.cases[0]);
  const together = await solution.try([...cases, cases[0]]);
  return isAnswered(together) && together.answers[0] === answered[0].answers[0];
}

async function evidenceIn(solution: Solution, probes: Trial[]): Promise<number> {
  const { isCounted } = solution.layout;
  const ended = probes.filter((trial) => !isTimedOut(trial));
  const answered = ended.filter(isAnswered);
  if (ended.length < 2) return answered.length > 0 ? Evidence.crashes : Evidence.stumbles;
  const answersEachCase =
    answered.length > 0 && (!isCounted || (await keepsCount(solution, answered)));
  const isAllRight = probes.every(({ fault }) => !fault);
  if (!isAllRight && !(await readsToEnd(solution, ended)))
    return answersEachCase && isCounted ? Evidence.counts : Evidence.ignores;

  const different = new Set(answered.map(({ answers }) => answers[0]));
  if (answersEachCase && different.size > 1) return Evidence.follows;
  if (ended.some(({ fault }) => isReadingError(fault?.detail))) return Evidence.stumbles;
  const crash = ended.findLast(({ fault }) => fault?.kind === 'crash');
  if (crash) return (await wantsMore(solution, crash)) ? Evidence.stumbles : Evidence.crashes;
  return answersEachCase ? Evidence.answers : Evidence.misprints;
}

async function readingOf(solution: Solution): Promise<LayoutEvidence> {
  const probes: Trial[] = [];
  for (const at of PROBE_INDEXES) {
    const trial = await solution.try([solution.problem.telling[at]]);
    probes.push(trial);
    if (isTimedOut(trial)) break;
  }
  return { solution, probes, evidence: await evidenceIn(solution, probes) };
}

/** The first of the layouts for which there is most evidence. */
export async function likeliestLayout(
  problem: Problem,
  layouts: InputLayout[],
  execute: Execute,
): Promise<LayoutEvidence> {
  const readings: LayoutEvidence[] = [];
  for (const layout of layouts) {
    const reading = await readingOf(new Solution(problem, layout, execute));
    readings.push(reading);
    const timeOuts = readings.filter(({ probes }) => probes.some(isTimedOut)).length;
    if (reading.evidence === Evidence.follows || timeOuts === MOST_TIME_OUTS) break;
  }
  return readings.reduce((best, next) => (next.evidence > best.evidence ? next : best));
}

/** Finds a layout among `others` that the solution clearly reads better than the one it was given. */
export async function betterLayout(
  given: LayoutEvidence,
  others: InputLayout[],
): Promise<LayoutEvidence | undefined> {
  if (given.evidence === Evidence.follows || others.length === 0) return undefined;
  const { problem, execute } = given.solution;
  const other = await likeliestLayout(problem, others, execute);
  if (other.evidence === Evidence.follows) return other;
  const isAlike = given.probes.every(
    ({ execution }, at) => other.probes[at] && isSameRun(execution, other.probes[at].execution),
  );
  const isBetter = given.evidence <= Evidence.misprints && other.evidence >= Evidence.crashes;
  return isBetter && !isAlike ? other : undefined;
}
