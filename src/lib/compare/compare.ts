/** Compares two programs: finds an input on which they differ, shrinks it, and gathers what explains it. */
import { PartError } from '../base/input-error';
import { onOneLine, shortened } from '../base/text';
import { search } from '../check/search';
import { endingInWords } from '../program';
import { counted } from '../trace/numbers';
import type { Contest } from './contest';
import { Tracing, type Evidence } from './evidence';
import { Judge, type Failed } from './judge';
import { Plan, type Batch, type Budget, type Stage } from './plan';
import { addVerdicts, emptyCoverage, type CompareFailure, type CompareReport } from './report';
import { Runner, type Run } from './runner';
import { shrink } from './shrink';
import { describedSource } from './sources/described';
import { generatedSource } from './sources/generated';
import { distinct, type InputSource } from './sources/source';

export interface Findings {
  report: CompareReport;
  evidence: Evidence;
}

export interface CompareSettings {
  /** Inputs to try before all others, such as the last that failed. */
  earlier?: string[];
  onprogress?(doing: string): void;
  /** Makes the search a brief one. */
  budget?: Budget;
}

const LONGEST_INPUT_QUOTED = 200;

const TRYING: Record<Stage, string> = {
  earlier: 'Trying the input that failed before.',
  small: 'Trying the smallest inputs.',
  random: 'Trying random inputs.',
  edges: 'Trying the edges of the limits.',
  largest: 'Trying the largest inputs.',
  indices: 'Checking that no index is out of range.',
};

function rightFaultOf(input: string, detail: string, line?: number): PartError {
  const quoted = shortened(onOneLine(input.trimEnd()), LONGEST_INPUT_QUOTED);
  return new PartError(
    `The right program crashes on the input “${quoted}”. Either the description or the right program is at fault, and not your program. ${detail}`,
    'right',
    line,
  );
}

function failureOf({ kind, input, mine, right }: Failed): CompareFailure {
  if (kind === 'right-crash' || right?.ending)
    throw rightFaultOf(input.text, right?.ending?.detail ?? '', right?.ending?.line);
  return {
    kind,
    input: input.text,
    got: mine.output,
    expected: right?.output,
    detail: kind === 'time' ? undefined : mine.ending?.detail,
    ...(kind === 'time' && { seconds: Math.round(mine.ms / 1000) || undefined }),
    line: mine.ending?.line || mine.overflowLine,
    rightOverflowLine: right?.overflowLine,
  };
}

/** Finds the smallest input that either program fails on. Throws a `PartError` if one cannot be run. */
export async function findFailure(
  contest: Contest,
  run: Run,
  { earlier = [], onprogress = () => {}, budget }: CompareSettings = {},
) {
  const { inputs, seed } = contest;
  const source = (
    'description' in inputs
      ? describedSource(inputs.description)
      : generatedSource(new Runner('inputs', inputs.generator, run))
  ) as InputSource;
  const judge = new Judge(contest, run);
  const plan = new Plan(source, seed, judge.patience, budget);
  const coverage = emptyCoverage();
  const seen = new Set<string>();
  const earlierInputs = distinct(earlier.flatMap((text) => source.read(text) ?? []));
  const report: CompareReport = { coverage, hasChecker: !!contest.checker };
  if (earlier.length > 0) report.earlier = 'outside';

  async function tryBatch(batch: Batch) {
    judge.mine.checksIndices = batch.stage === 'indices';
    const verdicts = await judge.try(batch.inputs, batch);
    batch.verdicts = verdicts;
    if (batch.stage !== 'indices') addVerdicts(coverage, seen, batch, verdicts);
    if (batch.stage === 'earlier') report.earlier = verdicts.failed ? 'failed' : 'passed';
    if (batch.stage === 'small' && coverage.compared === 0 && verdicts.rightObstacle)
      throw new PartError(
        'The right program cannot finish even the smallest input. Lower the description’s least sizes, or look for an endless loop in it.',
        'right',
      );
    return verdicts;
  }

  async function smallest(start: Failed) {
    const { failed, mayBeSmaller } = await shrink(judge, source, start, onprogress);
    const right = failed.right ?? (await judge.rightRunOn(failed));
    const isWrong =
      failed.kind === 'overflow' &&
      right &&
      !(await judge.isRight(failed.input.text, failed.mine.output, right.output));
    const whole: Failed = { ...failed, right, kind: isWrong ? 'wrong' : failed.kind };
    return { failed: whole, mayBeSmaller };
  }

  const { failure: found } = await search(
    {
      batches: plan.batches(earlierInputs, contest.mine.language),
      progressOf({ stage }) {
        const passed = coverage.compared + coverage.alone;
        return passed > 1
          ? `${TRYING[stage]} ${counted(passed, 'input')} have passed.`
          : TRYING[stage];
      },
      try: tryBatch,
      shrink: smallest,
    },
    onprogress,
  );
  if (plan.isRightTired) coverage.rightObstacle ??= 'time';
  // An index out of range shows only in the last stage.
  if (earlierInputs.some(({ text }) => text === found?.failed.input.text))
    report.earlier = 'failed';
  return { report, found, judge, source };
}

/** Throws a `PartError` if anything but my program is at fault, or if that cannot be run. */
export async function compare(
  contest: Contest,
  run: Run,
  settings: CompareSettings = {},
): Promise<Findings> {
  const { report, found, judge, source } = await findFailure(contest, run, settings);
  if (!found) return { report, evidence: {} };
  const failure = failureOf(found.failed);
  if (found.mayBeSmaller) failure.mayBeSmaller = true;
  else if (failure.kind !== 'time' && source.hasSpareCases(found.failed.input))
    failure.needsSeveralCases = true;
  settings.onprogress?.('Tracing the programs on that input.');
  const { evidence, rightFault } = await new Tracing(contest, judge, source).evidenceOf(
    found.failed,
  );
  if (rightFault) throw rightFaultOf(failure.input, endingInWords(rightFault), rightFault.line);
  return { report: { ...report, failure }, evidence };
}
