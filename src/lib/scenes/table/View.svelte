<!-- The table scene's view: it asks the adapter for the picture, and gives that the whole figure. -->
<script lang="ts" generics="Trace, Frame, Own">
  import { boxOf } from '../../figures/geometry';
  import type { ViewProps } from '../../stage/scene';
  import type { FrameWithAdapter } from './adapter';
  import TableFigure from './TableFigure.svelte';

  const {
    trace,
    frame,
    options,
    width,
    height,
    actions,
    isPredicting,
    answer,
  }: ViewProps<Trace, FrameWithAdapter<Trace, Frame, Own>, Own> = $props();

  const box = $derived(boxOf(width, height));
  /** The adapter is derived apart, so that a new frame does not lay the table out again. */
  const adapter = $derived(frame.adapter);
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
