<!-- The numbers along the table's top and left, and the axes' names. The origin is the first cell's corner. -->
<script lang="ts">
  import { at } from '$lib/figures/geometry';
  import { range } from '$lib/trace/numbers';
  import type { State } from '../model/recurrence';
  import { centreOf, spanOf, type Camera } from './camera';

  interface Props {
    deck: number;
    camera: Camera;
    size: { width: number; height: number };
    /** How far left the name of the rows stands. */
    margin: number;
    focus?: State;
    /** Stands in for the name of the columns, and leaves the rows just a letter. */
    title?: string;
    glides: boolean;
    /** The name of the columns shares its line. */
    isBrief?: boolean;
  }
  const { deck, camera, size, margin, focus, title, glides, isBrief }: Props = $props();

  const { columns, rows } = $derived(spanOf(camera, deck, size));
  const STRIDES = [1, 2, 5, 10, 25, 50, 100, 250, 500, 1000, 2500];

  /** Round values at least `gap` px apart, whose cell's middle is in view. */
  function ticks([first, last]: [number, number], pitch: number, gap: number) {
    const stride = STRIDES.find((one) => one * pitch >= gap) ?? 1;
    return range(Math.ceil(first / stride), Math.floor(last / stride)).map((tick) => tick * stride);
  }
  const height = $derived(Math.min(size.height, (deck / 2 + 1) * camera.cellHeight));
</script>

<g aria-hidden="true">
  {#if title}
    <text class="strong" x={-margin + 2} y="-25">{title}</text>
    <text class="label" x={-margin + 2} y="-8">T \ K</text>
  {:else}
    <text class="label" x="4" y="-26">
      {isBrief ? 'K: cards known' : 'K: how many of them are known'} →
    </text>
    <text class="label middle" transform="translate({9 - margin} {height / 2}) rotate(-90)">
      ← T{height < 100 ? '' : height < 140 ? ': face down' : ': cards face down'}
    </text>
  {/if}
  {#each ticks(columns, camera.cellWidth, 40) as known (known)}
    {const { x } = $derived(centreOf(camera, { cards: 0, known }))}
    {#if x >= 0 && x < size.width - 12}
      <text
        class={['tick middle', glides && 'moves', { strong: known === focus?.known }]}
        style:transform={at(x, -8)}
      >
        {known}
      </text>
    {/if}
  {/each}
  {#each ticks(rows, camera.cellHeight, 17) as row (row)}
    {const { y } = $derived(centreOf(camera, { cards: 2 * row, known: 0 }))}
    {#if y >= 0 && y < size.height - 6}
      <text
        class={['tick end', glides && 'moves', { strong: 2 * row === focus?.cards }]}
        style:transform={at(-5, y)}
      >
        {2 * row}
      </text>
    {/if}
  {/each}
</g>

<style>
  .tick {
    font-size: 13px;
  }
  .tick:not(.strong) {
    fill: var(--muted);
  }
</style>
