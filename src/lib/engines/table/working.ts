/** A cell's terms with their numbers: how its value comes about, in floats or in exact fractions. */
import Fraction from 'fraction.js';
import type { Quantity } from '../../base/numbers';
import type { Cell, Recurrence, Rule, Solved } from './recurrence';
import type { Shape } from './shape';
import { recordCell, weightOf, type Term } from './terms';

export interface WorkedTerm<Key extends string = string> extends Term<Key> {
  weight: Quantity;
  /** The values of its cells. None if it is not possible. */
  reads: Quantity[];
  /** How often it reads the cell being defined. */
  selves: number;
}

export const quantityOf = (fraction: Fraction): Quantity => ({
  value: fraction.valueOf(),
  exact: fraction.toFraction(),
});

export const infinite = (value: number) => (value > 0 ? '∞' : '−∞');

export function quantityAt({ values, exact }: Solved, index: number): Quantity {
  const value = values[index];
  return { value, exact: Number.isFinite(value) ? exact?.[index] : infinite(value) };
}

export function workedTerms<Key extends string>(
  recurrence: Recurrence<Key>,
  shape: Shape<Key>,
  solved: Solved,
  cell: Cell<Key>,
): WorkedTerm<Key>[] {
  const own = shape.indexOf(cell);
  return recordCell(recurrence, shape, cell).terms.map((term) => {
    const indices = term.isPossible ? term.cells.map((one) => shape.indexOf(one)) : [];
    return {
      ...term,
      weight: weightOf(term),
      reads: indices.map((index) => quantityAt(solved, index)),
      selves: indices.filter((index) => index === own).length,
    };
  });
}

/** What one term comes to. */
export function valueOf({ weight, amount, reads }: WorkedTerm): Quantity {
  const value = weight.value * reads.reduce((total, read) => total + read.value, amount);
  if (!Number.isFinite(value)) return { value, exact: infinite(value) };
  if (!weight.exact || reads.some(({ exact }) => !exact)) return { value };
  const rest = reads.reduce((total, { exact = '' }) => total.add(exact), new Fraction(amount));
  return { value, exact: rest.mul(weight.exact).toFraction() };
}

/** Under a minimum or a maximum: the first term that gives the cell its value. */
export function winnerOf<Key extends string>(rule: Rule, terms: WorkedTerm<Key>[], value: number) {
  if (rule === 'sum' || !Number.isFinite(value)) return undefined;
  const misses = terms
    .filter(({ isPossible, weight, selves }) => isPossible && weight.value * selves < 1)
    .map((term) => ({ term, miss: Math.abs(valueOf(term).value - value) }));
  return misses.reduce((best, one) => (one.miss < best.miss ? one : best), misses[0])?.term;
}
