import type { Quantity } from '$lib/trace/numbers';
import type { ReportProgress } from '$lib/trace/tracer';
import Fraction from 'fraction.js';
import { cellCount, indexOf, stateAt } from './cells';
import { outcomesOf, possibleFrom, type Formula, type Outcome, type State } from './recurrence';

export const MOST_EXACT_CARDS = 200;

export const quantityOf = (fraction: Fraction): Quantity => ({
  value: fraction.valueOf(),
  exact: fraction.toFraction(),
});

/** A solved table. Each cell is written once, so the table is its own history. */
export interface Table {
  cards: number;
  /** By cell index. */
  values: Float64Array;
  exact?: string[];
}

/** Every D[T,K] in floating point. This is `outcomesOf` unrolled, to allocate nothing a cell. */
export function solveValues(deck: number, formula: Formula = 'corrected', report?: ReportProgress) {
  const values = new Float64Array(cellCount(deck));
  const isPrinted = formula === 'printed';
  let cell = 1;
  for (let cards = 2; cards <= deck; cards += 2) {
    // D[T−2,K] lies one row length back.
    const row = cards / 2 + 1;
    for (let known = cards / 2; known >= 0; known -= 1, cell += 1) {
      const unknown = cards - known;
      const fresh = unknown - known;
      const p1 = known / unknown;
      let sum = known > 0 ? p1 * (1 + values[cell - row + 1]) : 0;
      if (fresh > 0) {
        const p2 = fresh / (unknown * (unknown - 1));
        const p3 = p2 * known;
        sum += p2 * (1 + values[cell - row]) + p3 * (2 + values[cell - row]);
        const p4 = isPrinted ? (1 - p1) * (1 - p2 - p3) : p2 * (fresh - 2);
        if (fresh > 2) sum += p4 * (1 + values[cell - 2]);
      }
      values[cell] = sum;
    }
    if (cards % 64 === 0) report?.(cell / values.length);
  }
  return values;
}

/** Every D[T,K] in lowest terms. */
export function solveExactly(deck: number, formula?: Formula, report?: ReportProgress): string[] {
  const values = [new Fraction(0)];
  for (let cell = 1; cell < cellCount(deck); cell += 1) {
    const terms = possibleFrom(stateAt(cell), formula).map(({ chance, moves, next }) =>
      values[indexOf(next)].add(moves).mul(chance.exact),
    );
    values.push(terms.reduce((sum, term) => sum.add(term)));
    report?.(cell / cellCount(deck));
  }
  return values.map((value) => value.toFraction());
}

export function solveTable(
  cards: number,
  formula?: Formula,
  report?: ReportProgress,
  mostExact = MOST_EXACT_CARDS,
): Table {
  const values = solveValues(cards, formula, report);
  return {
    cards,
    values,
    exact: cards <= mostExact ? solveExactly(cards, formula, report) : undefined,
  };
}

export function valueAt({ values, exact }: Table, state: State): Quantity {
  const index = indexOf(state);
  return { value: values[index], exact: exact?.[index] };
}

/** A branch, with the value of the cell that it reads if it is possible. */
export interface Term extends Omit<Outcome, 'chance'> {
  chance: Quantity;
  reads?: Quantity;
}

export function termsOf(table: Table, state: State, formula?: Formula): Term[] {
  if (state.cards === 0) return [];
  return outcomesOf(state, formula).map((outcome) =>
    outcome.isPossible ? { ...outcome, reads: valueAt(table, outcome.next) } : outcome,
  );
}

/** D[N,0] for each of many decks, from the one table that holds them all. */
export function expectedMoves(decks: number[]): number[] {
  const values = solveValues(decks.reduce((most, cards) => Math.max(most, cards), 0));
  return decks.map((cards) => values[indexOf({ cards, known: 0 })]);
}
