import { clamp } from '../../base/numbers';
import type { Point } from '../geometry';

/** Which part of the table is in view. */
export interface Camera {
  /** The column and row at the top left corner. */
  origin: Point;
  cellWidth: number;
  cellHeight: number;
  narrowest: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Extent {
  rows: number;
  columns: number;
  /** The least width of a cell that can be read, in px, where its values are all short. */
  narrowest?: number;
}

const READABLE = { width: 50, height: 17 };
const ROOMY = { width: 150, height: 84 };

export const isReadable = ({ cellWidth, cellHeight, narrowest }: Camera) =>
  cellWidth >= narrowest && cellHeight >= READABLE.height;

export const wholeView = (
  { rows, columns, narrowest = READABLE.width }: Extent,
  { width, height }: Size,
): Camera => ({
  narrowest,
  origin: { x: 0, y: 0 },
  cellWidth: Math.min(width / columns, ROOMY.width),
  cellHeight: Math.min(height / rows, ROOMY.height),
});

/** The view at a zoom `level` from 0, the whole table, to 1, readable cells around `centre`. */
export function viewAt(extent: Extent, size: Size, level: number, centre: Point): Camera {
  const whole = wholeView(extent, size);
  if (isReadable(whole)) return whole;
  const between = (all: number, close: number) =>
    all ** (1 - level) * Math.min(close, all) ** level;
  const columns = between(
    extent.columns,
    Math.max(4, Math.floor(size.width / (1.48 * whole.narrowest))),
  );
  const rows = between(
    extent.rows,
    Math.max(3, Math.floor(size.height / (size.height < 240 ? 34 : 48))),
  );
  const above = Math.max(1, Math.floor(rows / 2) - (rows < 6 ? 1 : 0));
  return {
    ...whole,
    origin: {
      x: clamp(centre.x - Math.floor((columns - 2) / 2), 0, extent.columns - columns),
      y: clamp(centre.y - above, 0, extent.rows - rows),
    },
    cellWidth: size.width / columns,
    cellHeight: Math.min(size.height / rows, ROOMY.height),
  };
}

/** The middle of the cell at a column and row, in px. */
export const centreOf = ({ origin, cellWidth, cellHeight }: Camera, { x, y }: Point): Point => ({
  x: (x - origin.x + 0.5) * cellWidth,
  y: (y - origin.y + 0.5) * cellHeight,
});

/** The first and last column and row in view. */
export function spanOf({ origin, cellWidth, cellHeight }: Camera, extent: Extent, size: Size) {
  const span = (first: number, count: number, all: number): [number, number] => [
    Math.floor(first + 1e-6),
    Math.min(Math.ceil(first + count - 1e-6), all) - 1,
  ];
  return {
    columns: span(origin.x, size.width / cellWidth, extent.columns),
    rows: span(origin.y, size.height / cellHeight, extent.rows),
  };
}
