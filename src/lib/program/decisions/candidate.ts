import type { Condition } from './conditions';
import type { Span } from './statement';

/**
 * How a cell's candidates make its value. With `any`, the first that is true wins.
 * With `update`, each one changes the value so far in some
 * other way than by adding to it. With `only`, there is nothing to weigh.
 */
export type Rule = 'min' | 'max' | 'any' | 'sum' | 'update' | 'only';

/** The site of a statement, and a part of that statement's text. */
export interface Source {
  site: number;
  span: Span;
}

/** One way in which a cell could get its value, or one term of it. */
export interface Candidate {
  /** The statement that holds its values, and its part of that statement's text. */
  statement: number;
  span: Span;
  /** Where the program offers it, and where it works it out if a variable carries it from there. */
  source: Source;
  carriedFrom?: Source;
  /** The entry that has its value, or `NONE`. */
  result: number;
  /** The write that it was weighed for. */
  write: number;
  /** The variable that carried it. */
  variable?: string;
  /** It is the value that the cell or the variable already had. */
  isHeld?: boolean;
  /** It was only compared with the best so far, and did not beat that. This is what the contest selects. */
  lostContest?: 'min' | 'max';
  /** The test because of which it was never worked out. */
  ruledOutBy?: Condition;
}

export interface Field {
  rule: Rule;
  candidates: Candidate[];
  winner?: Candidate;
  /** More was done to the winner or the sum before it was stored. */
  isAdjusted?: boolean;
}

export const isChoosing = (rule: Rule) => rule === 'min' || rule === 'max' || rule === 'any';
