<script lang="ts">
  import Curve from '$lib/figures/Curve.svelte';
  import { boxOf, cutInTwo } from '$lib/figures/geometry';
  import Plot from '$lib/figures/Plot.svelte';
  import type { ViewProps } from '$lib/stage/scene';
  import { powerOfTen } from '$lib/base/numbers';
  import { MOST_BRACKETS, type CostFrame, type CostOptions } from './tracer';
  import CallRows from './CallRows.svelte';

  const { frame, options, width, height }: ViewProps<unknown, CostFrame, CostOptions> = $props();

  const { runs, event } = $derived(frame);
  const isPlotting = $derived(event.type === 'size-counted');
  const [left, right] = $derived(
    cutInTwo(boxOf(width, height), isPlotting ? 0.4 : 0.49, isPlotting ? 0.4 : 0.5),
  );
</script>

{#if isPlotting}
  <CallRows box={left} {frame} isByValue={options.passing === 'value'} />
  <Plot
    box={right}
    label="Characters read or copied as the string grows, on logarithmic axes"
    x={{ domain: [1, MOST_BRACKETS], title: 'N: brackets', isLog: true }}
    y={{
      domain: [1, MOST_BRACKETS ** 2],
      title: 'Characters read or copied',
      isLog: true,
      format: (tick) => powerOfTen(Math.round(Math.log10(tick))),
    }}
    margin={80}
  >
    {#snippet children(x, y)}
      <Curve
        points={runs.map(({ brackets, read }) => [x(brackets), y(read)])}
        name="by reference"
        hasDots
      />
      <Curve
        points={runs.map(({ brackets, read, copied }) => [x(brackets), y(read + copied)])}
        name="by value"
        colour="var(--bad)"
        hasDots
      />
    {/snippet}
  </Plot>
{:else}
  <CallRows box={left} {frame} isByValue={false} />
  <CallRows box={right} {frame} isByValue />
{/if}
