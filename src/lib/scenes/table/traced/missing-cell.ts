/** Where to draw the cell that a program asked for and that is not in its list. */
import type { Point } from '../../../figures/geometry';
import { partsOf, type Grid, type ProgramTrace, type Run } from '../../../program';
import type { MissingCell } from '../picture';
import { layerOf, pointOf, type GridLayout } from './layout';
import { sheetOf } from './sheet';

/** The point after a container's last cell. `near` gives the row or column, where nothing else does. */
function pointPastEnd(run: Run, grid: Grid, layout: GridLayout, container: number, near: number) {
  const { rows, columns, layerSize, isWrapped } = layout;
  if (run.containers[container].hasRows) return { x: pointOf(layout, near).x, y: rows };
  if (isWrapped) return { x: layerSize % columns, y: Math.floor(layerSize / columns) };
  const rowStart = grid.passes ? near : (grid.arrangement.containerOffsets.get(container) ?? near);
  return { x: columns, y: pointOf(layout, rowStart).y };
}

export function missingCellOf(
  trace: ProgramTrace,
  grid: Grid,
  layout: GridLayout,
  near: number,
): MissingCell | undefined {
  const { run } = trace;
  if (!run.missingCell) return undefined;
  const { container, key } = run.missingCell;
  const { isDict, hasRows: isRowMissing } = run.containers[container];
  if (run.tableOf[container] !== grid.table || isDict) return undefined;

  const index = partsOf(run, container, key).join(', ');
  const point: Point = pointPastEnd(run, grid, layout, container, near);
  const pastEnd = isRowMissing ? { row: index } : { column: index };
  const sheet = sheetOf(trace, grid, layout, layerOf(layout, near), pastEnd);
  const rows = Math.max(sheet.rows, point.y + 1);
  const columns = Math.max(sheet.columns, point.x + 1);
  const lengthOfItsRow = isRowMissing ? columns : point.x + 1;
  const lengthOf = (row: number) => (row === point.y ? lengthOfItsRow : sheet.lengthOf(row));
  return {
    point,
    label: layout.isWrapped ? index : undefined,
    sheet: { ...sheet, rows, columns, lengthOf },
  };
}
