import type { Report } from '$lib/check/check';
import {
  checkParts,
  type CheckResult,
  type CheckOptions,
  type CheckSubject,
} from '$lib/check/tracer';
import { verdictOf } from '$lib/check/verdict';
import {
  eventsOf,
  frameAt as programFrameAt,
  NONE,
  timelineOf,
  type ProgramFrame,
} from '$lib/program';
import type { Timeline } from '$lib/trace/timeline';
import type { Tracer } from '$lib/trace/tracer';
import { cellCount, CELLS, indexOf, keyOf, stateAt, type State } from '../model/recurrence';
import { solveTable, type Table } from '../model/solve-table';
import { deckOf, inspect, type Traced } from './inspect';
import { isNear, neededFor, valuesOf, type Variation } from './mistakes';
import { causeOf, type OwnTable } from './own-table';
import problem, { variationFor, variationsOf } from './problem';

export interface CheckTrace extends CheckResult<Traced | undefined> {
  right: Table;
  /** By cell: their value, or `NaN`. From their program, or else from the mistake that their answers fit. */
  theirs?: Float64Array;
  /** The first cell that differs, or `NONE`. */
  firstWrong: number;
}

export type CheckFrame = { trace: CheckTrace } & (
  | { type: 'verdict-given' | 'answer-compared' }
  | { type: 'cell-compared'; state: State }
  /** Their table cannot be matched with ours, and plays by itself. */
  | { type: 'own-step'; own: ProgramFrame }
);

const { options, shared, checkedOf } = checkParts(problem, inspect);

/** The variation that stands in for a program which cannot be seen. */
export function standInOf({ report: { failure }, extra }: CheckResult<Traced | undefined>) {
  if (!failure?.got || extra) return undefined;
  return variationFor(failure.mistakes[0], [failure.one], [failure.got]);
}

function theirValues(checked: CheckResult<Traced | undefined>, deck: number) {
  const own = checked.extra?.own;
  if (own)
    return Float64Array.from({ length: cellCount(deck) }, (_, at) => own.cells[at]?.value ?? NaN);
  const variation = standInOf(checked);
  return variation && valuesOf(variation, deck);
}

export const isWrong = ({ theirs, right }: Pick<CheckTrace, 'theirs' | 'right'>, index: number) =>
  !!theirs && !Number.isNaN(theirs[index]) && !isNear(theirs[index], right.values[index]);

/** Answers can fit a mistake that was not made. A table that is in view must bear it out. */
function borneOut({ report, extra, right, firstWrong }: CheckTrace): Report {
  const { failure } = report;
  const own = extra?.own;
  if (!failure || !own) return report;
  const cause = firstWrong === NONE ? undefined : causeOf(own, right.values, stateAt(firstWrong));
  const needed = neededFor(own.deck).map(indexOf);
  function isTheirs(variation: Variation, { cells, deck }: OwnTable): boolean {
    const values = valuesOf(variation, deck);
    return needed.every((index) => isNear(cells[index]?.value ?? values[index], values[index]));
  }
  const shown = problem.mistakes.filter(({ id }) => {
    const variations = variationsOf(id);
    const isFit = failure.mistakes.includes(id);
    if (variations.length === 0) return isFit;
    const isCause = cause?.type === (id === 'wrong-order' ? 'read-early' : 'formula');
    const isPossible = isFit || failure.pattern === 'constant';
    return isPossible && isCause && variations.some((variation) => isTheirs(variation, own));
  });
  return { ...report, failure: { ...failure, mistakes: shown.map(({ id }) => id) } };
}

function frameAt(trace: CheckTrace, step: number): CheckFrame {
  const alone = trace.extra?.alone;
  if (step === 0) return { trace, type: 'verdict-given' };
  if (alone) return { trace, type: 'own-step', own: programFrameAt(alone, step) };
  if (step > trace.right.values.length) return { trace, type: 'answer-compared' };
  return { trace, type: 'cell-compared', state: stateAt(step - 1) };
}

function timeline(trace: CheckTrace): Timeline {
  const alone = trace.extra?.alone;
  if (alone) {
    const own = timelineOf(alone);
    return { ...own, stepOf: (name) => (name === 'opening' ? 0 : own.stepOf(name)) };
  }
  const { firstWrong, right } = trace;
  const cells = right.values.length;
  return {
    last: cells + 1,
    grains: [
      {
        name: 'row',
        stopsAt: (step) => step > 0 && step <= cells && stateAt(step - 1).known === 0,
      },
    ],
    landmarks:
      firstWrong === NONE ? [] : [{ step: firstWrong + 1, label: 'from the first wrong cell' }],
    nameOf: (step) => (step > 0 && step <= cells ? `cell-${keyOf(stateAt(step - 1))}` : undefined),
    stepOf(name) {
      if (name === 'opening') return firstWrong + 1;
      const { word, index = cells } = CELLS.readMoment(name) ?? {};
      return word === 'cell' && index < cells ? index + 1 : undefined;
    },
  };
}

export default {
  ...shared,
  options,
  record(entry, settings) {
    const checked = checkedOf(entry, settings);
    const deck = deckOf(checked.report);
    const compared = {
      right: solveTable(deck, 'corrected', undefined, 20),
      theirs: theirValues(checked, deck),
    };
    const first =
      compared.theirs && neededFor(deck).find((state) => isWrong(compared, indexOf(state)));
    const trace = { ...checked, ...compared, firstWrong: first ? indexOf(first) : NONE };
    return { ...trace, report: borneOut(trace) };
  },
  timeline,
  frameAt,
  *events(trace) {
    const { report, right, theirs } = trace;
    const alone = trace.extra?.alone;
    const { one, expected, got, mistakes } = report.failure ?? {};
    yield {
      type: 'verdict-given',
      verdict: verdictOf(report),
      ...(one && { input: one, expected, got, mistakes }),
    };
    if (alone) return yield* [...eventsOf(alone)].slice(1);
    for (const [index, value] of right.values.entries())
      yield {
        type: 'cell-compared',
        ...stateAt(index),
        value,
        ...(isWrong(trace, index) && { got: theirs?.[index] }),
      };
    yield { type: 'answer-compared' };
  },
  result: ({ report }) => verdictOf(report),
} satisfies Tracer<CheckSubject, CheckTrace, CheckFrame, CheckOptions>;
