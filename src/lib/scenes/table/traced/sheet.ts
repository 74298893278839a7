/** What is written around a traced table: its axes, its layers' titles and its cells' names. */
import { clamp, range } from '../../../base/numbers';
import { shortened } from '../../../base/text';
import type { AxisHeading, SheetLayout } from '../../../figures/table/sheet';
import { nameAt, NONE, tickPositionsOf, type Grid, type Run } from '../../../program';
import { placeOf, type GridLayout } from './layout';
import { inputWordsOf, type TableMeaning } from './table-meaning';

const LONGEST_TICK = 10;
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

export function titleOfLayer(grid: Grid, layout: GridLayout, layer: number): string {
  const positions = tickPositionsOf(grid, layer * layout.layerSize).slice(0, -2);
  const parts = positions.map(
    (position, axis) => `${grid.axes[axis].symbol || 'layer'} = ${grid.axes[axis].ticks[position]}`,
  );
  return shortened(parts.join(', '), LONGEST_TITLE);
}

function headingOf(
  run: Run,
  grid: Grid,
  axis: number,
  meaning: TableMeaning | undefined,
  tickPastEnd = '',
): AxisHeading {
  const { symbol, ticks } = grid.axes[axis];
  const { label: givenLabel, note } = meaning?.axes[axis] ?? {};
  const isPasses = axis === 0 && !!grid.passes;
  const inputWords = inputWordsOf(run);
  function tickAt(position: number): string {
    if (position >= ticks.length) return shortened(tickPastEnd, LONGEST_TICK);
    const noted = note?.(Number(ticks[position]), inputWords) ?? '';
    return shortened(`${ticks[position]} ${noted}`.trim(), LONGEST_TICK);
  }
  const firstTurns = range(0, Math.min(ticks.length, MOST_TICKS_MEASURED) - 1);
  const measured = [...firstTurns, ticks.length - 1, ticks.length];
  const label = givenLabel || (isPasses && symbol ? 'one row a pass' : '');
  return {
    symbol: shortened(symbol, LONGEST_SYMBOL) || (isPasses ? 'pass' : ''),
    labels: [label, label],
    tickAt,
    widest: Math.max(...measured.map((position) => tickAt(position).length)),
  };
}

/** `pastEnd` is what to write at the row or the column after the last. */
export function sheetOf(
  run: Run,
  grid: Grid,
  layout: GridLayout,
  layer: number,
  meaning: TableMeaning | undefined,
  pastEnd: { row?: string; column?: string } = {},
): SheetLayout {
  const { rows, columns, isWrapped, layerSize, narrowest } = layout;
  const lastAxis = grid.axes.length - 1;
  const across = headingOf(run, grid, lastAxis, meaning, pastEnd.column);
  return {
    rows,
    columns,
    narrowest,
    across: isWrapped ? { ...across, tickAt: () => '' } : across,
    down: lastAxis > 0 ? headingOf(run, grid, lastAxis - 1, meaning, pastEnd.row) : NO_HEADING,
    lengthOf: (row) => clamp(layerSize - row * columns, 0, columns),
    indexAt: (y, x) => placeOf(layout, layer, { x, y }),
  };
}
