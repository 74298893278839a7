import type { Tone } from '../tone';
import type { Quantity } from '../../base/numbers';

/** A value that need not be a number. */
export interface CellText {
  whole: string;
  /** How many characters the table's values usually need. */
  usual: number;
  /** The value, shortened to at most this many characters. */
  fit(room: number): string;
}

/** How one cell is drawn. */
export interface CellLook {
  value?: Quantity;
  /** A value of any kind, in place of `value`. */
  text?: CellText;
  /** The cell's index, where the axes do not give it. */
  label?: string;
  /** What the input's map has on the cell's square, such as a wall. */
  mapSign?: string;
  /** The program no longer holds the value. */
  isFaded?: boolean;
  /** The program never stores the value: it is a default, or what a base case returns. */
  isUnstored?: boolean;
  /** Stands in for a value, such as "?". */
  sign?: string;
  /** The colour that outlines a cell which is being read. */
  tone?: Tone;
  isPicked?: boolean;
  isWrong?: boolean;
  /** The cell's call has begun and not yet finished. */
  isWaiting?: boolean;
}

/** An arrow, for a value on its way from the cell that holds it to the cell that needs it. */
export interface Flow<Item> {
  from: Item;
  /** The last cell of a range that starts at `from`. */
  until?: Item;
  to: Item;
  tone: Tone;
  /** Written at the arrow's start. In a small cell, only the tag's digits are. */
  tag?: string;
  isStrong?: boolean;
  /** It asks for a value and carries none, as a call does. */
  isDotted?: boolean;
}

/** How strongly to colour the cell with this index, from 0 to 1, or `EMPTY`. It may be called once a pixel. */
export type Heat = (index: number) => number;
export const EMPTY = -1;

/** Hotter for values nearer the last cell's, and empty where a cell holds no value yet. */
export function heatOf(
  { values }: { values: Float64Array },
  isFilled: (index: number) => boolean,
): Heat {
  const hottest = values[values.length - 1] || 1;
  return (index) => (isFilled(index) ? Math.min(1, Math.abs(values[index] / hottest)) || 0 : EMPTY);
}
