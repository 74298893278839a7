import type { Tone } from '../tone';
import type { Quantity } from '../../base/numbers';

export interface Text {
  whole: string;
  /** How many characters the table's values usually need. */
  usual: number;
  /** In at most this many characters. */
  fit(room: number): string;
}

/** How one cell is drawn. */
export interface CellLook {
  value?: Quantity;
  /** A value of any kind, in place of `value`. */
  text?: Text;
  /** Its own index, where the axes do not give it. */
  label?: string;
  /** The program no longer holds it. */
  isFaded?: boolean;
  /** The program never stores it: it is a default, or what a base case returns. */
  isUnstored?: boolean;
  /** Stands in for a value, such as "?". */
  sign?: string;
  /** Outlines it, as a cell that is being read. */
  tone?: Tone;
  isPicked?: boolean;
  isWrong?: boolean;
  /** Started but not finished. */
  isWaiting?: boolean;
}

/** A value on its way from the cell that holds it to the cell that needs it. */
export interface Flow<Item> {
  from: Item;
  /** The last cell of a range that starts at `from`. */
  until?: Item;
  to: Item;
  tone: Tone;
  /** Written at its start. A small cell has room for the number in it alone. */
  tag?: string;
  isStrong?: boolean;
}

/** From 0 to 1 for the cell with this index, or `EMPTY`. Called up to once a pixel. */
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
