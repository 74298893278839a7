import { grouped, type Quantity } from '$lib/trace/numbers';
import { someLandmarks, type Timeline } from '$lib/trace/timeline';
import type { Tracer } from '$lib/trace/tracer';
import { cellCount, indexOf, readMoment, stateAt } from '../model/cells';
import type { Deck } from '../model/read-deck';
import { deckReader } from '../model/read-decks';
import { keyOf, type State } from '../model/recurrence';
import {
  MOST_EXACT_CARDS,
  solveTable,
  termsOf,
  valueAt,
  type Table,
  type Term,
} from '../model/solve-table';

export type TableEvent =
  | { type: 'table-opened'; cards: number; cells: number }
  | ({ type: 'cell-opened' } & State)
  | ({ type: 'branch-weighed' } & State & Term)
  | ({ type: 'cell-solved' } & State & Quantity)
  | ({ type: 'answer-found' } & State & Quantity);

export interface TableFrame {
  event: TableEvent;
  /** The cell in hand. Before the first, the one that is asked for. */
  state: State;
  /** Its branches so far. */
  terms: Term[];
  /** How many cells hold a value. */
  filled: number;
}

/** The six steps of a cell, by their names in links. D[0,0] has only the last. */
const PHASES = ['open', 'p1', 'p2', 'p3', 'p4', 'cell'];
const SOLVED = PHASES.length - 1;

const stepOf = (state: State, phase = SOLVED) =>
  indexOf(state) * PHASES.length + phase - SOLVED + 1;
const lastStep = (cards: number) => stepOf({ cards, known: 0 }) + 1;

/** For the steps strictly between the first and the last. */
function placeOf(step: number): { state: State; phase: number } {
  const offset = step + SOLVED - 1;
  return { state: stateAt(Math.floor(offset / PHASES.length)), phase: offset % PHASES.length };
}

function frameAt(table: Table, step: number): TableFrame {
  const { cards } = table;
  const goal = { cards, known: 0 };
  const cells = cellCount(cards);
  if (step === 0)
    return { event: { type: 'table-opened', cards, cells }, state: goal, terms: [], filled: 0 };
  if (step === lastStep(cards)) {
    const event = { type: 'answer-found', ...goal, ...valueAt(table, goal) } as const;
    return { event, state: goal, terms: termsOf(table, goal), filled: cells };
  }
  const { state, phase } = placeOf(step);
  const terms = termsOf(table, state).slice(0, phase);
  const filled = indexOf(state) + (phase === SOLVED ? 1 : 0);
  const event: TableEvent =
    phase === 0
      ? { type: 'cell-opened', ...state }
      : phase === SOLVED
        ? { type: 'cell-solved', ...state, ...valueAt(table, state) }
        : { type: 'branch-weighed', ...state, ...terms[phase - 1] };
  return { event, state, terms, filled };
}

function timeline({ cards }: Table): Timeline {
  const last = lastStep(cards);
  const endsCell = (step: number) => placeOf(step).phase === SOLVED;
  return {
    last,
    grains: [
      { name: 'cell', stopsAt: endsCell },
      { name: 'row', stopsAt: (step) => endsCell(step) && placeOf(step).state.known === 0 },
    ],
    landmarks: someLandmarks(cards / 2, (row) => ({
      step: stepOf({ cards: 2 * row + 2, known: row + 1 }, 0),
      label: `from row T = ${grouped(2 * row + 2)}`,
    })),
    nameOf(step) {
      if (step === 0 || step === last) return undefined;
      const { state, phase } = placeOf(step);
      return `${PHASES[phase]}-${keyOf(state)}`;
    },
    stepOf(name) {
      const moment = readMoment(name, cards);
      if (!moment || !PHASES.includes(moment.word)) return undefined;
      return Math.max(1, stepOf(moment.state, PHASES.indexOf(moment.word)));
    },
  };
}

export default {
  reader: deckReader(),
  options: {
    numbers: { initial: 'fractions', values: ['fractions', 'decimals'], displayOnly: true },
  },
  // Fractions make the middle sizes slower than the floating-point ones just above them.
  isHeavy: ({ cards }) => cards > 1000 || (cards > 52 && cards <= MOST_EXACT_CARDS),
  record: ({ cards }, _, report) => solveTable(cards, 'corrected', report),
  timeline,
  frameAt,
  *events(table) {
    for (let step = 0; step <= lastStep(table.cards); step += 1) yield frameAt(table, step).event;
  },
  result: ({ values }) => values[values.length - 1],
} satisfies Tracer<Deck, Table, TableFrame>;
