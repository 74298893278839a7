import type { Quantity } from '$lib/trace/numbers';
import type { Branch, State } from '../model/recurrence';

/** How one cell is drawn. */
export interface CellLook {
  value?: Quantity;
  /** Stands in for a value, such as "?". */
  sign?: string;
  /** The branches that read this cell. */
  readBy?: Branch[];
  isPicked?: boolean;
  isWrong?: boolean;
  /** Started but not finished. */
  isWaiting?: boolean;
}

/** A value on its way from the cell that holds it to the cell that needs it. */
export interface Flow {
  from: State;
  to: State;
  branch: Branch;
  isStrong?: boolean;
}

/** From 0 to 1 for the cell with this index, or `EMPTY`. Called once a pixel. */
export type Heat = (index: number) => number;
export const EMPTY = -1;

/** Hotter for longer games, and empty where a cell holds no value yet. */
export function heatOf(
  { values }: { values: Float64Array },
  isFilled: (index: number) => boolean,
): Heat {
  const hottest = values[values.length - 1] || 1;
  return (index) => (isFilled(index) ? Math.min(1, values[index] / hottest) : EMPTY);
}
