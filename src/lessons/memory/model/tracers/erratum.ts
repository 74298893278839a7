import { grouped, sum, type Quantity } from '$lib/trace/numbers';
import { someLandmarks } from '$lib/trace/timeline';
import type { Tracer } from '$lib/trace/tracer';
import Fraction from 'fraction.js';
import { cellCount, indexOf, readMoment, stateAt } from '../cells';
import { deckReader, JUDGE_LIMITS, type Deck } from '../read-decks';
import { keyOf, type Formula, type State } from '../recurrence';
import { solveTable, termsOf, valueAt, type Table, type Term } from '../solve-table';
import { MOST_CARDS_PLAYED_OUT, playOutAll } from '../strategy';

export type Both<Value> = Record<Formula, Value>;

export interface ErratumTrace extends Both<Table> {
  /** By number of moves: the deals of the deck, or of the largest that can be played out. */
  tally: number[];
}

export type ErratumEvent =
  | ({ type: 'tables-opened' } & State)
  | ({ type: 'cell-compared' } & State & Both<Quantity>)
  | ({
      type: 'deals-played' | 'verdict-given';
      deals: number;
      mean: Quantity;
      tally: number[];
    } & State &
      Both<Quantity>);

export interface ErratumFrame {
  event: ErratumEvent;
  filled: number;
  terms: Both<Term[]>;
}

const MOST_EXACT = 20;

export const differ = (one: number, other: number) => Math.abs(one - other) > 1e-11 * other;

function frameAt({ printed, corrected, tally }: ErratumTrace, step: number): ErratumFrame {
  const cells = cellCount(printed.cards);
  const valuesAt = (state: State) => ({
    ...state,
    printed: valueAt(printed, state),
    corrected: valueAt(corrected, state),
  });
  const none = { printed: [], corrected: [] };
  if (step === 0)
    return {
      event: { type: 'tables-opened', cards: printed.cards, known: 0 },
      filled: 0,
      terms: none,
    };
  if (step <= cells) {
    const state = stateAt(step - 1);
    const terms = {
      printed: termsOf(printed, state, 'printed'),
      corrected: termsOf(corrected, state),
    };
    return { event: { type: 'cell-compared', ...valuesAt(state) }, filled: step, terms };
  }
  const deals = sum(tally);
  const mean = new Fraction(sum(tally.map((count, moves) => count * moves)), deals);
  const event: ErratumEvent = {
    type: step === cells + 1 ? 'deals-played' : 'verdict-given',
    ...valuesAt({ cards: tally.length - 1, known: 0 }),
    deals,
    mean: { value: mean.valueOf(), exact: mean.toFraction() },
    tally,
  };
  return { event, filled: cells, terms: none };
}

export default {
  reader: deckReader({ ...JUDGE_LIMITS, least: 2 }),
  isHeavy: ({ cards }) => cards > 600,
  record: ({ cards }, _, report) => ({
    printed: solveTable(cards, 'printed', report, MOST_EXACT),
    corrected: solveTable(cards, 'corrected', report, MOST_EXACT),
    tally: playOutAll(Math.min(cards, MOST_CARDS_PLAYED_OUT)),
  }),
  frameAt,
  timeline({ printed: { cards } }) {
    const cells = cellCount(cards);
    return {
      last: cells + 2,
      grains: [{ name: 'row', stopsAt: (step) => stateAt(step - 1).known === 0 }],
      landmarks: someLandmarks(cards / 2, (row) => ({
        step: cellCount(2 * row) + 1,
        label: `from row T = ${grouped(2 * row + 2)}`,
      })),
      nameOf: (step) =>
        step === cells + 1
          ? 'deals'
          : step >= 1 && step <= cells
            ? `cell-${keyOf(stateAt(step - 1))}`
            : undefined,
      stepOf(name) {
        const moment = readMoment(name, cards);
        return name === 'deals'
          ? cells + 1
          : moment?.word === 'cell'
            ? indexOf(moment.state) + 1
            : undefined;
      },
    };
  },
  *events(trace) {
    for (let step = 0; step <= cellCount(trace.printed.cards) + 2; step += 1)
      yield frameAt(trace, step).event;
  },
} satisfies Tracer<Deck, ErratumTrace, ErratumFrame>;
