<!-- The table scene's view: it asks the adapter for the picture, and gives that the whole figure. -->
<script lang="ts" generics="Trace, Frame, Own">
  import { boxOf } from '../../figures/geometry';
  import type { ViewProps } from '../../stage/scene';
  import type { TableAdapter } from './adapter';
  import TableFigure from './TableFigure.svelte';

  const {
    data,
    trace,
    frame,
    options,
    width,
    height,
    actions,
    isPredicting,
    answer,
  }: ViewProps<Trace, Frame, Own> = $props();

  const adapter = $derived(data as TableAdapter<Trace, Frame, Own>);
  const box = $derived(boxOf(width, height));
  const picture = $derived(adapter.pictureOf(trace, width, options));
</script>

{#if picture}
  <TableFigure
    {box}
    {picture}
    {frame}
    {isPredicting}
    {answer}
    onseek={(where) => actions.seek(where)}
  />
{:else}
  <adapter.NoTable {box} />
{/if}
