/** Memory's recurrence, stated once. The table, the recursion and every probability come from here. */
import type { Recurrence } from '$lib/engines/table/recurrence';
import { Shape } from '$lib/engines/table/shape';
import { recordCell, weightOf, type RecurrenceTerm } from '$lib/engines/table/terms';
import type { Quantity } from '$lib/base/numbers';

export interface State {
  /** T: the cards still face down. */
  cards: number;
  /** K: how many of them have been seen. No two of these match. */
  known: number;
}

export type Branch = 1 | 2 | 3 | 4;
export const BRANCHES: readonly Branch[] = [1, 2, 3, 4];

/** Which P4 to use: ours, or the one that the editorial prints. */
export type Formula = 'corrected' | 'printed';

export const MOST_CARDS = 5000;

export const unknownIn = ({ cards, known }: State) => cards - known;
/** The unknown cards whose partner is unknown too. */
export const freshIn = ({ cards, known }: State) => cards - 2 * known;

/** D[T,K] for a deck. The guard of the branch `unguarded` is left out. */
export const recurrenceOf = (
  deck: number,
  formula?: Formula,
  unguarded?: Branch,
): Recurrence<keyof State> => ({
  name: 'D',
  meaning: 'expected moves, by cards face down and cards known',
  rule: 'sum',
  axes: [
    {
      key: 'cards',
      symbol: 'T',
      label: 'cards face down',
      brief: 'face down',
      last: deck,
      step: 2,
    },
    {
      key: 'known',
      symbol: 'K',
      label: 'how many of them are known',
      brief: 'cards known',
      last: (cards) => cards / 2,
      isFalling: true,
    },
  ],
  define(cell, cards, known) {
    if (cards === 0) return cell.is(0);
    const unknown = cards - known;
    const fresh = unknown - known;
    /** The ways to turn two unknown cards. */
    const ways = unknown * (unknown - 1);
    cell.term('P1', known > 0 || unguarded === 1, 1, cell.at(cards - 2, known - 1), known, unknown);
    cell.term('P2', fresh > 0 || unguarded === 2, 1, cell.at(cards - 2, known), fresh, ways);
    cell.term('P3', fresh > 0 && known > 0, 2, cell.at(cards - 2, known), fresh * known, ways);
    // As printed, P4 is (1 − P1)(1 − P2 − P3).
    const isPrinted = formula === 'printed';
    const top = fresh * (isPrinted ? ways - fresh * (known + 1) : fresh - 2);
    const bottom = isPrinted ? unknown * ways : ways;
    cell.term('P4', fresh > 2 || unguarded === 4, 1, cell.at(cards, known + 2), top, bottom);
  },
});

/** A smaller deck's table is the top of this one, so a cell has the same index in all. */
export const CELLS = new Shape(recurrenceOf(MOST_CARDS));
export const indexOf = (state: State) => CELLS.indexOf(state);
export const stateAt = (index: number): State => CELLS.cellAt(index);
export const nameOf = (state: State) => CELLS.nameOf(state);
export const keyOf = (state: State) => CELLS.keyOf(state);
export const cellCount = (cards: number) => ((cards / 2 + 1) * (cards / 2 + 2)) / 2;
export const isCell = (state: State, deck: number) => state.cards <= deck && indexOf(state) >= 0;
export const isSame = (one: State, other?: State) =>
  one.cards === other?.cards && one.known === other.known;

/** One way that a move can go: a term of the recurrence, in the game's words. */
export interface Outcome {
  branch: Branch;
  /** A branch of probability 0 is never followed: `next` may then lie outside the table. */
  isPossible: boolean;
  chance: Required<Quantity>;
  moves: number;
  next: State;
}

export const outcomeOf = (term: RecurrenceTerm<keyof State>): Outcome => ({
  branch: BRANCHES[term.number - 1],
  isPossible: term.isPossible,
  chance: weightOf(term),
  moves: term.amount,
  next: term.cells[0],
});

/** The four terms of a state with cards left, as the recurrence writes them. */
export const writtenAt = (state: State, formula?: Formula) =>
  recordCell(recurrenceOf(state.cards, formula), CELLS, state).terms;

export const outcomesOf = (state: State, formula?: Formula) =>
  writtenAt(state, formula).map(outcomeOf);

export const possibleFrom = (state: State) =>
  outcomesOf(state).filter(({ isPossible }) => isPossible);

/** How many of the unknown cards would do, as a branch's last card. */
export const cardsFor = (state: State, branch: Branch) =>
  writtenAt(state)[branch - 1].top / (branch > 1 ? freshIn(state) || 1 : 1);
