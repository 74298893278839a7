/** How a DP problem is stated. Everything that the engine computes or shows comes from this. */

/** A cell, by the keys of its table's axes. */
export type Cell<Key extends string = string> = Record<Key, number>;

export interface Axis<Key extends string = string> {
  key: Key;
  /** Its letter in formulas and figures, if that is not the key. */
  symbol?: string;
  /** What it counts, and the same in fewer words for a small figure. */
  label: string;
  brief?: string;
  /** 0, unless given. */
  first?: number;
  /** 1, unless given. The last axis always has 1. */
  step?: number;
  /** The last axis alone may end at a place that depends on the axes before it. */
  last: number | ((...before: number[]) => number);
  /** Filled from `last` down to `first`. */
  isFalling?: boolean;
}

/** Names one or more cells for a term to read. It is only for passing on to the writer. */
export type Read = number & { readonly isRead: true };

/** What a definition writes its cell with. */
export interface CellWriter {
  /** A base case, in place of any terms. */
  is(value: number): void;
  /** A cell, for the coming term. It may be the one being defined, which is then solved for. */
  at(first: number, second?: number, third?: number): Read;
  /** The sum of several cells. */
  all(...reads: Read[]): Read;
  /**
   * One term: `top / bottom × (amount + read)`. The weight is a fraction so that it can be kept
   * exact. A term that is not possible is shown as such, and may name cells that the table lacks.
   */
  term(
    name: string,
    isPossible: boolean,
    amount: number,
    read?: Read,
    top?: number,
    bottom?: number,
  ): void;
}

/** How a cell's terms make its value. With none possible, a minimum is ∞ and a maximum −∞. */
export type Rule = 'sum' | 'min' | 'max';

export interface Recurrence<Key extends string = string> {
  /** The table's letter, as in D[6,1]. */
  name: string;
  /** Completes "D[T,K] is …". */
  meaning: string;
  /** One to three, in the order of the loops that fill the table. The last cell is the answer. */
  axes: Axis<Key>[];
  rule: Rule;
  /** Pure: it is run again whenever a cell is shown. */
  define(cell: CellWriter, first: number, second: number, third: number): void;
}

/** What a recurrence keeps once it is solved. Plain data, by cell index. */
export interface Solved {
  values: Float64Array;
  /** In lowest terms. */
  exact?: string[];
}

export const NO_TERM: Record<Rule, number> = { sum: 0, min: Infinity, max: -Infinity };

export const symbolOf = ({ key, symbol = key }: Axis) => symbol;
