import { clamp } from '../../base/numbers';
import type { Point } from '../geometry';

/** Which part of the table is in view. */
export interface Camera {
  /** The column and row at the top left corner. */
  origin: Point;
  cellWidth: number;
  cellHeight: number;
  /** The least width of a cell that can be read, in px. */
  narrowest: number;
  narrowestInTwoLines: number;
}

export interface ViewSize {
  width: number;
  height: number;
}

export interface TableExtent {
  rows: number;
  columns: number;
  /** The least width of a cell that can be read, in px, where its values are all short. */
  narrowest?: number;
  /** The same for a cell that is high enough for two lines, where its values can be broken. */
  narrowestInTwoLines?: number;
  /** The most rows to show when zoomed in, where cells read only their near neighbours. */
  mostZoomedRows?: number;
}

/** The smallest cell that can be read, and the largest that is drawn, in px. */
export const READABLE_CELL = { width: 50, height: 17 };
export const LARGEST_CELL = { width: 150, height: 84 };
/** A row this high, with its gap, has room for two lines. */
const TWO_LINE_CELL_HEIGHT = 34;
/** Zoomed in, a cell is this many times as wide as the narrowest that can be read. */
const ZOOMED_WIDTH = 1.48;
/** Keeps rounding from bringing in a row or column that only touches the edge of the view. */
const TOLERANCE = 1e-6;

export const isReadable = ({ cellWidth, cellHeight, narrowest, narrowestInTwoLines }: Camera) =>
  (cellWidth >= narrowest && cellHeight >= READABLE_CELL.height) ||
  (cellWidth >= narrowestInTwoLines && cellHeight >= TWO_LINE_CELL_HEIGHT);

/** A table with no more cells than this says too little as a heat map. */
const MOST_CELLS_OF_SMALL_TABLE = 100;

/** The zoom at which a step opens. `isWhole` says that the step is about the whole table. */
export function openingLevel({ rows, columns }: TableExtent, isWhole: boolean): number {
  return isWhole && rows * columns > MOST_CELLS_OF_SMALL_TABLE ? 0 : 1;
}

export const wholeView = (
  { rows, columns, narrowest = READABLE_CELL.width, narrowestInTwoLines = narrowest }: TableExtent,
  { width, height }: ViewSize,
): Camera => ({
  narrowest,
  narrowestInTwoLines,
  origin: { x: 0, y: 0 },
  cellWidth: Math.min(width / columns, LARGEST_CELL.width),
  cellHeight: Math.min(height / rows, LARGEST_CELL.height),
});

/** The view at a zoom `level` from 0, the whole table, to 1, readable cells around `centre`. */
export function viewAt(extent: TableExtent, size: ViewSize, level: number, centre: Point): Camera {
  const whole = wholeView(extent, size);
  if (isReadable(whole)) return whole;
  // Equal changes of level change the number of cells in view by equal factors.
  const countInView = (all: number, zoomedIn: number) =>
    all ** (1 - level) * Math.min(zoomedIn, all) ** level;
  const zoomedRowHeight = size.height < 240 ? 34 : 48;
  const zoomedColumns = Math.max(4, Math.floor(size.width / (ZOOMED_WIDTH * whole.narrowest)));
  const fittingRows = Math.floor(size.height / zoomedRowHeight);
  const zoomedRows = clamp(fittingRows, 3, extent.mostZoomedRows ?? Infinity);
  const columns = countInView(extent.columns, zoomedColumns);
  const rows = countInView(extent.rows, zoomedRows);
  const rowsAboveCentre = Math.max(1, Math.floor(rows / 2) - (rows < 6 ? 1 : 0));
  return {
    ...whole,
    origin: {
      x: clamp(centre.x - Math.floor((columns - 2) / 2), 0, extent.columns - columns),
      y: clamp(centre.y - rowsAboveCentre, 0, extent.rows - rows),
    },
    cellWidth: size.width / columns,
    cellHeight: Math.min(size.height / rows, LARGEST_CELL.height),
  };
}

/** The middle of the cell at a column and row, in px. */
export const centreOf = ({ origin, cellWidth, cellHeight }: Camera, { x, y }: Point): Point => ({
  x: (x - origin.x + 0.5) * cellWidth,
  y: (y - origin.y + 0.5) * cellHeight,
});

/** The first and last column and row in view. */
export function spanOf(
  { origin, cellWidth, cellHeight }: Camera,
  extent: TableExtent,
  size: ViewSize,
) {
  const span = (first: number, count: number, all: number): [number, number] => [
    Math.floor(first + TOLERANCE),
    Math.min(Math.ceil(first + count - TOLERANCE), all) - 1,
  ];
  return {
    columns: span(origin.x, size.width / cellWidth, extent.columns),
    rows: span(origin.y, size.height / cellHeight, extent.rows),
  };
}
