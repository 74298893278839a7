<script lang="ts">
  import { boxOf } from '$lib/figures/geometry';
  import type { ViewProps } from '$lib/stage/scene';
  import { decimal, grouped } from '$lib/base/numbers';
  import Histogram from '../figures/Histogram.svelte';
  import Choosing from './Choosing.svelte';
  import Rolling from './Rolling.svelte';
  import Solving from './Solving.svelte';
  import type { DieFrame, DieOptions } from './tracer';

  const {
    frame,
    options,
    width,
    height,
    actions,
    isPredicting,
  }: ViewProps<unknown, DieFrame, DieOptions> = $props();

  const { event, faces } = $derived(frame);
</script>

{#if event.type === 'die-shown'}
  <Rolling
    {faces}
    seed={event.seed}
    rolled={options.rolled}
    {width}
    {height}
    onroll={(rolled) => actions.setOptions({ rolled: String(rolled) })}
  />
{:else if event.type === 'state-asked' || event.type === 'state-judged'}
  <Choosing
    judged={event.type === 'state-judged' ? event : undefined}
    {faces}
    {width}
    {height}
    onpick={isPredicting ? undefined : (memory) => actions.seek(`state-${memory}`)}
  />
{:else if event.type === 'games-played'}
  {const { games, tally, mean, expected, stride } = $derived(event)}
  <Histogram
    box={boxOf(width, height)}
    title="{grouped(games)} games"
    {tally}
    span={[tally.findIndex(Boolean), tally.length - 1]}
    marks={[
      { name: `their mean: ${decimal(mean, 2)}`, value: mean },
      { name: `the table: ${decimal(expected, 2)}`, value: expected },
    ]}
    noun="roll"
    {stride}
  />
{:else}
  <Solving
    {frame}
    {width}
    {height}
    {isPredicting}
    onpick={(missing) => actions.seek(`cell-${missing}`)}
  />
{/if}
