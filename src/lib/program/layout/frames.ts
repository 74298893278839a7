/** What one step of a traced table is about. */
import { firstIndex } from '../../trace/timeline';
import type { Decision } from '../decisions/decision';
import type { Call } from '../replay/data/calls';
import { callOfAction, isCallAction, isSkipAction, skipIndexOf, timeOfAction } from './actions';
import { placeAt, type Grid } from './grid';
import { isSameCell, NONE, startOf, Tag, tagAt } from '../replay/data/dataflow';
import { MOST_READS_SHOWN, noteOn, type ReadNote } from './notes';
import type { Run } from '../replay/run';
import { isSameRead, readsOf } from '../replay/data/sources';
import { lastTestOf, testsOfSkip } from './skips';
import type { ProgramTrace } from './trace';
import { winnersOf } from '../replay/winners';
import { decisionAt } from './updates';
import { planOf } from './write-steps';
import { inAnyTable } from './writes';

export interface StepRead {
  entry: number;
  /**
   * The cell's place, or `NONE` if it is in another table. A range has the places of its two ends.
   */
  place: number;
  lastPlace?: number;
  /** The read is of the cell that is being written. */
  isOwn: boolean;
  /**
   * The place and the key of the cell, if a `min` or `max` chose it. In a range, that is one of its
   * cells.
   */
  winningPlace?: number;
  winningKey?: number;
  /** The usual bug that this read shows, if any. */
  note?: ReadNote;
}

export type ProgramEvent =
  | { type: 'table-found' }
  | { type: 'call-opened' | 'memo-hit' | 'base-returned'; call: Call; entry: number }
  | {
      type: 'cell-opened' | 'cell-read' | 'cell-written';
      entry: number;
      reads: StepRead[];
      decision: Decision;
      /** How many of the candidates had been weighed before this step, and how many have now. */
      weighedBefore: number;
      weighed: number;
    }
  | { type: 'cell-skipped'; tests: number[] }
  | { type: 'program-ended' };

export interface ProgramFrame {
  trace: ProgramTrace;
  step: number;
  event: ProgramEvent;
  /** The index of the action that the step is part of, or `NONE`. */
  actionIndex: number;
  /** The dataflow's entries up to this one have happened. */
  time: number;
  /** The place of the cell that the step is about, or `NONE`. */
  place: number;
}
type FrameContent = Omit<ProgramFrame, 'step'>;

export const lastStep = ({ steps }: ProgramTrace) => steps[steps.length - 1];
export const actionIndexAt = ({ steps }: ProgramTrace, step: number) =>
  firstIndex(steps.length, (actionIndex) => steps[actionIndex] > step) - 1;

/** What a statement read, of any table. `only` narrows that to some of its reads. */
export function readsAt(
  trace: ProgramTrace,
  grid: Grid,
  statement: number,
  only?: number[],
): StepRead[] {
  const { run } = trace;
  const { dataflow } = run;
  const isWanted = inAnyTable(run);
  const entries = readsOf(dataflow, statement, isWanted, MOST_READS_SHOWN);
  const winners = winnersOf(run, statement, { isWanted }).filter(({ isChosen }) => isChosen);
  return (only ?? entries).map((entry) => {
    const isRange = tagAt(dataflow, entry) === Tag.range;
    const ends = isRange ? endsOf(trace, grid, entry) : { place: placeAt(run, grid, entry) };
    const winningKey = winners.find((winner) => isSameRead(dataflow, winner.entry, entry))?.key;
    return {
      entry,
      ...ends,
      isOwn: !isRange && isSameCell(dataflow, entry, statement),
      winningKey,
      winningPlace: winningKey === undefined ? undefined : placeAt(run, grid, entry, winningKey),
      note: noteOn(trace, grid, statement, entry, entries),
    };
  });
}

/** The first and last cell of a range that are in the picture. */
function endsOf({ run }: ProgramTrace, grid: Grid, entry: number) {
  const { ticks } = grid.axes[grid.axes.length - 1];
  const start = run.dataflow.keys[entry];
  const stop = run.dataflow.values[entry];
  const first = firstIndex(ticks.length, (position) => Number(ticks[position]) >= start);
  const last = firstIndex(ticks.length, (position) => Number(ticks[position]) >= stop) - 1;
  if (first > last) return { place: NONE };
  const [place, lastPlace] = [first, last].map((position) =>
    placeAt(run, grid, entry, Number(ticks[position])),
  );
  return lastPlace === NONE ? { place: NONE } : { place, lastPlace };
}

const CALL_EVENT_TYPES = {
  stored: 'call-opened',
  relayed: 'call-opened',
  hit: 'memo-hit',
  base: 'base-returned',
  // A call that only passed results on is never an action.
  passed: 'base-returned',
} as const;

