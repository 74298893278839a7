import type { Point } from '$lib/figures/geometry';
import { clamp } from '$lib/trace/numbers';
import type { State } from '../model/recurrence';

/** Which part of the table is in view. Columns count K, and rows count T/2. */
export interface Camera {
  /** The column and row at the top left corner. */
  origin: Point;
  cellWidth: number;
  cellHeight: number;
}

interface Size {
  width: number;
  height: number;
}

const READABLE = { width: 50, height: 18 };
const ROOMY = { width: 150, height: 84 };

export const isReadable = ({ cellWidth, cellHeight }: Camera) =>
  cellWidth >= READABLE.width && cellHeight >= READABLE.height;

export const placeOf = ({ cards, known }: State): Point => ({ x: known, y: cards / 2 });

export function wholeView(deck: number, { width, height }: Size): Camera {
  const side = deck / 2 + 1;
  return {
    origin: { x: 0, y: 0 },
    cellWidth: Math.min(width / side, ROOMY.width),
    cellHeight: Math.min(height / side, ROOMY.height),
  };
}

/** The view at a zoom `level` from 0, the whole table, to 1, readable cells around `centre`. */
export function viewAt(deck: number, size: Size, level: number, centre: Point): Camera {
  const whole = wholeView(deck, size);
  if (isReadable(whole)) return whole;
  const side = deck / 2 + 1;
  const between = (close: number) => side ** (1 - level) * Math.min(close, side) ** level;
  const columns = between(Math.max(4, Math.floor(size.width / 74)));
  const rows = between(Math.max(3, Math.floor(size.height / (size.height < 240 ? 34 : 48))));
  const above = Math.max(1, Math.floor(rows / 2) - (rows < 6 ? 1 : 0));
  return {
    origin: {
      x: clamp(centre.x - Math.floor((columns - 2) / 2), 0, side - columns),
      y: clamp(centre.y - above, 0, side - rows),
    },
    cellWidth: size.width / columns,
    cellHeight: size.height / rows,
  };
}

/** The middle of a cell, in px. */
export function centreOf({ origin, cellWidth, cellHeight }: Camera, state: State): Point {
  const { x, y } = placeOf(state);
  return { x: (x - origin.x + 0.5) * cellWidth, y: (y - origin.y + 0.5) * cellHeight };
}

/** The table's cell nearest to a point, in px. */
export function stateNear(
  { origin, cellWidth, cellHeight }: Camera,
  deck: number,
  { x, y }: Point,
): State {
  const row = clamp(Math.floor(origin.y + y / cellHeight), 0, deck / 2);
  return { cards: 2 * row, known: clamp(Math.floor(origin.x + x / cellWidth), 0, row) };
}

/** The first and last column and row in view. */
export function spanOf({ origin, cellWidth, cellHeight }: Camera, deck: number, size: Size) {
  const span = (first: number, count: number): [number, number] => [
    Math.floor(first + 1e-6),
    Math.min(Math.ceil(first + count - 1e-6) - 1, deck / 2),
  ];
  return {
    columns: span(origin.x, size.width / cellWidth),
    rows: span(origin.y, size.height / cellHeight),
  };
}
