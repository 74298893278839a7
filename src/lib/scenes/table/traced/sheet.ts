/** What is written around a traced table: its axes, its layers' titles and its cells' names. */
import { clamp, range } from '../../../base/numbers';
import { shortenedValue } from '../../../base/short-numbers';
import { shortened } from '../../../base/text';
import type { AxisHeading, SheetLayout } from '../../../figures/table/sheet';
import {
  axisInputsOf,
  itemsAt,
  maskAxisAt,
  nameAt,
  NONE,
  setText,
  stretchesOf,
  tickPositionsOf,
  type AxisInput,
  type Grid,
  type ProgramTrace,
  type Run,
} from '../../../program';
import { placeOf, type GridLayout } from './layout';

const LONGEST_TICK = 11;
const LONGEST_ITEM = 11;
/** A set of up to this many members fits beside a row. */
const WIDEST_SET = 5;
const LONGEST_SYMBOL = 12;
const LONGEST_TITLE = 24;
const MOST_TICKS_MEASURED = 200;
const NO_HEADING: AxisHeading = { symbol: '', labels: ['', ''], tickAt: () => '' };

/** A cell's name as the program would write it, with its pass if the table has passes. */
export function nameOfPlace(run: Run, grid: Grid, place: number): string {
  const ticks = tickPositionsOf(grid, place).map(
    (position, axis) => grid.axes[axis].ticks[position],
  );
  const indices = grid.passes ? ticks.slice(1) : ticks;
  const name =
    grid.lastWrites[place] === NONE
      ? run.tables[grid.table].name + indices.map((index) => `[${index}]`).join('')
      : nameAt(run, grid.lastWrites[place]);
  return grid.passes ? `${name} in row ${ticks[0]}` : name;
}

/** What stands beside a tick: its items, or a mask's set. Where a set has no room, its bits do. */
function itemText(trace: ProgramTrace, grid: Grid, axis: number, position: number): string {
  const mask = maskAxisAt(trace, axis);
  if (!mask) return itemsAt(trace, axis, position);
  const tick = Number(grid.axes[axis].ticks[position]);
  const hasRoom = mask.width <= WIDEST_SET && axis < grid.axes.length - 1;
  return hasRoom ? setText(tick).replaceAll(' ', '') : tick.toString(2).padStart(mask.width, '0');
}

/** An input as the axis's own index picks it, such as `a[i - 1]`. */
function inputName({ name, written, offset }: AxisInput, symbol: string): string {
  if (offset === undefined || !symbol) return written;
  const shift = offset === 0 ? '' : ` ${offset < 0 ? '-' : '+'} ${Math.abs(offset)}`;
  return `${name}[${symbol}${shift}]`;
}

export function titleOfLayer(trace: ProgramTrace, grid: Grid, layout: GridLayout, layer: number) {
  const positions = tickPositionsOf(grid, layer * layout.layerSize).slice(0, -2);
  const parts = positions.map((position, axis) => {
    const items = itemText(trace, grid, axis, position);
    const index = `${grid.axes[axis].symbol || 'layer'} = ${grid.axes[axis].ticks[position]}`;
    return items ? `${index} (${items})` : index;
  });
  return shortened(parts.join(', '), LONGEST_TITLE);
}

/** The index that a cell of a wrapped row holds. */
export const labelInCell = (trace: ProgramTrace, grid: Grid, place: number) =>
  (maskAxisAt(trace, 0) ? itemText(trace, grid, 0, place) : `${grid.axes[0].ticks[place]}`).slice(
    0,
    LONGEST_TICK,
  );

function headingOf(trace: ProgramTrace, grid: Grid, axis: number, tickPastEnd = ''): AxisHeading {
  const { symbol, ticks } = grid.axes[axis];
  const isPasses = axis === 0 && !!grid.passes;
  // The strip above the table has the items of a stretch, and a mask's axis has its sets.
  const inputs = stretchesOf(trace) || maskAxisAt(trace, axis) ? [] : axisInputsOf(trace)[axis];
  const tickAt = (position: number) =>
    shortened(position < ticks.length ? `${ticks[position]}` : tickPastEnd, LONGEST_TICK);
  const itemAt = (position: number) =>
    position < ticks.length
      ? shortenedValue(itemText(trace, grid, axis, position), LONGEST_ITEM)
      : '';
  const firstTurns = range(0, Math.min(ticks.length, MOST_TICKS_MEASURED) - 1);
  const measured = [...firstTurns, ticks.length - 1, ticks.length];
  const widestOf = (textAt: (position: number) => string) =>
    Math.max(...measured.map((position) => textAt(position).length));
  const label =
    inputs.map((input) => inputName(input, symbol)).join(', ') ||
    (isPasses && symbol ? 'one row a pass' : '');
  return {
    symbol: shortened(symbol, LONGEST_SYMBOL) || (isPasses ? 'pass' : ''),
    labels: [label, inputs.map(({ name }) => name).join(', ') || label],
    tickAt,
    widest: widestOf(tickAt),
    items:
      inputs.length > 0 || maskAxisAt(trace, axis)
        ? { itemAt, widest: widestOf(itemAt) }
        : undefined,
  };
}

/** `pastEnd` is what to write at the row or the column after the last. */
export function sheetOf(
  trace: ProgramTrace,
  grid: Grid,
  layout: GridLayout,
  layer: number,
  pastEnd: { row?: string; column?: string } = {},
): SheetLayout {
  const { rows, columns, isWrapped, layerSize, narrowest, narrowestInTwoLines } = layout;
  const lastAxis = grid.axes.length - 1;
  const across = headingOf(trace, grid, lastAxis, pastEnd.column);
  // Cells that are too low to hold their own indices can be counted from the start of their line.
  const hasRowStarts = isWrapped && typeof grid.axes[0].ticks[0] === 'number';
  const rowStarts = hasRowStarts
    ? {
        ...NO_HEADING,
        tickAt: (row: number) => across.tickAt(row * columns),
        widest: across.widest,
      }
    : NO_HEADING;
  // A view that is zoomed in may leave out the first columns, so each says how far along it is.
  const { ticks } = grid.axes[0];
  const hasNoGaps = hasRowStarts && Number(ticks.at(-1)) - Number(ticks[0]) === ticks.length - 1;
  const columnOffsets = {
    ...across,
    tickAt: (column: number) => (hasNoGaps ? `+${column}` : ''),
    widest: `+${columns}`.length,
    items: undefined,
  };
  return {
    rows,
    columns,
    narrowest,
    narrowestInTwoLines,
    across: isWrapped ? columnOffsets : across,
    down: lastAxis > 0 ? headingOf(trace, grid, lastAxis - 1, pastEnd.row) : rowStarts,
    lengthOf: (row) => clamp(layerSize - row * columns, 0, columns),
    indexAt: (y, x) => placeOf(layout, layer, { x, y }),
  };
}
