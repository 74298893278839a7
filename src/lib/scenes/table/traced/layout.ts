/** How a traced table's places lie on screen: in one line, wrapped, as a grid, or as layers of grids. */
import {
  keyOf,
  Kind,
  nameAt,
  NEVER,
  NONE,
  partsOf,
  turnsOf,
  valueIn,
  type Grid,
  type ProgramTrace,
} from '../../../program';
import type { Point } from '../../../figures/geometry';
import type { Heading, Sheet } from '../../../figures/table/sheet';
import { clamp } from '../../../base/numbers';
import { shortened } from '../../../base/text';
import type { TableMeaning } from './table-meaning';

export interface Layout {
  rows: number;
  columns: number;
  /** How many places a layer has. Only a table of three axes or more has several. */
  layerSize: number;
  isWrapped: boolean;
  /** How many characters a value usually needs. */
  usual: number;
  narrowest: number;
}

const MOST_SAMPLED = 1500;
/** A cell is made wide enough for a number this long. A text is set smaller to show more of it. */
const LONGEST_NUMBER = 10;
const LONGEST_TEXT = 30;

function usualLength({ run }: ProgramTrace, grid: Grid): number {
  const lengths: number[] = [];
  const stride = Math.ceil(grid.last.length / MOST_SAMPLED) | 1;
  for (let place = grid.last.length - 1; place >= 0; place -= stride) {
    const value = grid.filled[place] < NEVER ? valueIn(run, grid, place, NEVER - 1) : undefined;
    if (!value) continue;
    const isRounded =
      value.kind === Kind.float || value.text.includes('/') || Math.abs(value.number) > 1e12;
    const most = Number.isNaN(value.number) ? LONGEST_TEXT : isRounded ? 5 : LONGEST_NUMBER;
    lengths.push(Math.min(value.text.length, most));
  }
  return Math.max(1, ...lengths);
}

export function layoutOf(trace: ProgramTrace, grid: Grid, width: number): Layout {
  const usual = usualLength(trace, grid);
  const [across, down] = grid.axes.toReversed().map(({ ticks }) => ticks);
  const tickLength = clamp(String(across[across.length - 1]).length, 1, 8);
  const narrowest = Math.max(
    25,
    6.6 * Math.min(usual, LONGEST_NUMBER) + 12,
    down ? 0 : 6.6 * tickLength + 14,
  );
  if (down) {
    const rows = down.length;
    const columns = across.length;
    return { rows, columns, layerSize: rows * columns, isWrapped: false, usual, narrowest };
  }
  const abreast = (width - 44) / (narrowest + 4);
  const line = [100, 20, 10, 5].find(
    (count) =>
      (count <= abreast && count ** 2 <= 4 * across.length) || 30 * count ** 2 <= across.length,
  );
  const columns =
    across.length <= abreast ? across.length : (line ?? clamp(Math.floor(abreast), 2, 5));
  const rows = Math.ceil(across.length / columns);
  return { rows, columns, layerSize: across.length, isWrapped: rows > 1, usual, narrowest };
}

export const layerOf = ({ layerSize }: Layout, place: number) => Math.floor(place / layerSize);
export const pointOf = ({ columns, layerSize }: Layout, place: number): Point => ({
  x: (place % layerSize) % columns,
  y: Math.floor((place % layerSize) / columns),
});

/** `NONE` for a point outside the table. */
export function placeOf({ columns, layerSize }: Layout, layer: number, { x, y }: Point): number {
  const offset = y * columns + x;
  return x < columns && offset < layerSize ? layer * layerSize + offset : NONE;
}

/** A cell's name as the program would write it, with its pass if the table has passes. */
export function nameOfPlace({ run }: ProgramTrace, grid: Grid, place: number): string {
  const ticks = turnsOf(grid, place).map((turn, axis) => grid.axes[axis].ticks[turn]);
  const pass = grid.passes ? ` in row ${ticks.shift()}` : '';
  const name =
    grid.last[place] === NONE
      ? run.tables[grid.table].name + ticks.map((tick) => `[${tick}]`).join('')
      : nameAt(run, grid.last[place]);
  return name + pass;
}

