import type { Quantity } from '$lib/trace/numbers';
import type { Tracer } from '$lib/trace/tracer';
import { cellCount, indexOf, readMoment, stateAt } from '../model/cells';
import type { Deck } from '../model/read-deck';
import { deckReader } from '../model/read-decks';
import { BRANCHES, keyOf, outcomesOf, type Branch, type State } from '../model/recurrence';
import { solveExactly, valueAt, type Table } from '../model/solve-table';
import {
  logCallsWithoutMemo,
  NEVER,
  PHASES,
  solveTopDown,
  STORE,
  type TopDown,
} from '../model/solve-top-down';

export type RecursionEvent =
  | ({ type: 'first-call' } & State)
  | ({ type: 'call-made' | 'guard-fired' | 'out-of-range'; branch: Branch; next: State } & State)
  | ({ type: 'memo-hit'; branch: Branch; next: State } & State & Quantity)
  | ({ type: 'cell-stored' } & State & Quantity)
  | ({
      type: 'answer-found';
      calls: number;
      logCallsWithoutMemo: number;
      stored: number;
      cells: number;
    } & State &
      Quantity);

export interface RecursionTrace extends TopDown, Table {
  logCallsWithoutMemo: number;
}

export interface RecursionFrame {
  event: RecursionEvent;
  step: number;
  /** The top of the call stack, newest first. */
  stack: State[];
  depth: number;
}

const MOST_CALLS_SHOWN = 12;
const MOST_EXACT = 20;

const lastStep = ({ steps, hasCrashed }: TopDown) => steps.length - Number(hasCrashed);
const cellAt = ({ steps }: TopDown, step: number) => Math.floor(steps[step] / PHASES);

function eventAt(trace: RecursionTrace, step: number): RecursionEvent {
  const { cards, steps, calls, stored, logCallsWithoutMemo } = trace;
  const goal = { cards, known: 0 };
  if (step === 0) return { type: 'first-call', ...goal };
  if (step === steps.length) {
    return {
      type: 'answer-found',
      ...goal,
      ...valueAt(trace, goal),
      calls,
      logCallsWithoutMemo,
      stored,
      cells: cellCount(cards),
    };
  }
  const [state, phase] = [stateAt(cellAt(trace, step)), steps[step] % PHASES];
  if (phase === STORE) return { type: 'cell-stored', ...state, ...valueAt(trace, state) };
  const { branch, next, isPossible } = outcomesOf(state)[phase - 1];
  const tried = { ...state, branch, next };
  if (!isPossible)
    return {
      type: trace.hasCrashed && step === lastStep(trace) ? 'out-of-range' : 'guard-fired',
      ...tried,
    };
  if (trace.calledAt[indexOf(next)] === step) return { type: 'call-made', ...tried };
  return { type: 'memo-hit', ...tried, ...valueAt(trace, next) };
}

function frameAt(trace: RecursionTrace, step: number): RecursionFrame {
  const event = eventAt(trace, step);
  if (event.type === 'answer-found') return { event, step, stack: [], depth: 0 };
  const top = indexOf(event.type === 'call-made' ? event.next : event);
  const stack = [stateAt(top)];
  for (let cell = top; trace.calledAt[cell] > 0 && stack.length < MOST_CALLS_SHOWN;) {
    cell = cellAt(trace, trace.calledAt[cell]);
    stack.push(stateAt(cell));
  }
  return { event, step, stack, depth: trace.depth[top] };
}

export default {
  reader: deckReader(),
  options: { unguarded: { initial: 'none', values: ['none', 'p1', 'p2', 'p4'] } },
  isHeavy: ({ cards }) => cards > 300,
  record({ cards }, { options }, report) {
    const unguarded = BRANCHES.find((branch) => `p${branch}` === options.unguarded);
    const exact = cards <= MOST_EXACT ? solveExactly(cards) : undefined;
    return {
      ...solveTopDown(cards, unguarded, report),
      exact,
      logCallsWithoutMemo: logCallsWithoutMemo(cards),
    };
  },
  frameAt,
  timeline(trace) {
    const last = lastStep(trace);
    const isStore = (step: number) => trace.steps[step] % PHASES === STORE;
    return {
      last,
      grains: [{ name: 'cell', stopsAt: isStore }],
      landmarks: [
        { step: 0, label: 'down to the base case' },
        ...(trace.storedAt[0] < last
          ? [{ step: trace.storedAt[0], label: 'filling the memo' }]
          : []),
      ],
      nameOf(step) {
        const event = eventAt(trace, step);
        if (event.type === 'call-made') return `call-${keyOf(event.next)}`;
        return event.type === 'cell-stored' ? `cell-${keyOf(event)}` : undefined;
      },
      stepOf(name) {
        const moment = readMoment(name, trace.cards);
        if (!moment) return undefined;
        const cell = indexOf(moment.state);
        const called = trace.calledAt[cell];
        const tries = (step: number) =>
          cellAt(trace, step) === cell && `p${trace.steps[step] % PHASES}` === moment.word;
        const step =
          moment.word === 'call'
            ? called
            : moment.word === 'cell'
              ? trace.storedAt[cell]
              : trace.steps.findIndex((_, one) => one > 0 && tries(one));
        return step === NEVER || step < 0 ? undefined : step;
      },
    };
  },
  *events(trace) {
    for (let step = 0; step <= lastStep(trace); step += 1) yield eventAt(trace, step);
  },
  result: ({ values, hasCrashed }) => (hasCrashed ? undefined : values[values.length - 1]),
} satisfies Tracer<Deck, RecursionTrace, RecursionFrame>;
