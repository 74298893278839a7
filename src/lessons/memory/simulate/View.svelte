<script lang="ts">
  import Curve from '$lib/figures/Curve.svelte';
  import { boxOf, cutInTwo } from '$lib/figures/geometry';
  import Plot from '$lib/figures/Plot.svelte';
  import type { ViewProps } from '$lib/stage/scene';
  import { clamp, decimal } from '$lib/base/numbers';
  import { area } from 'd3-shape';
  import type { Sample, SimulateFrame } from './tracer';
  import Histogram from '../figures/Histogram.svelte';

  const { frame, width, height }: ViewProps<unknown, SimulateFrame> = $props();

  const { theory, samples } = $derived(frame);
  const { expected, chances, deviation } = $derived(theory);
  const sample = $derived(samples.at(-1));
  const [histogramBox, meanBox] = $derived(cutInTwo(boxOf(width, height), 0.5, 0.53));

  const isDrawn = (chance: number, moves: number) => chance > 1e-4 || !!sample?.tally[moves];
  const reach = $derived(
    Math.max(
      0.5,
      2.2 * deviation,
      Math.abs((samples[0]?.mean ?? expected) - expected) + (samples[0]?.margin ?? 0),
    ),
  );
  const within = (moves: number) => clamp(moves, expected - reach, expected + reach);
</script>

<Histogram
  box={histogramBox}
  title={sample ? 'Games (short lines: predicted)' : 'Predicted, out of 100 games'}
  tally={sample?.tally ?? []}
  expected={chances.map((chance) => chance * (sample?.games ?? 100))}
  span={[chances.findIndex(isDrawn), chances.findLastIndex(isDrawn)]}
  marks={[{ name: `the table: ${decimal(expected)}`, value: expected }]}
  latest={sample && sample.games <= 10 ? sample.latest : undefined}
/>
<Plot
  box={meanBox}
  label="The mean so far is {sample
    ? decimal(sample.mean)
    : 'unknown'}, and the table’s answer is {decimal(expected)}"
  x={{ domain: [1, theory.games], title: 'games played', isLog: true }}
  y={{
    domain: [expected - reach, expected + reach],
    title: 'Mean so far, and its 95% band',
    format: (tick) => decimal(tick, 1),
  }}
>
  {#snippet children(x, y)}
    <path
      d={area<Sample>(
        ({ games }) => x(games),
        ({ mean, margin }) => y(within(mean - margin)),
        ({ mean, margin }) => y(within(mean + margin)),
      )(samples)}
    />
    {#if sample}
      {const [top, bottom] = $derived(
        [1, -1].map((side) => y(within(sample.mean + side * sample.margin))),
      )}
      <path class="band" d="M{x(sample.games)} {top}m-5 0h10m-5 0V{bottom}m-5 0h10" />
    {/if}
    <Curve
      points={[1, theory.games].map((games) => [x(games), y(expected)])}
      colour="var(--ink)"
      isDashed
    />
    <Curve points={samples.map(({ games, mean }) => [x(games), y(within(mean))])} hasDots />
    <text class="end strong halo" x={x(theory.games)} y={y(expected) - 22}>
      the table: {decimal(expected)}
    </text>
  {/snippet}
</Plot>

<style>
  path {
    fill: var(--heat);
    fill-opacity: 0.25;
  }
  .band {
    stroke: var(--heat);
    stroke-width: 3;
  }
</style>