export function titleOfLayer(grid: Grid, layout: Layout, layer: number): string {
  const turns = turnsOf(grid, layer * layout.layerSize).slice(0, -2);
  const parts = turns.map(
    (turn, axis) => `${grid.axes[axis].symbol || 'layer'} = ${grid.axes[axis].ticks[turn]}`,
  );
  return shortened(parts.join(', '), 24);
}

/** A cell that the program asked for and that is not there: just outside the table, with its index. */
export interface OutsideCell extends Point {
  tick: string;
  isRow: boolean;
}

export function outsideCellOf(
  { run }: ProgramTrace,
  grid: Grid,
  layout: Layout,
  near: number,
): OutsideCell | undefined {
  const { missingCell, containers, tableOf } = run;
  if (
    !missingCell ||
    tableOf[missingCell.container] !== grid.table ||
    containers[missingCell.container].isDict
  )
    return undefined;
  const tick = partsOf(run, missingCell.container, missingCell.key).join(', ');
  const { rows, columns, layerSize, isWrapped } = layout;
  if (containers[missingCell.container].hasRows)
    return { x: pointOf(layout, near).x, y: rows, tick, isRow: true };
  if (isWrapped)
    return { x: layerSize % columns, y: Math.floor(layerSize / columns), tick, isRow: false };
  const row = grid.passes
    ? near
    : (grid.arrangement.containerOffsets.get(missingCell.container) ?? near);
  return { x: columns, y: pointOf(layout, row).y, tick, isRow: false };
}

function headingOf(
  { run }: ProgramTrace,
  grid: Grid,
  axis: number,
  tableMeaning?: TableMeaning,
  beyond = '',
): Heading {
  const { symbol, ticks } = grid.axes[axis];
  const { label = '', note } = tableMeaning?.axes[axis] ?? {};
  const isPasses = axis === 0 && !!grid.passes;
  const words = run.input.trim().split(/\s+/, 1000);
  const tickAt = (turn: number) =>
    shortened(
      turn < ticks.length
        ? `${ticks[turn]} ${note?.(Number(ticks[turn]), words) ?? ''}`.trim()
        : beyond,
      10,
    );
  const sampled = [...Array(Math.min(ticks.length, 200)).keys(), ticks.length - 1, ticks.length];
  const meaning = label || (isPasses && symbol ? 'one row a pass' : '');
  return {
    symbol: shortened(symbol, 12) || (isPasses ? 'pass' : ''),
    labels: [meaning, meaning],
    tickAt,
    widest: Math.max(...sampled.map((turn) => tickAt(turn).length)),
  };
}

const UNMARKED: Heading = { symbol: '', labels: ['', ''], tickAt: () => '' };

export function sheetOf(
  trace: ProgramTrace,
  grid: Grid,
  layout: Layout,
  layer: number,
  tableMeaning?: TableMeaning,
  outsideCell?: OutsideCell,
): Sheet<Point> {
  const { isWrapped, layerSize, narrowest } = layout;
  const last = grid.axes.length - 1;
  const across = headingOf(
    trace,
    grid,
    last,
    tableMeaning,
    outsideCell?.isRow ? '' : outsideCell?.tick,
  );
  const rows = Math.max(layout.rows, (outsideCell?.y ?? 0) + 1);
  const columns = Math.max(layout.columns, (outsideCell?.x ?? 0) + 1);
  const named = (name: (place: number) => string) => (point: Point) => {
    const place = placeOf(layout, layer, point);
    return place === NONE ? `outside-${point.x}-${point.y}` : name(place);
  };
  const lengthOf = (row: number) => clamp(layerSize - row * layout.columns, 0, layout.columns);
  return {
    rows,
    columns,
    narrowest,
    across: isWrapped ? { ...across, tickAt: () => '' } : across,
    down:
      last > 0
        ? headingOf(trace, grid, last - 1, tableMeaning, outsideCell?.isRow ? outsideCell.tick : '')
        : UNMARKED,
    lengthOf: (row) =>
      row !== outsideCell?.y ? lengthOf(row) : outsideCell.isRow ? columns : outsideCell.x + 1,
    indexAt: (y, x) => placeOf(layout, layer, { x, y }),
    cellAt: (y, x) => ({ x, y }),
    placeOf: (point) => point,
    keyOf: named((place) => keyOf(grid, place)),
    nameOf: named((place) => nameOfPlace(trace, grid, place)),
  };
}
