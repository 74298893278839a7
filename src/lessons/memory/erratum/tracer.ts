import { quantityOf } from '$lib/engines/table/working';
import { grouped, sum, type Quantity } from '$lib/base/numbers';
import { spacedLandmarks } from '$lib/trace/timeline';
import type { Tracer } from '$lib/trace/tracer';
import Fraction from 'fraction.js';
import { JUDGE_LIMITS, type Deck } from '../model/read-deck';
import { deckReader } from '../model/read-decks';
import {
  cellCount,
  CELLS,
  indexOf,
  keyOf,
  stateAt,
  type Formula,
  type State,
} from '../model/recurrence';
import { solveTable, termsOf, valueAt, type Table, type Term } from '../model/solve-table';
import { MOST_CARDS_PLAYED_OUT, playOutAll } from '../model/strategy';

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
  /** What the four chances add up to. */
  total?: Both<Quantity>;
}

const MOST_EXACT = 20;

export const differ = (one: number, other: number) => Math.abs(one - other) > 1e-11 * other;

/** The cells before D[6,2] are the same in both tables, and are shown filled from the start. */
const skippedIn = (cards: number) =>
  Math.min(cellCount(cards) - 1, indexOf({ cards: 6, known: 2 }));
const stepsIn = (cards: number) => cellCount(cards) - skippedIn(cards);

const totalOf = (terms: Term[]) =>
  quantityOf(terms.reduce((total, { chance }) => total.add(chance.exact ?? 0), new Fraction(0)));

function frameAt({ printed, corrected, tally }: ErratumTrace, step: number): ErratumFrame {
  const cells = cellCount(printed.cards);
  const filled = skippedIn(printed.cards) + step;
  const valuesAt = (state: State) => ({
    ...state,
    printed: valueAt(printed, state),
    corrected: valueAt(corrected, state),
  });
  const none = { printed: [], corrected: [] };
  if (step === 0)
    return {
      event: { type: 'tables-opened', cards: printed.cards, known: 0 },
      filled,
      terms: none,
    };
  if (filled <= cells) {
    const state = stateAt(filled - 1);
    const terms = {
      printed: termsOf(printed, state, 'printed'),
      corrected: termsOf(corrected, state),
    };
    const total = { printed: totalOf(terms.printed), corrected: totalOf(terms.corrected) };
    return { event: { type: 'cell-compared', ...valuesAt(state) }, filled, terms, total };
  }
  const deals = sum(tally);
  const mean = new Fraction(sum(tally.map((count, moves) => count * moves)), deals);
  const event: ErratumEvent = {
    type: filled === cells + 1 ? 'deals-played' : 'verdict-given',
    ...valuesAt({ cards: tally.length - 1, known: 0 }),
    deals,
    mean: quantityOf(mean),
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
    const skipped = skippedIn(cards);
    const steps = stepsIn(cards);
    const cellAt = (step: number) => stateAt(skipped + step - 1);
    const stepOf = (state: State) => Math.max(0, indexOf(state) + 1 - skipped);
    return {
      last: steps + 2,
      grains: [{ name: 'row', stopsAt: (step) => cellAt(step).known === 0 }],
      ...spacedLandmarks(Math.max(0, cards / 2 - 2), (row) => ({
        step: stepOf({ cards: 2 * row + 6, known: row + 3 }),
        label: `from row T = ${grouped(2 * row + 6)}`,
      })),
      nameOf(step) {
        if (step === steps + 1) return 'deals';
        return step >= 1 && step <= steps ? `cell-${keyOf(cellAt(step))}` : undefined;
      },
      stepOf(name) {
        if (name === 'deals') return steps + 1;
        const { word, index = 0 } = CELLS.readMoment(name) ?? {};
        return word === 'cell' && index < cellCount(cards) ? stepOf(stateAt(index)) : undefined;
      },
    };
  },
  *events(trace) {
    for (let step = 0; step <= stepsIn(trace.printed.cards) + 2; step += 1)
      yield frameAt(trace, step).event;
  },
} satisfies Tracer<Deck, ErratumTrace, ErratumFrame>;
