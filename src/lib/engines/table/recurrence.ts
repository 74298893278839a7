/** How a DP problem is stated. Everything that the engine computes or shows comes from this. */

/** A cell, by the keys of its table's axes. */
export type Cell<Key extends string = string> = Record<Key, number>;

export interface RecurrenceAxis<Key extends string = string> {
  key: Key;
  /** Its letter in formulas and figures, if that is not the key. */
  symbol?: string;
  /** What it counts, and the same in fewer words for a small figure. */
  label: string;
  brief?: string;
  /** The first index, which is 0 unless given. */
  first?: number;
  /** The distance between indices, which is 1 unless given. The last axis always has 1. */
  step?: number;
  /** The last axis alone may end at a place that depends on the axes before it. */
  last: number | ((...before: number[]) => number);
  /** The axis is filled from `last` down to `first`. */
  isFalling?: boolean;
}

/** Names one or more cells for a term to read. It is only for passing on to the writer. */
export type CellRead = number & { readonly isRead: true };

/** What a definition writes its cell with. */
export interface CellWriter {
  /** A base case, in place of any terms. */
  is(value: number): void;
  /** A cell, for the coming term. It may be the one being defined, which is then solved for. */
  at(first: number, second?: number, third?: number): CellRead;
  /** The sum of several cells. */
  all(...reads: CellRead[]): CellRead;
  /**
   * One term: `top / bottom × (amount + read)`. The weight is a fraction so that it can be kept
   * exact. A term that is not possible is shown as such, and may name cells that the table lacks.
   */
  term(
    name: string,
    isPossible: boolean,
    amount: number,
    read?: CellRead,
    top?: number,
    bottom?: number,
  ): void;
}

/** How a cell's terms make its value. With none possible, a minimum is ∞ and a maximum −∞. */
export type CombiningRule = 'sum' | 'min' | 'max';

export interface Recurrence<Key extends string = string> {
  /** The table's letter, as in D[6,1]. */
  name: string;
  /** Completes "D[T,K] is …". */
  meaning: string;
  /** One to three, in the order of the loops that fill the table. The last cell is the answer. */
  axes: RecurrenceAxis<Key>[];
  rule: CombiningRule;
  /** Writes one cell, given its indices. It must be pure, as it is run again whenever a cell is shown. */
  define(cell: CellWriter, first: number, second: number, third: number): void;
}

/** A solved recurrence's values, as plain data in the order of filling. */
export interface SolvedTable {
  values: Float64Array;
  /** The values as fractions in lowest terms, if the table was also worked out exactly. */
  exact?: string[];
}

export const VALUE_WITHOUT_TERMS: Record<CombiningRule, number> = {
  sum: 0,
  min: Infinity,
  max: -Infinity,
};

export const symbolOf = ({ key, symbol = key }: RecurrenceAxis) => symbol;
