<script lang="ts">
  import type { ProgramFrame } from '$lib/engines/python/frames';
  import type { ProgramTrace } from '$lib/engines/python/trace';
  import type { TableOptions } from '$lib/engines/python/tracer';
  import { boxOf } from '$lib/figures/geometry';
  import NoTable from '$lib/scenes/program/table/NoTable.svelte';
  import ProgramTable from '$lib/scenes/program/table/ProgramTable.svelte';
  import type { ViewProps } from '$lib/stage/scene';
  import { glossOf } from './words';

  const {
    trace,
    frame,
    options,
    width,
    height,
    actions,
    isPredicting,
    answer,
  }: ViewProps<ProgramTrace, ProgramFrame, TableOptions> = $props();

  const box = $derived(boxOf(width, height));
  const gloss = $derived(glossOf(trace, options));
</script>

{#if trace.grid}
  <ProgramTable
    {box}
    {frame}
    grid={trace.grid}
    {gloss}
    {isPredicting}
    {answer}
    onseek={(step) => actions.seek(step)}
  />
{:else}
  <NoTable {box} />
{/if}
