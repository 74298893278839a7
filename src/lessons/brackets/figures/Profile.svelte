<!-- A long string at a glance: its depth from start to end, with the place in hand marked. -->
<script lang="ts">
  import type { Box } from '$lib/figures/geometry';
  import Pane from '$lib/figures/Pane.svelte';
  import { grouped, range } from '$lib/base/numbers';
  import { area } from 'd3-shape';
  import { depthAfter, type Forest } from '../model/forest';

  const { box, forest, position }: { box: Box; forest: Forest; position: number } = $props();

  const SAMPLES = 240;
  const { width, height } = $derived(box);
  const length = $derived(2 * forest.pairs);
  const outline = $derived.by(() => {
    // Always after an odd number of brackets, where the depth is never 0.
    const depths = range(0, SAMPLES).map((sample) =>
      depthAfter(forest, Math.floor(((length - 1) * sample) / SAMPLES) | 1),
    );
    const scale = (height - 5) / Math.max(3, ...depths);
    return area<number>(
      (_, sample) => (width * sample) / SAMPLES,
      2,
      (depth) => 3 + depth * scale,
    ).digits(1)(depths);
  });
  const x = $derived(1 + ((width - 2) * position) / length);
  const isLate = $derived(x > width / 2);
</script>

<Pane {box} label="Overview: bracket {grouped(position)} of {grouped(length)}">
  <rect class="ground" {width} {height} rx="4" />
  <path d={outline} />
  <rect class="past" width={x} {height} />
  <rect x={x - 1} width="2" {height} />
  <text class={['halo', { end: isLate }]} x={x + (isLate ? -6 : 6)} y={height / 2} font-size="12">
    {grouped(position)} of {grouped(length)}
  </text>
</Pane>

<style>
  .ground {
    fill: var(--wash);
  }
  path {
    fill: var(--heat);
    fill-opacity: 0.55;
  }
  .past {
    fill: var(--gold);
    fill-opacity: 0.3;
  }
</style>
