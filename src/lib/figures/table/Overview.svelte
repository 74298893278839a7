<!-- The whole table in small, with the part in view marked, and the zoom buttons. -->
<script lang="ts" module>
  /** The room that it takes: a column beside the cells, or a row above them. */
  export const OVERVIEW = { column: 92, row: 40 };
</script>

<script lang="ts">
  import { clamp } from '../../base/numbers';
  import type { Box } from '../geometry';
  import Pane from '../Pane.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { wholeView, type Camera } from './camera';
  import HeatMap from './HeatMap.svelte';
  import type { Heat } from './look';
  import type { SheetLayout } from './sheet';

  interface Props {
    /** Where the cells are drawn. The overview keeps clear of it. */
    cells: Box;
    /** The top right corner of the room that is left for the overview. */
    corner: { right: number; top: number };
    isBeside: boolean;
    sheet: SheetLayout;
    camera: Camera;
    heat: Heat;
    isError?: boolean;
    level: number;
    onzoom: (level: number) => void;
  }
  const { cells, corner, isBeside, sheet, camera, heat, isError, level, onzoom }: Props = $props();

  const ZOOM_STEP = 0.5;
  const BUTTONS_WIDTH = 80;
  /** The part in view is marked at least this large, in px. */
  const LEAST_MARK = 5;
  const side = $derived(isBeside ? BUTTONS_WIDTH : OVERVIEW.row - 6);
  const map = $derived({
    x: isBeside ? 0 : -side - 4,
    y: isBeside ? OVERVIEW.row + 4 : 3,
    width: side,
    height: side,
  });
  const whole = $derived(wholeView(sheet, map));
  const view = $derived.by(() => {
    const visible = (length: number) => clamp(length, LEAST_MARK, side);
    const width = visible((cells.width / camera.cellWidth) * whole.cellWidth);
    const height = visible((cells.height / camera.cellHeight) * whole.cellHeight);
    const x = Math.min(camera.origin.x * whole.cellWidth, side - width);
    const y = Math.min(camera.origin.y * whole.cellHeight, side - height);
    return { x, y, width, height };
  });
</script>

<div data-control style:left="{corner.right - BUTTONS_WIDTH}px" style:top="{corner.top}px">
  <IconButton
    data-repeats
    icon="minus"
    label="Zoom out"
    idle={level <= 0}
    onclick={() => onzoom(level - ZOOM_STEP)}
  />
  <IconButton
    data-repeats
    icon="plus"
    label="Zoom in"
    idle={level >= 1}
    onclick={() => onzoom(level + ZOOM_STEP)}
  />
  {#if level > 0}
    <HeatMap box={map} {sheet} camera={whole} {heat} {isError} />
    <Pane box={map} label="Overview of the whole table" data-control><rect {...view} /></Pane>
  {/if}
</div>

<style>
  div {
    position: absolute;
    display: flex;
  }
  rect {
    fill: var(--gold);
    fill-opacity: 0.5;
    stroke: var(--ink);
    stroke-width: 1.5;
  }
</style>