/** The time just before the first action. */
const openingTime = ({ run, actions }: ProgramTrace, grid: Grid) =>
  actions.length === 0 ? 0 : Math.ceil(timeOfAction(run, grid, actions[0])) - 1;

function skipFrame(trace: ProgramTrace, grid: Grid, actionIndex: number): FrameContent {
  const skip = skipIndexOf(trace.actions[actionIndex]);
  return {
    trace,
    actionIndex,
    time: lastTestOf(grid.skips, skip),
    place: grid.skippedPlaces[skip],
    event: { type: 'cell-skipped', tests: testsOfSkip(grid.skips, skip) },
  };
}

function callFrame(trace: ProgramTrace, grid: Grid, actionIndex: number): FrameContent {
  const call = callOfAction(trace.run, trace.actions[actionIndex]);
  const type = CALL_EVENT_TYPES[call.outcome];
  return {
    trace,
    actionIndex,
    time: type === 'call-opened' ? call.start - 1 : call.cell,
    place: call.isCellForeign ? NONE : placeAt(trace.run, grid, call.cell),
    event: { type, call, entry: call.cell },
  };
}

function writeFrame(
  trace: ProgramTrace,
  grid: Grid,
  actionIndex: number,
  step: number,
): FrameContent {
  const { run, actions, steps, isPushing } = trace;
  const entry = actions[actionIndex];
  const reads = readsAt(trace, grid, entry);
  const decision = decisionAt(trace, entry);
  const { candidates, firstNew, isFirst, isLast } = decision;
  const { opens } = planOf(decision, reads.length > 0, isPushing);
  const writingStep = steps[actionIndex + 1] - 1;
  const openingStep = steps[actionIndex] - (opens ? 0 : 1);
  const settles = isLast && !isPushing;

  /** How many candidates have been weighed by a step. Many are weighed at once. */
  function weighedBy(at: number): number {
    if (at <= openingStep) return firstNew;
    const stepsLeft = writingStep - at - (settles ? 1 : 0);
    return Math.max(firstNew, candidates.length - Math.max(0, stepsLeft));
  }
  const weighed = weighedBy(step);
  const isStored =
    step === writingStep ||
    ((!isFirst || (step > openingStep && candidates.some(({ statement }) => statement > entry))) &&
      candidates.slice(weighed).every(({ statement }) => statement > entry));
  const earlierType = step === openingStep ? 'cell-opened' : 'cell-read';
  const type = step === writingStep ? 'cell-written' : earlierType;
  return {
    trace,
    actionIndex,
    place: placeAt(run, grid, entry),
    time: isStored ? entry : entry - 1,
    event: { type, entry, reads, decision, weighed, weighedBefore: weighedBy(step - 1) },
  };
}

function contentOfStep(trace: ProgramTrace, step: number): FrameContent {
  const { run, grid, actions } = trace;
  const outside = { trace, actionIndex: NONE, place: NONE };
  if (!grid || step >= lastStep(trace))
    return { ...outside, event: { type: 'program-ended' }, time: run.dataflow.flags.length };
  const actionIndex = actionIndexAt(trace, step);
  if (actionIndex === NONE)
    return { ...outside, event: { type: 'table-found' }, time: openingTime(trace, grid) };
  if (isSkipAction(actions[actionIndex])) return skipFrame(trace, grid, actionIndex);
  return isCallAction(actions[actionIndex])
    ? callFrame(trace, grid, actionIndex)
    : writeFrame(trace, grid, actionIndex, step);
}

export const frameAt = (trace: ProgramTrace, step: number): ProgramFrame => ({
  ...contentOfStep(trace, step),
  step: Math.min(step, lastStep(trace)),
});

/** Whether a call was made by a wrapper with the same arguments. The two count as one call. */
function isWrapped({ calls, dataflow }: Run, { parent, argumentsEnd, outcome }: Call): boolean {
  const outer = calls[parent]?.argumentsEnd ?? NONE;
  if (outer === NONE || argumentsEnd === NONE || outcome !== 'passed') return false;
  const argumentsAt = (end: number) => dataflow.values.subarray(startOf(dataflow, end), end).join();
  return (
    dataflow.sites[outer] !== dataflow.sites[argumentsEnd] &&
    argumentsAt(outer) === argumentsAt(argumentsEnd)
  );
}

/** The calls that are under way at a step, innermost first. */
export function stackAt({ trace, event }: ProgramFrame): Call[] {
  if (!('entry' in event)) return [];
  const { calls } = trace.run;
  const eventCall = 'call' in event ? event.call : undefined;
  const stack = eventCall ? [eventCall] : [];
  const latest = firstIndex(calls.length, (at) => calls[at].start > event.entry) - 1;
  for (let at = eventCall ? eventCall.parent : latest; at >= 0; at = calls[at].parent)
    if ((eventCall || calls[at].end > event.entry) && !isWrapped(trace.run, calls[at]))
      stack.push(calls[at]);
  return stack;
}
