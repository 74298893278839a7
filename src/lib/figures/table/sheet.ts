import { symbolOf, type RecurrenceAxis, type Cell } from '../../engines/table/recurrence';
import type { Shape } from '../../engines/table/shape';
import type { Point } from '../geometry';
import type { Tone } from '../tone';
import type { TableExtent } from './camera';

export interface AxisHeading {
  symbol: string;
  /** What the axis counts, in full and in brief. */
  labels: [string, string];
  /** What is written at a row or column. */
  tickAt(turn: number): string;
  /** The most characters in a tick, if that may be other than the first or the last. */
  widest?: number;
  /** The items of the input that stand along the axis, and the most characters in one. */
  items?: { itemAt(turn: number): string; widest: number };
}

/** An item is lit while its cell is in hand, and has the colour of a candidate that looks at it. */
export interface ItemMark {
  isLit?: boolean;
  tone?: Tone;
}

/** The marked items of each axis, by their column or row. */
export type ItemMarks = Partial<Record<'across' | 'down', Map<number, ItemMark>>>;

/** A table's rows and columns, with their headings. */
export interface SheetLayout extends TableExtent {
  down: AxisHeading;
  across: AxisHeading;
  /** How many cells a row has, from column 0. */
  lengthOf(row: number): number;
  /** A cell's number, for its heat. */
  indexAt(row: number, column: number): number;
}

/** How a table's cells lie in rows and columns. It is all that the figure knows of them. */
export interface Sheet<Item> extends SheetLayout {
  cellAt(row: number, column: number): Item;
  /** A cell's column and row. */
  placeOf(cell: Item): Point;
  keyOf(cell: Item): string;
  nameOf(cell: Item): string;
}

/** A table of one axis wraps after this many cells. */
const WRAP = 10;

function headingOf(axes: RecurrenceAxis[], tickAt: AxisHeading['tickAt']): AxisHeading {
  const symbol = axes.map(symbolOf).join(', ');
  const full = axes.map(({ label }) => label).join(', ');
  const brief = axes.map((axis) => axis.brief ?? axis.label).join(', ');
  return { symbol, labels: [full, brief], tickAt };
}

/** The last axis runs across, rising, and the others down. Three axes make layers, one under another. */
export function sheetOf<Key extends string>(shape: Shape<Key>): Sheet<Cell<Key>> {
  const { axes, starts, size, stride } = shape;
  const along = axes[axes.length - 1];
  const { first = 0 } = along;
  const countIn = (row: number) => starts[row + 1] - starts[row];
  const indexIn = (row: number, turn: number) =>
    stride > 0 ? starts[row] + turn : starts[row + 1] - 1 - turn;
  const naming = {
    keyOf: (cell: Cell<Key>) => shape.keyOf(cell),
    nameOf: (cell: Cell<Key>) => shape.nameOf(cell),
  };

  if (axes.length === 1) {
    const indexAt = (row: number, column: number) => indexIn(0, row * WRAP + column);
    return {
      ...naming,
      rows: Math.ceil(size / WRAP),
      columns: Math.min(size, WRAP),
      down: {
        symbol: symbolOf(along),
        labels: ['from', 'from'],
        tickAt: (row) => `${first + row * WRAP}`,
      },
      across: headingOf(axes, (column) => (size > WRAP ? `+${column}` : `${first + column}`)),
      lengthOf: (row) => Math.min(WRAP, size - row * WRAP),
      indexAt,
      cellAt: (row, column) => shape.cellAt(indexAt(row, column)),
      placeOf: ({ [along.key]: place }) => ({
        x: (place - first) % WRAP,
        y: Math.floor((place - first) / WRAP),
      }),
    };
  }
  let columns = 0;
  for (let row = 0; row < shape.rows; row += 1) columns = Math.max(columns, countIn(row));
  return {
    ...naming,
    rows: shape.rows,
    columns,
    down: headingOf(axes.slice(0, -1), (row) => shape.headOf(row).join()),
    across: headingOf([along], (column) => `${first + column}`),
    lengthOf: countIn,
    indexAt: indexIn,
    cellAt: (row, column) => shape.cellOf([...shape.headOf(row), first + column]),
    placeOf: (cell) => ({ x: cell[along.key] - first, y: shape.rowAt(cell) }),
  };
}
