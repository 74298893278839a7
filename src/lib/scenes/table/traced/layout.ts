/** How a traced table's places lie on screen: in one line, wrapped, as a grid, or as layers of grids. */
import { min } from 'd3-array';
import { clamp } from '../../../base/numbers';
import type { Point } from '../../../figures/geometry';
import {
  Kind,
  maskAxisAt,
  NEVER,
  valueIn,
  type Grid,
  type ProgramTrace,
  type Value,
} from '../../../program';
import { NO_CELL } from '../picture';

export interface GridLayout {
  rows: number;
  columns: number;
  /** How many places a layer has. Only a table of three axes or more has several layers. */
  layerSize: number;
  /** The table has one axis, which is too long for one line. */
  isWrapped: boolean;
  /** How many characters a value usually needs. */
  usualLength: number;
  /** The least width of a cell that can be read, in px. */
  narrowest: number;
  /** The same where a tuple is written in two lines. A row wraps instead. */
  narrowestInTwoLines?: number;
}

const MOST_SAMPLED = 1500;
/** A cell is made wide enough for a number this long. A text is set smaller to show more of it. */
const LONGEST_NUMBER = 10;
const LONGEST_ROUNDED = 5;
const LONGEST_ROUND = 4;
const LONGEST_TEXT = 30;
const LONGEST_TICK = 8;
/** These sizes are in px. */
const LETTER_WIDTH = 6.6;
const NARROWEST_CELL = 25;
const CELL_GAP = 4;
const SIDE_MARGINS = 44;
/** A wrapped table has one of these numbers of columns if it can, so that indices are easy to find. */
const ROUND_COLUMNS = [100, 20, 10, 5];

function lengthNeeded({ kind, text, number }: Value): number {
  if (Number.isNaN(number)) return Math.min(text.length, LONGEST_TEXT);
  // A round number such as 1000000000 reads as well as 1e9.
  if (/^-?\d0{6,}$/.test(text)) return LONGEST_ROUND;
  const isRounded = kind === Kind.float || text.includes('/') || Math.abs(number) > 1e12;
  return Math.min(text.length, isRounded ? LONGEST_ROUNDED : LONGEST_NUMBER);
}

/** The longer line of a value that is broken at its best comma, if it has one. */
function lengthInTwoLines(value: Value): number {
  const { text } = value;
  const commas = [...text.matchAll(/, /g)].map(({ index }) => index);
  return (
    min(commas, (comma) => Math.max(comma + 1, text.length - comma - 2)) ?? lengthNeeded(value)
  );
}

const widthFor = (length: number) =>
  Math.max(NARROWEST_CELL, LETTER_WIDTH * Math.min(length, LONGEST_NUMBER) + 12);

/** How many characters the values usually need, and the fewest with which they can be read. */
function lengthsOf({ run }: ProgramTrace, grid: Grid) {
  // The stride is made odd, so that it does not keep to the same columns of an even row.
  const stride = Math.ceil(grid.lastWrites.length / MOST_SAMPLED) | 1;
  let usualLength = 1;
  let leastLength = 1;
  let leastInTwoLines = 1;
  for (let place = grid.lastWrites.length - 1; place >= 0; place -= stride) {
    const value = grid.filledAt[place] < NEVER ? valueIn(run, grid, place, NEVER - 1) : undefined;
    if (!value) continue;
    usualLength = Math.max(usualLength, lengthNeeded(value));
    // A truth value can be told by its first letter.
    if (value.kind === Kind.boolean) continue;
    leastLength = Math.max(leastLength, lengthNeeded(value));
    leastInTwoLines = Math.max(leastInTwoLines, lengthInTwoLines(value));
  }
  return { usualLength, leastLength, leastInTwoLines };
}

/** The columns of a table with one axis, given how many cells fit side by side. */
function columnsFor(size: number, mostAbreast: number): number {
  if (size <= mostAbreast) return size;
  const round = ROUND_COLUMNS.find((columns) => {
    const rows = size / columns;
    const fitsWell = columns <= mostAbreast && columns <= 4 * rows;
    // A table this tall is seen whole only as a heat map, where a cell need not be readable.
    const isVeryTall = rows >= 30 * columns;
    return fitsWell || isVeryTall;
  });
  return round ?? clamp(Math.floor(mostAbreast), 2, 5);
}

export function layoutOf(trace: ProgramTrace, grid: Grid, width: number): GridLayout {
  const { usualLength, leastLength, leastInTwoLines } = lengthsOf(trace, grid);
  const valueWidth = widthFor(leastLength);
  const [across, down] = grid.axes.toReversed().map(({ ticks }) => ticks);
  if (down) {
    const rows = down.length;
    const columns = across.length;
    const layerSize = rows * columns;
    return {
      rows,
      columns,
      layerSize,
      isWrapped: false,
      usualLength,
      narrowest: valueWidth,
      narrowestInTwoLines: widthFor(leastInTwoLines),
    };
  }
  // A cell of a wrapped table holds its own index too.
  const tickLength = clamp(
    maskAxisAt(trace, 0)?.width ?? String(across.at(-1)).length,
    1,
    LONGEST_TICK,
  );
  const narrowest = Math.max(valueWidth, LETTER_WIDTH * tickLength + 14);
  const columns = columnsFor(across.length, (width - SIDE_MARGINS) / (narrowest + CELL_GAP));
  const rows = Math.ceil(across.length / columns);
  return { rows, columns, layerSize: across.length, isWrapped: rows > 1, usualLength, narrowest };
}

export const layerOf = ({ layerSize }: GridLayout, place: number) => Math.floor(place / layerSize);

export const pointOf = ({ columns, layerSize }: GridLayout, place: number): Point => ({
  x: (place % layerSize) % columns,
  y: Math.floor((place % layerSize) / columns),
});

/** The place at a column and row of a layer, or `NO_CELL` if that is outside the table. */
export function placeOf({ columns, layerSize }: GridLayout, layer: number, { x, y }: Point) {
  const offset = y * columns + x;
  return x < columns && offset < layerSize ? layer * layerSize + offset : NO_CELL;
}
