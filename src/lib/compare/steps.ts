/** The steps of a comparison: two tables cell by cell, or else my program's own trace. */
import { verdictOf } from '../check/verdict';
import {
  hiddenBugsInCalls,
  hiddenBugsOf,
  keyOf,
  labEventsOf,
  labFrameAt,
  labTimelineOf,
  notesOf,
  plainValue,
  type LabFrame,
  type LabTrace,
  type Pairing,
} from '../program';
import type { Program } from '../trace/program-run';
import type { Timeline } from '../trace/timeline';
import type { TraceEvent } from '../trace/tracer';
import type { CompareReport } from './report';
import { firstCellOf, type ShownInput } from './shown';

export interface CompareTrace {
  report: CompareReport;
  program: Program;
  /** The input on stage with both answers, unless my program is accepted. */
  shown?: Pick<ShownInput, 'input' | 'got' | 'expected'>;
  /** There is a larger failing input to switch to, and whether that is on stage. */
  hasLarger: boolean;
  isLarger: boolean;
  areTablesAlike: boolean;
  /** The author's mistakes that my program behaves like. */
  mistakeNames?: string[];
  /** At most one of these two is set. */
  pairing?: Pairing;
  own?: LabTrace;
}

export type CompareFrame = { trace: CompareTrace; step: number } & (
  | { type: 'verdict-given' }
  | { type: 'own-step'; own: LabFrame }
  /** `at` is the position of the cell in hand. It is -1 before the first, and past the last at the end. */
  | { type: 'cells-compared'; pairing: Pairing; at: number }
);

export function frameAt(trace: CompareTrace, step: number): CompareFrame {
  const { pairing, own } = trace;
  if (pairing) return { trace, step, type: 'cells-compared', pairing, at: step - 1 };
  if (own) return { trace, step, type: 'own-step', own: labFrameAt(own, step) };
  return { trace, step, type: 'verdict-given' };
}

const FIRST_WRONG = 'the first wrong cell';

function pairedTimeline({ cells, first, mine }: Pairing): Timeline {
  const names = cells.map((cell) => `cell-${keyOf(mine.grid, cell.mine.place)}`);
  return {
    last: cells.length + 1,
    grains: [{ name: 'wrong cell', stopsAt: (step) => step > first && !!cells[step - 1]?.differs }],
    landmarks: [{ step: first + 1, label: FIRST_WRONG }],
    labelAt: (step) => (step === first + 1 ? FIRST_WRONG : undefined),
    nameOf: (step) => names[step - 1],
    stepOf: (name) => (name === 'opening' ? first + 1 : names.indexOf(name) + 1 || undefined),
  };
}

/** It opens at its first note, which may be the bug, or else at its answer. */
function ownTimeline(own: LabTrace): Timeline {
  const timeline = labTimelineOf(own);
  const noted = own.callTrace
    ? hiddenBugsInCalls(own.callTrace)
    : [...notesOf(own), ...hiddenBugsOf(own)];
  const steps = own.run.ending ? [] : noted.map(({ step }) => step);
  const opening = Math.min(timeline.last, ...steps);
  return { ...timeline, stepOf: (name) => (name === 'opening' ? opening : timeline.stepOf(name)) };
}

export function timelineOf({ pairing, own }: CompareTrace): Timeline {
  if (pairing) return pairedTimeline(pairing);
  if (own) return ownTimeline(own);
  const stepOf = (name: string) => (name === 'opening' ? 0 : undefined);
  return { last: 0, grains: [], landmarks: [], nameOf: () => undefined, stepOf };
}

export function* eventsOf({ report, shown, pairing, own }: CompareTrace): Generator<TraceEvent> {
  const verdict = { verdict: verdictOf(report), ...shown, cell: firstCellOf(pairing) };
  yield { type: 'verdict-given', ...verdict };
  if (own) yield* [...labEventsOf(own)].slice(1);
  if (!pairing) return;
  for (const { index, mine, right, differs } of pairing.cells) {
    const values = { got: plainValue(mine.value), expected: plainValue(right.value) };
    const cell = { index, ...values, differs };
    yield { type: 'cell-compared', ...cell };
  }
  yield { type: 'answers-compared' };
}
