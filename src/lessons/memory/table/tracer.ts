import { TableSteps, type RecurrenceFrame as Step } from '$lib/engines/table/steps';
import type { Quantity } from '$lib/base/numbers';
import type { Tracer } from '$lib/trace/tracer';
import type { Deck } from '../model/read-deck';
import { deckReader } from '../model/read-decks';
import { outcomeOf, recurrenceOf, type State } from '../model/recurrence';
import { MOST_EXACT_CARDS, solveTable, termIn, type Table, type Term } from '../model/solve-table';

export type TableOptions = { numbers: 'fractions' | 'decimals' };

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

const stepsOf = (table: Table) => new TableSteps(recurrenceOf(table.cards), table);

/** One of the engine's steps, in the game's words. */
function retell(
  table: Table,
  { event, cell: state, filled, ...step }: Step<keyof State>,
): TableFrame {
  const terms = step.terms.map((term) => termIn(table, outcomeOf(term)));
  const frame = (told: TableEvent) => ({ event: told, state, terms, filled });
  switch (event.type) {
    case 'table-opened':
      return frame({ type: event.type, cards: table.cards, cells: event.cells });
    case 'cell-opened':
      return frame({ type: event.type, ...state });
    case 'term-weighed':
      return frame({ type: 'branch-weighed', ...state, ...terms[terms.length - 1] });
    default:
      return frame({ type: event.type, ...state, value: event.value, exact: event.exact });
  }
}

export default {
  reader: deckReader(),
  options: {
    numbers: { initial: 'fractions', values: ['fractions', 'decimals'], displayOnly: true },
  },
  // Fractions make the middle sizes slower than the floating-point ones just above them.
  isHeavy: ({ cards }) => cards > 1000 || (cards > 52 && cards <= MOST_EXACT_CARDS),
  record: ({ cards }, _, report) => solveTable(cards, 'corrected', report),
  timeline: (table) => stepsOf(table).timeline,
  frameAt: (table, step) => retell(table, stepsOf(table).frameAt(step)),
  *events(table) {
    for (const step of stepsOf(table).frames()) yield retell(table, step).event;
  },
  result: ({ values }) => values[values.length - 1],
} satisfies Tracer<Deck, Table, TableFrame, TableOptions>;
