<script lang="ts">
  import type { ProgramFrame, ProgramTrace, TableOptions } from '$lib/program';
  import { boxOf } from '$lib/figures/geometry';
  import NoTable from '$lib/scenes/table/traced/NoTable.svelte';
  import ProgramTable from '$lib/scenes/table/traced/ProgramTable.svelte';
  import type { ViewProps } from '$lib/stage/scene';
  import { tableMeaningOf } from './words';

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
  const tableMeaning = $derived(tableMeaningOf(trace, options));
</script>

{#if trace.grid}
  <ProgramTable
    {box}
    {frame}
    grid={trace.grid}
    {tableMeaning}
    {isPredicting}
    {answer}
    onseek={(step) => actions.seek(step)}
  />
{:else}
  <NoTable {box} />
{/if}
