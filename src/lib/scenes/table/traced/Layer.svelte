<!-- A traced table, or one layer of it. -->
<script lang="ts">
  import {
    Kind,
    NONE,
    passAt,
    shortValue,
    valueIn,
    writeBefore,
    type Grid,
    type ProgramFrame,
    type Value,
  } from '../../../program';
  import type { Box, Point } from '../../../figures/geometry';
  import { centreOf, isReadable, type Camera } from '../../../figures/table/camera';
  import { EMPTY, type CellLook, type Flow } from '../../../figures/table/look';
  import Table from '../../../figures/table/Table.svelte';
  import type { TableMeaning } from './table-meaning';
  import {
    outsideCellOf,
    layerOf,
    placeOf,
    pointOf,
    sheetOf,
    titleOfLayer,
    type Layout,
  } from './layout';
  import type { Marks } from './marks';

  interface Props {
    box: Box;
    frame: ProgramFrame;
    grid: Grid;
    layout: Layout;
    layer: number;
    marks: Marks;
    tableMeaning?: TableMeaning;
    pointed?: number;
    isPicked?(place: number): boolean;
    onpoint(place?: number): void;
    onactivate(place: number): void;
  }
  const {
    box,
    frame,
    grid,
    layout,
    layer,
    marks,
    tableMeaning,
    pointed,
    isPicked,
    onpoint,
    onactivate,
  }: Props = $props();

  const { trace, time, event } = $derived(frame);
  const { run } = $derived(trace);
  const isEnd = $derived(event.type === 'program-ended');
  const isHere = (place: number) => place !== NONE && layerOf(layout, place) === layer;
  const outsideCell = $derived(
    isEnd && isHere(marks.focus) ? outsideCellOf(trace, grid, layout, marks.focus) : undefined,
  );
  const sheet = $derived(sheetOf(trace, grid, layout, layer, tableMeaning, outsideCell));
  const followed = $derived([marks.focus, ...[...marks.tones.keys()].reverse()].find(isHere));
  const focus = $derived(outsideCell ?? pointOf(layout, followed ?? Math.max(0, marks.focus)));
  let table: Table<Point>;

  const flows = $derived.by((): Flow<Point>[] => {
    const own = marks.flows
      .filter(({ from, to }) => isHere(from) && isHere(to))
      .map(({ from, until, to, ...flow }) => ({
        ...flow,
        from: pointOf(layout, from),
        until: until === undefined ? undefined : pointOf(layout, until),
        to: pointOf(layout, to),
      }));
    return own.length < 100 ? own : own.filter(({ to }) => table?.locate(to));
  });

  export const locate = (place: number) =>
    isHere(place) ? table?.locate(pointOf(layout, place)) : undefined;

  /** A pass is gone once the one after it is done; in place, each cell goes as it is overwritten. */
  function isDropped(place: number): boolean {
    const { passes } = grid.passes ?? {};
    if (!passes || event.type === 'table-found') return false;
    const pass = passAt(grid, place);
    const now = isEnd ? passes.length - 1 : passAt(grid, frame.place);
    if (pass !== now - 1 || isEnd) return pass < now;
    const below = place + grid.arrangement.size;
    return (
      passes[pass].holder === passes[now].holder && writeBefore(run, grid, below, time) !== NONE
    );
  }
  function contentOf(value: Value): CellLook {
    const { text, number, kind } = value;
    if (kind === Kind.object && /^-?\d+\/\d+$/.test(text) && Number.isFinite(number))
      return { value: { value: number, exact: text } };
    return {
      text: {
        whole: text,
        usual: layout.usual,
        fit: (room) => shortValue(value, kind === Kind.float ? Math.min(room, 6) : room),
      },
    };
  }
  function look(point: Point): CellLook {
    const place = placeOf(layout, layer, point);
    if (place === NONE)
      return {
        isWrong: true,
        sign: point.x === outsideCell?.x ? '✕' : '',
        label: layout.isWrapped ? outsideCell?.tick : undefined,
      };
    const isAsked = place === frame.place && grid.filled[place] > time && !trace.isPushing;
    const value = isAsked ? undefined : valueIn(run, grid, place, time);
    const sign = { whole: 'not yet known', usual: 1, fit: () => '?' };
    return {
      ...(value ? contentOf(value) : place === frame.place && { text: sign }),
      label: layout.isWrapped ? String(grid.axes[0].ticks[place]).slice(0, 10) : undefined,
      tone: marks.tones.get(place),
      isFaded: isDropped(place),
      isUnstored: value?.isUnstored,
      isWaiting: marks.waiting.has(place),
      isPicked: isPicked?.(place),
    };
  }
  const heat = $derived.by(() => {
    const { filled, heat } = grid;
    const now = time;
    return (place: number) => (filled[place] <= now ? heat[place] / 255 : EMPTY);
  });
  const lineOf = (camera: Camera) =>
    marks.path
      .filter(isHere)
      .map((place) => centreOf(camera, pointOf(layout, place)))
      .filter(({ x, y }) => x >= 0 && y >= 0)
      .map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`)
      .join(' ');
  const placed = (use: (place: number) => void) => (point: Point) => {
    const place = placeOf(layout, layer, point);
    if (place !== NONE) use(place);
  };
</script>

<Table
  {box}
  {sheet}
  label={run.tables[grid.table].label}
  title={grid.axes.length > 2 ? titleOfLayer(grid, layout, layer) : undefined}
  {focus}
  isUnlit={!outsideCell && (marks.isUnlit || !isHere(marks.focus))}
  isWhole={event.type === 'table-found' || (isEnd && !run.ending)}
  {look}
  {heat}
  {flows}
  pointed={pointed !== undefined && isHere(pointed) ? pointOf(layout, pointed) : undefined}
  isPicking={!!isPicked}
  onpoint={(point) => (point ? placed(onpoint)(point) : onpoint())}
  onactivate={placed(onactivate)}
  bind:this={table}
>
  {#snippet overlay(camera)}
    {#if !isReadable(camera) && camera.origin.x + camera.origin.y === 0}<polyline
        points={lineOf(camera)}
      />{/if}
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
