<!-- One layer of a table. It turns cells' numbers into columns and rows, and back. -->
<script lang="ts">
  import type { Box, Point } from '../../figures/geometry';
  import { centreOf, isReadable, type Camera } from '../../figures/table/camera';
  import type { CellLook, Flow } from '../../figures/table/look';
  import type { Sheet } from '../../figures/table/sheet';
  import Table from '../../figures/table/Table.svelte';
  import { NO_CELL, type CellMarks, type TablePicture, type TableStep } from './picture';

  interface Props {
    box: Box;
    picture: Omit<TablePicture<unknown>, 'stepAt' | 'graph'>;
    step: TableStep;
    layer: number;
    marks: CellMarks;
    pointed?: number;
    /** While an answer is being picked, the keys of its cells. */
    picks?: string[];
    onpoint(cell?: number): void;
    onactivate(cell: number): void;
  }
  const { box, picture, step, layer, marks, pointed, picks, onpoint, onactivate }: Props = $props();

  /** From this many arrows on, only those that end in view are drawn. */
  const MANY_FLOWS = 100;

  let table: Table<Point>;

  const isHere = (cell: number) => cell !== NO_CELL && picture.layerOf(cell) === layer;
  const missingCell = $derived(isHere(step.focus) ? step.missingCell : undefined);
  const layout = $derived(picture.sheetOf(layer));
  const cellAt = ({ x, y }: Point) => layout.indexAt(y, x);
  const orOutside = (spell: (cell: number) => string) => (point: Point) => {
    const cell = cellAt(point);
    return cell === NO_CELL ? `outside-${point.x}-${point.y}` : spell(cell);
  };
  const sheet: Sheet<Point> = $derived({
    ...(missingCell?.sheet ?? layout),
    cellAt: (y, x) => ({ x, y }),
    placeOf: (point) => point,
    keyOf: orOutside(picture.keyOf),
    nameOf: orOutside(picture.nameOf),
  });

  /** A layer without the cell in hand follows the cell that was last read in it. */
  const followed = $derived([step.focus, ...[...marks.tones.keys()].reverse()].find(isHere));
  const focus = $derived(
    missingCell?.point ?? picture.pointOf(followed ?? Math.max(0, step.focus)),
  );

  const flows = $derived.by((): Flow<Point>[] => {
    const inLayer = marks.flows
      .filter(({ from, to }) => isHere(from) && isHere(to))
      .map(({ from, until, to, ...flow }) => ({
        ...flow,
        from: picture.pointOf(from),
        until: until === undefined ? undefined : picture.pointOf(until),
        to: picture.pointOf(to),
      }));
    return inLayer.length < MANY_FLOWS ? inLayer : inLayer.filter(({ to }) => table?.locate(to));
  });

  /** The middle of a cell in the figure, if the cell is in this layer and in view. */
  export const locate = (cell: number) =>
    isHere(cell) ? table?.locate(picture.pointOf(cell)) : undefined;

  function look(point: Point): CellLook {
    const cell = cellAt(point);
    if (cell === NO_CELL) {
      const sign = point.x === missingCell?.point.x ? '✕' : '';
      return { isWrong: true, sign, label: missingCell?.label };
    }
    return {
      ...step.lookOf(cell),
      tone: marks.tones.get(cell),
      isPicked: picks?.includes(picture.keyOf(cell)),
    };
  }

  /** Where cells are too small for arrows, the path is one line. */
  const pathPoints = (camera: Camera) =>
    step.path
      .filter(isHere)
      .map((cell) => centreOf(camera, picture.pointOf(cell)))
      .filter(({ x, y }) => x >= 0 && y >= 0)
      .map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`)
      .join(' ');

  function withCellAt(point: Point, use: (cell: number) => void) {
    const cell = cellAt(point);
    if (cell !== NO_CELL) use(cell);
  }
</script>

<Table
  {box}
  {sheet}
  label={picture.label}
  title={picture.titleOf?.(layer)}
  {focus}
  isUnlit={!missingCell && (step.isUnlit || !isHere(step.focus))}
  isWhole={step.isWhole}
  {look}
  heat={step.heat}
  isError={step.isError}
  {flows}
  itemMarks={isHere(step.focus) ? step.itemMarks : undefined}
  pointed={pointed !== undefined && isHere(pointed) ? picture.pointOf(pointed) : undefined}
  isPicking={!!picks}
  onpoint={(point) => (point ? withCellAt(point, onpoint) : onpoint())}
  onactivate={(point) => withCellAt(point, onactivate)}
  bind:this={table}
>
  {#snippet overlay(camera)}
    {#if !isReadable(camera) && camera.origin.x + camera.origin.y === 0}
      <polyline points={pathPoints(camera)} />
    {/if}
  {/snippet}
</Table>

<style>
  polyline {
    fill: none;
    stroke: var(--gold);
    stroke-linejoin: round;
    stroke-width: 3;
    filter: drop-shadow(0 0 1px var(--dark-ink));
    pointer-events: none;
  }
</style>
