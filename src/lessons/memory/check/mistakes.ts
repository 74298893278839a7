/** The usual mistakes, each as the real recurrence with one thing changed. */
import { fillTable } from '$lib/engines/table/bottom-up';
import type { CellRead, Recurrence } from '$lib/engines/table/recurrence';
import {
  freshIn,
  indexOf,
  possibleFrom,
  recurrenceOf,
  unknownIn,
  type State,
} from '../model/recurrence';

interface Written {
  isPossible: boolean;
  moves: number;
  read?: CellRead;
  top: number;
  bottom: number;
}

type Change = (term: Written, branch: number, state: State) => Partial<Written>;
export type Variation = (deck: number) => Recurrence<keyof State>;

const changed =
  (change: Change, formula?: 'printed'): Variation =>
  (deck) => {
    const real = recurrenceOf(deck, formula);
    return {
      ...real,
      define: (cell, cards, known) =>
        real.define(
          {
            is: (value) => cell.is(value),
            at: (...places) => cell.at(...places),
            all: (...reads) => cell.all(...reads),
            term(name, isPossible, moves, read, top = 1, bottom = 1) {
              const term = { isPossible, moves, read, top, bottom };
              const made = { ...term, ...change(term, Number(name[1]), { cards, known }) };
              cell.term(name, made.isPossible, made.moves, made.read, made.top, made.bottom);
            },
          },
          cards,
          known,
          0,
        ),
    };
  };

/** With T for T − K. The editorial writes the chance of a new card as 1 − P1, which then changes too. */
const overT =
  (isNewTheRest: boolean, isP4TheRest: boolean): Change =>
  ({ top }, branch, state) => {
    const { cards, known } = state;
    const isNew = isNewTheRest ? unknownIn(state) : freshIn(state);
    const bottom = cards * (cards - 1);
    if (branch === 1) return { bottom: cards };
    if (branch === 4 && isP4TheRest)
      return { top: unknownIn(state) * (cards - 1) - isNew * (1 + known), bottom };
    return { top: (top / (freshIn(state) || 1)) * isNew, bottom };
  };

export const VARIATIONS = {
  'printed-p4': [
    changed(() => ({}), 'printed'),
    // Without its guard, P4 reads a cell outside the table, which an array holds as 0.
    changed(
      (_, branch, state) =>
        branch === 4 && freshIn(state) === 2 ? { isPossible: true, read: undefined } : {},
      'printed',
    ),
  ],
  'p3-one-move': [changed(() => ({ moves: 1 }))],
  'plus-one': [changed(({ moves }) => ({ moves: moves - 1 })), changed(() => ({ moves: 0 }))],
  't-for-unknown': [
    overT(true, true),
    overT(true, false),
    overT(false, false),
    overT(false, true),
  ].map((change) => changed(change)),
  // A cell that is not yet written holds 0. With K rising that is P4's; with T falling, the others'.
  'wrong-order': [
    changed((_, branch) => (branch === 4 ? { read: undefined } : {})),
    changed((_, branch) => (branch === 4 ? {} : { read: undefined })),
  ],
} satisfies Record<string, Variation[]>;

export const valuesOf = (variation: Variation, deck: number) => fillTable(variation(deck)).values;

/** The cells that a deck's answer depends on, with that cell, in the order of filling. */
export function neededFor(deck: number): State[] {
  const found = new Map([[indexOf({ cards: deck, known: 0 }), { cards: deck, known: 0 }]]);
  for (const state of found.values())
    for (const { next } of state.cards > 0 ? possibleFrom(state) : [])
      found.set(indexOf(next), next);
  return [...found].sort(([one], [other]) => one - other).map(([, state]) => state);
}

/** The judge's own margin: 1e-6, relative or absolute. */
export const isNear = (value: number, right: number) =>
  Math.abs(value - right) <= 1e-6 * Math.max(1, Math.abs(right));
