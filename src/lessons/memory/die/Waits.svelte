<!-- A game of average length, cut into the waits for each new face. -->
<script lang="ts">
  import type { Box } from '$lib/figures/geometry';
  import Pane from '$lib/figures/Pane.svelte';
  import { clamp, decimal, range, type Quantity } from '$lib/base/numbers';

  const { box, values }: { box: Box; values: Quantity[] } = $props();

  const total = $derived(values[values.length - 1].value);
  const scale = $derived((box.width - 12) / total);
  const thick = $derived(clamp(box.height - 50, 24, 70));
  const waits = $derived(
    range(1, values.length - 1)
      .reverse()
      .map((missing) => ({
        x: (total - values[missing].value) * scale,
        rolls: values[missing].value - values[missing - 1].value,
      })),
  );
</script>

<Pane {box} label="The rolls for each new face add up to {decimal(total, 2)}">
  <g transform="translate(6 {(box.height - thick) / 2})" font-size={box.width > 500 ? 18 : 13}>
    <text class="strong middle" x={box.width / 2 - 6} y="-13">
      Rolls for each new face: {decimal(total, 2)} in all
    </text>
    {#each waits as { x, rolls }, face (face)}
      <rect {x} width={rolls * scale} height={thick} />
      {#if rolls * scale > decimal(rolls, 1).length * (box.width > 500 ? 10 : 7) + 3}
        <text class="middle" x={x + (rolls * scale) / 2} y={thick / 2}>{decimal(rolls, 1)}</text>
      {/if}
    {/each}
    <text class="label" y={thick + 11}>the first face</text>
    <text class="label end" x={total * scale} y={thick + 11}>the last face</text>
  </g>
</Pane>

<style>
  rect {
    fill: var(--tone-2);
    fill-opacity: 0.25;
    stroke: var(--tone-2);
  }
</style>
