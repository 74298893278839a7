/** A cell's terms with their numbers: how its value comes about, in floats or in exact fractions. */
import Fraction from 'fraction.js';
import type { Quantity } from '../../base/numbers';
import type { Cell, Recurrence, CombiningRule, SolvedTable } from './recurrence';
import type { Shape } from './shape';
import { recordCell, weightOf, type RecurrenceTerm } from './terms';

export interface WorkedTerm<Key extends string = string> extends RecurrenceTerm<Key> {
  weight: Quantity;
  /** The values of its cells. A term that is not possible reads none. */
  reads: Quantity[];
  /** How often it reads the cell being defined. */
  selves: number;
}

export const quantityOf = (fraction: Fraction): Quantity => ({
  value: fraction.valueOf(),
  exact: fraction.toFraction(),
});

export const infinityText = (value: number) => (value > 0 ? '∞' : '−∞');

export function quantityAt({ values, exact }: SolvedTable, index: number): Quantity {
  const value = values[index];
  return { value, exact: Number.isFinite(value) ? exact?.[index] : infinityText(value) };
}

export function workedTerms<Key extends string>(
  recurrence: Recurrence<Key>,
  shape: Shape<Key>,
  solved: SolvedTable,
  cell: Cell<Key>,
): WorkedTerm<Key>[] {
  const own = shape.indexOf(cell);
  return recordCell(recurrence, shape, cell).terms.map((term) => {
    const indices = term.isPossible ? term.cells.map((read) => shape.indexOf(read)) : [];
    return {
      ...term,
      weight: weightOf(term),
      reads: indices.map((index) => quantityAt(solved, index)),
      selves: indices.filter((index) => index === own).length,
    };
  });
}

/** What one term comes to. */
export function termValue({ weight, amount, reads }: WorkedTerm): Quantity {
  const value = weight.value * reads.reduce((total, read) => total + read.value, amount);
  if (!Number.isFinite(value)) return { value, exact: infinityText(value) };
  if (!weight.exact || reads.some(({ exact }) => !exact)) return { value };
  const rest = reads.reduce((total, { exact = '' }) => total.add(exact), new Fraction(amount));
  return { value, exact: rest.mul(weight.exact).toFraction() };
}

/** The first term that gives the cell its value. A sum has no winner, and nor has an infinite cell. */
export function winnerOf<Key extends string>(
  rule: CombiningRule,
  terms: WorkedTerm<Key>[],
  value: number,
) {
  if (rule === 'sum' || !Number.isFinite(value)) return undefined;
  // The nearest term wins, as rounding may keep every term from being equal to the value.
  let nearest: { term: WorkedTerm<Key>; distance: number } | undefined;
  for (const term of terms) {
    const loopsForEver = term.weight.value * term.selves >= 1;
    if (!term.isPossible || loopsForEver) continue;
    const distance = Math.abs(termValue(term).value - value);
    if (!nearest || distance < nearest.distance) nearest = { term, distance };
  }
  return nearest?.term;
}
