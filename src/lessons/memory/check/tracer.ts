import { fileOf } from '$lib/check/problem';
import {
  checkParts,
  type Checked,
  type CheckOptions,
  type Entry,
  type Inspect,
} from '$lib/check/tracer';
import { verdictOf } from '$lib/check/verdict';
import { eventsOf } from '$lib/engines/python/events';
import { frameAt as programFrameAt, type ProgramFrame } from '$lib/engines/python/frames';
import { NEVER, valueIn } from '$lib/engines/python/grid';
import { NONE } from '$lib/engines/python/ledger';
import { finishInTurns } from '$lib/engines/python/programs';
import { readRun } from '$lib/engines/python/run';
import { timelineOf } from '$lib/engines/python/timeline';
import { traceTable, type ProgramTrace } from '$lib/engines/python/trace';
import { Refusal } from '$lib/trace/refusal';
import type { Timeline } from '$lib/trace/timeline';
import type { Tracer } from '$lib/trace/tracer';
import { cellCount, CELLS, indexOf, keyOf, stateAt, type State } from '../model/recurrence';
import { solveTable, type Table } from '../model/solve-table';
import { placesIn, recognise, type Indexing } from './indexing';
import { isNear, neededFor, valuesOf } from './mistakes';
import problem, { variationFor } from './problem';

/** The student's own table, for the deck on stage. */
interface Traced {
  program: ProgramTrace;
  indexing?: Indexing;
}

export interface CheckTrace extends Checked<Traced | undefined> {
  right: Table;
  /** By cell: their value, or `NaN`. From their program, or else from the mistake that their answers fit. */
  theirs?: Float64Array;
  /** The first cell that differs, or `NONE`. */
  firstWrong: number;
}

export type CheckFrame = { trace: CheckTrace } & (
  | { type: 'verdict-given' | 'answer-compared' }
  | { type: 'cell-compared'; state: State }
  /** Their table is indexed in no known way, and plays by itself. */
  | { type: 'own-step'; own: ProgramFrame }
);

/** It has every branch, and tells the ways of indexing apart. */
const TELLING_DECK = 8;
const MOST_TRACED = 300;

const deckOf = ({ report: { failure } }: Checked) => Number(failure?.one ?? TELLING_DECK);

const inspect: Inspect<Traced | undefined> = async (order, report, run, { signal }) => {
  const deck = deckOf({ report });
  if (report.failure?.kind === 'time' || (report.failure?.cases.length ?? 1) > 1) return undefined;
  async function traceOf(cards: number) {
    const traced = {
      ...order,
      kind: 'table' as const,
      input: fileOf(problem.layouts[report.layout], [`${cards}`]),
    };
    return traceTable(await finishInTurns(readRun(await run(traced), traced), signal), '');
  }
  try {
    const program = deck <= MOST_TRACED ? await traceOf(deck) : undefined;
    if (!program?.grid) return undefined;
    const isTelling = deck >= TELLING_DECK || program.grid.axes[0].ticks.length > 2 * TELLING_DECK;
    const indexing = isTelling
      ? recognise(program, Math.max(deck, TELLING_DECK))
      : recognise(await traceOf(TELLING_DECK), TELLING_DECK);
    return {
      program,
      indexing: program.grid.axes.length === 2 && !program.run.ending ? indexing : undefined,
    };
  } catch (error) {
    // The verdict stands without its picture.
    if (error instanceof Refusal) return undefined;
    throw error;
  }
};

const { options, shared, checkedOf } = checkParts(problem, inspect);

/** The variation that stands in for a program which cannot be seen. */
export function standInOf({ report: { failure }, extra }: Checked<Traced | undefined>) {
  if (!failure?.got || extra) return undefined;
  return variationFor(failure.mistakes[0], [failure.one], [failure.got]);
}

function theirValues(checked: Checked<Traced | undefined>, deck: number) {
  const { program, indexing } = checked.extra ?? {};
  const variation = standInOf(checked);
  if (!program?.grid || !indexing) return variation && valuesOf(variation, deck);
  const { run, grid } = program;
  const placeOf = placesIn(grid, indexing, deck);
  return Float64Array.from({ length: cellCount(deck) }, (_, index) => {
    const place = placeOf(stateAt(index));
    return place === NONE ? NaN : (valueIn(run, grid, place, NEVER - 1)?.number ?? NaN);
  });
}

export const isWrong = ({ theirs, right }: Pick<CheckTrace, 'theirs' | 'right'>, index: number) =>
  !!theirs && !Number.isNaN(theirs[index]) && !isNear(theirs[index], right.values[index]);

/** Their table, where it can only be shown alone. */
const aloneIn = ({ extra }: CheckTrace) => (extra && !extra.indexing ? extra.program : undefined);

function frameAt(trace: CheckTrace, step: number): CheckFrame {
  const alone = aloneIn(trace);
  if (step === 0) return { trace, type: 'verdict-given' };
  if (alone) return { trace, type: 'own-step', own: programFrameAt(alone, step) };
  if (step > trace.right.values.length) return { trace, type: 'answer-compared' };
  return { trace, type: 'cell-compared', state: stateAt(step - 1) };
}

function timeline(trace: CheckTrace): Timeline {
  const alone = aloneIn(trace);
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
    const deck = deckOf(checked);
    const compared = {
      right: solveTable(deck, 'corrected', undefined, 20),
      theirs: theirValues(checked, deck),
    };
    const first =
      compared.theirs && neededFor(deck).find((state) => isWrong(compared, indexOf(state)));
    return { ...checked, ...compared, firstWrong: first ? indexOf(first) : NONE };
  },
  timeline,
  frameAt,
  *events(trace) {
    const { report, right, theirs } = trace;
    const alone = aloneIn(trace);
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
} satisfies Tracer<Entry, CheckTrace, CheckFrame, CheckOptions>;
