import type { SolvedTable } from '$lib/engines/table/recurrence';
import { NEVER, solveTopDown, STORE, type TopDownSolution } from '$lib/engines/table/top-down';
import type { Quantity } from '$lib/base/numbers';
import type { Tracer } from '$lib/trace/tracer';
import type { Deck } from '../model/read-deck';
import { deckReader } from '../model/read-decks';
import {
  BRANCHES,
  cellCount,
  CELLS,
  indexOf,
  keyOf,
  outcomesOf,
  recurrenceOf,
  stateAt,
  type Branch,
  type State,
} from '../model/recurrence';
import { solveTable, valueAt } from '../model/solve-table';

export type RecursionOptions = { unguarded: 'none' | 'p1' | 'p2' | 'p4' };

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

export interface RecursionTrace extends TopDownSolution, SolvedTable {
  cards: number;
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

const lastStep = ({ cells, hasCrashed }: TopDownSolution) => cells.length - Number(hasCrashed);

function eventAt(trace: RecursionTrace, step: number): RecursionEvent {
  const { cards, cells, phases, calls, stored, logCallsWithoutMemo } = trace;
  const goal = { cards, known: 0 };
  if (step === 0) return { type: 'first-call', ...goal };
  if (step === cells.length) {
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
  const state = stateAt(cells[step]);
  const phase = phases[step];
  if (phase === STORE) return { type: 'cell-stored', ...state, ...valueAt(trace, state) };
  const { branch, next, isPossible } = outcomesOf(state)[phase - 1];
  const tried = { ...state, branch, next };
  if (trace.hasCrashed && step === lastStep(trace)) return { type: 'out-of-range', ...tried };
  if (!isPossible) return { type: 'guard-fired', ...tried };
  if (trace.calledAt[indexOf(next)] === step) return { type: 'call-made', ...tried };
  return { type: 'memo-hit', ...tried, ...valueAt(trace, next) };
}

function frameAt(trace: RecursionTrace, step: number): RecursionFrame {
  const event = eventAt(trace, step);
  if (event.type === 'answer-found') return { event, step, stack: [], depth: 0 };
  const top = indexOf(event.type === 'call-made' ? event.next : event);
  const stack = [stateAt(top)];
  for (let cell = top; trace.calledAt[cell] > 0 && stack.length < MOST_CALLS_SHOWN;) {
    cell = trace.cells[trace.calledAt[cell]];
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
    const exact = cards <= MOST_EXACT ? solveTable(cards).exact : undefined;
    return { ...solveTopDown(recurrenceOf(cards, 'corrected', unguarded), report), cards, exact };
  },
  frameAt,
  timeline(trace) {
    const last = lastStep(trace);
    const isStore = (step: number) => trace.phases[step] === STORE;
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
        const { word, index = Infinity } = CELLS.readMoment(name) ?? {};
        if (index >= trace.values.length) return undefined;
        const isTried = (cell: number, step: number) =>
          cell === index && !isStore(step) && `p${trace.phases[step]}` === word;
        const step =
          word === 'call'
            ? trace.calledAt[index]
            : word === 'cell'
              ? trace.storedAt[index]
              : trace.cells.findIndex(isTried);
        return step === NEVER || step < 0 ? undefined : step;
      },
    };
  },
  *events(trace) {
    for (let step = 0; step <= lastStep(trace); step += 1) yield eventAt(trace, step);
  },
  result: ({ values, hasCrashed }) => (hasCrashed ? undefined : values[values.length - 1]),
} satisfies Tracer<Deck, RecursionTrace, RecursionFrame, RecursionOptions>;
