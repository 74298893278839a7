<!-- The whole table in small, with the part in view marked, and the zoom buttons. -->
<script lang="ts">
  import type { Box } from '$lib/figures/geometry';
  import Pane from '$lib/figures/Pane.svelte';
  import IconButton from '$lib/ui/IconButton.svelte';
  import { wholeView, type Camera } from './camera';
  import HeatMap from './HeatMap.svelte';
  import type { Heat } from './look';

  interface Props {
    /** Where the cells are drawn. The overview takes an empty corner of it. */
    box: Box;
    deck: number;
    camera: Camera;
    heat: Heat;
    isError?: boolean;
    level: number;
    onzoom: (level: number) => void;
  }
  const { box, deck, camera, heat, isError, level, onzoom }: Props = $props();

  const NOTCH = 0.5;
  const isSmall = $derived(box.height < 130);
  const side = $derived(level > 0 ? Math.round(Math.min(84, box.height * 0.25)) : 0);
  const tray = $derived({ width: side + 84, height: Math.max(side + 8, 40) });
  const corner = $derived({
    x: box.x + box.width - tray.width,
    y: level > 0 && !isSmall ? box.y + box.height - tray.height : box.y,
  });
  const map = $derived({ x: corner.x + 4, y: corner.y + 4, width: side, height: side });
  const scale = $derived(side / (deck / 2 + 1));
  const view = $derived.by(() => {
    const [width, height] = [box.width / camera.cellWidth, box.height / camera.cellHeight].map(
      (cells) => Math.min(side, Math.max(5, cells * scale)),
    );
    const [x, y] = [
      Math.min(camera.origin.x * scale, side - width),
      Math.min(camera.origin.y * scale, side - height),
    ];
    return { x, y, width, height };
  });
</script>

{#if !isSmall}
  <div
    class="tray"
    style:left="{corner.x}px"
    style:top="{corner.y}px"
    style:width="{tray.width}px"
    style:height="{tray.height}px"
  >
    <IconButton
      icon="minus"
      label="Zoom out"
      idle={level <= 0}
      onclick={() => onzoom(level - NOTCH)}
    />
    <IconButton
      icon="plus"
      label="Zoom in"
      idle={level >= 1}
      onclick={() => onzoom(level + NOTCH)}
    />
  </div>
  {#if side > 0}
    <HeatMap box={map} {deck} camera={wholeView(deck, map)} {heat} {isError} />
    <Pane box={map} label="Overview of the whole table"><rect {...view} /></Pane>
  {/if}
{/if}

<style>
  .tray {
    position: absolute;
    display: flex;
    align-items: center;
    justify-content: flex-end;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--surface);
  }
  rect {
    fill: var(--coin);
    fill-opacity: 0.5;
    stroke: var(--ink);
    stroke-width: 1.5;
  }
</style>
