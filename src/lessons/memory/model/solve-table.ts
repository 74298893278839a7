import { fillTable, type FilledTable } from '$lib/engines/table/bottom-up';
import type { SolvedTable } from '$lib/engines/table/recurrence';
import { quantityAt } from '$lib/engines/table/working';
import type { Quantity } from '$lib/base/numbers';
import type { ReportProgress } from '$lib/trace/tracer';
import {
  indexOf,
  outcomesOf,
  recurrenceOf,
  type Formula,
  type Outcome,
  type State,
} from './recurrence';

export const MOST_EXACT_CARDS = 200;

export interface Table extends FilledTable {
  cards: number;
}

export const solveTable = (
  cards: number,
  formula?: Formula,
  report?: ReportProgress,
  mostExact = MOST_EXACT_CARDS,
): Table => ({ cards, ...fillTable(recurrenceOf(cards, formula), cards <= mostExact, report) });

export const valueAt = (table: SolvedTable, state: State) => quantityAt(table, indexOf(state));

/** A branch, with the value of the cell that it reads if it is possible. */
export interface Term extends Omit<Outcome, 'chance'> {
  chance: Quantity;
  reads?: Quantity;
}

export const termIn = (table: SolvedTable, outcome: Outcome): Term =>
  outcome.isPossible ? { ...outcome, reads: valueAt(table, outcome.next) } : outcome;

export const termsOf = (table: SolvedTable, state: State, formula?: Formula) =>
  outcomesOf(state, formula).map((outcome) => termIn(table, outcome));

/** D[N,0] for each of many decks, from the one table that holds them all. */
export function expectedMoves(decks: number[]): number[] {
  const { values } = fillTable(
    recurrenceOf(decks.reduce((most, cards) => Math.max(most, cards), 0)),
  );
  return decks.map((cards) => values[indexOf({ cards, known: 0 })]);
}
