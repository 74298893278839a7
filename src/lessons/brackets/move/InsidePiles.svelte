<!-- A group as a pile, now and after the move. Its own pair is the top coin of both. -->
<script lang="ts">
  import { clamp, grouped, range } from '$lib/base/numbers';
  import type { Box } from '$lib/figures/geometry';
  import Pane from '$lib/figures/Pane.svelte';

  const { box, value, wanted }: { box: Box; value: number; wanted: number } = $props();

  /** A taller inside is one bar, as high as a few coins. */
  const MOST_COINS = 8;
  const BAR_COINS = 3;

  const hasBars = $derived(Math.max(value, wanted) - 1 > MOST_COINS);
  const heightOf = (inside: number) => (hasBars ? Math.min(inside, BAR_COINS) : inside);
  const isCramped = $derived(box.width < 200);
  const tallest = $derived(heightOf(Math.max(value, wanted) - 1) + 1);
  const size = $derived(clamp(box.width / 24, 12, 18));
  const radius = $derived(Math.min(40, box.width / 12));
  const tilt = $derived(radius * 0.3);
  const depth = $derived(Math.min(radius * 0.9, (box.height - 5 * size - 3 * tilt) / tallest));
  const floor = $derived((box.height + tallest * depth) / 2 + size);
  const top = $derived(floor - tallest * depth - tilt - 2.6 * size);
  const piles = $derived([
    { title: 'Now', total: value, isTarget: false },
    { title: 'After', total: wanted, isTarget: true },
  ]);
</script>

{#snippet coin(below: number, coins: number)}
  <g transform="translate(0 {floor - (below + coins) * depth})">
    <path d="M{-radius} 0v{coins * depth}a{radius} {tilt} 0 0 0 {2 * radius} 0V0z" />
    <ellipse rx={radius} ry={tilt} />
  </g>
{/snippet}

<Pane
  {box}
  label="The group is its pair, worth 1, on top of its inside. Now that is 1 + {grouped(
    value - 1,
  )}, and after the move 1 + {grouped(wanted - 1)}."
>
  {#each piles as { title, total, isTarget }, index (title)}
    {const height = $derived(heightOf(total - 1))}
    {const insideY = $derived(floor - (height * depth) / 2 + tilt / 2)}
    <g
      class="appears"
      transform="translate({(index * box.width) / 2 + radius + box.width * 0.02})"
      font-size={size}
    >
      <text class="strong" x={-radius} y={top}>{title}</text>
      <text class={{ 'tone-4 toned strong': isTarget }} x={-radius} y={top + 1.3 * size}>
        {total > 999 ? '' : 'group: '}{grouped(total)}
      </text>
      <g class="coins">
        {#if hasBars}
          {#if height > 0}{@render coin(0, height)}{/if}
        {:else}
          {#each range(0, height - 1) as below (below)}{@render coin(below, 1)}{/each}
        {/if}
      </g>
      <g class="coins own">{@render coin(height, 1)}</g>
      <text x={radius + 5} y={Math.min(floor - (height + 0.5) * depth, insideY - 1.3 * size)}>
        pair: 1
      </text>
      <text class={{ 'tone-3 toned strong': isTarget }} x={radius + 5} y={insideY}>
        {#if total > 10 || isCramped}
          inside:<tspan x={radius + 5} dy="1.2em">{grouped(total - 1)}</tspan>
        {:else}
          inside: {total - 1}
        {/if}
      </text>
    </g>
  {/each}
</Pane>

<style>
  .coins {
    fill: var(--gold-side);
    stroke: var(--gold-edge);
  }
  ellipse {
    fill: var(--gold);
  }
  .own :is(path, ellipse) {
    fill: var(--surface);
    stroke: var(--gold-side);
    stroke-dasharray: 4 3;
    stroke-width: 2;
  }
</style>
