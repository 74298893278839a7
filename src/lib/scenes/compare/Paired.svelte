<!-- Both programs' tables side by side, at one cell. -->
<script lang="ts">
  import { cutLeft, cutTop, isNarrow, type Box } from '../../figures/geometry';
  import type { Pairing } from '../../program';
  import TableFigure from '../table/TableFigure.svelte';
  import CellPanel from './CellPanel.svelte';
  import { sidePicture } from './side';

  interface Props {
    box: Box;
    pairing: Pairing;
    at: number;
    onseek(where: number | string): void;
  }
  const { box, pairing, at, onseek }: Props = $props();

  const SIDES = ['mine', 'right'] as const;
  const TITLES = { mine: 'Your table', right: 'The right table' };
  const TITLE_HEIGHT = 24;
  const GAP = 10;
  const PANEL_HEIGHT = { least: 80, roomy: 100 };
  /** A figure lower than this has room for the tables alone. */
  const LEAST_WITH_PANELS = 200;

  const halves = $derived(cutLeft(box, (box.width - GAP) / 2, GAP));
  const width = $derived(halves[0].width);
  const pictures = $derived(SIDES.map((side) => sidePicture(pairing, side, width)));
  const panelHeight = $derived.by(() => {
    // At the end there is no cell to tell of. In a narrow figure,
    // taller tables would get zoom controls that have no room.
    const isWhole = at === pairing.cells.length && !isNarrow(box.width);
    if (box.height < LEAST_WITH_PANELS || isWhole) return 0;
    return isNarrow(box.width) || box.height < 320 ? PANEL_HEIGHT.least : PANEL_HEIGHT.roomy;
  });
</script>

{#each SIDES as side, index (side)}
  {const picture = $derived(pictures[index])}
  {const [title, rest] = $derived(cutTop(halves[index], TITLE_HEIGHT))}
  {const [table, panel] = $derived(cutTop(rest, rest.height - panelHeight))}
  <strong style:left="{title.x}px" style:top="{title.y}px" style:width="{title.width}px">
    {TITLES[side]}
  </strong>
  {#if picture}<TableFigure box={table} {picture} frame={at} {onseek} />{/if}
  {#if panelHeight > 0 && pairing.cells[at]}<CellPanel box={panel} {pairing} {side} {at} />{/if}
{/each}
<hr style:left="{halves[1].x - GAP / 2}px" style:top="{box.y + 6}px" />

<style>
  strong {
    position: absolute;
    line-height: 24px;
    text-align: center;
  }
  hr {
    position: absolute;
    bottom: 0;
    margin: 0;
    border: solid var(--line);
    border-width: 0 0 0 1px;
    height: auto;
  }
</style>
