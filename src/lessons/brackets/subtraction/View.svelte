<script lang="ts">
  import type { ViewProps } from '$lib/stage/scene';
  import type { SubtractionFrame, SubtractionOptions } from './tracer';
  import GrundyRow from './GrundyRow.svelte';
  import TakingGame from './TakingGame.svelte';

  const {
    frame,
    options,
    width,
    height,
    actions,
  }: ViewProps<unknown, SubtractionFrame, SubtractionOptions> = $props();
</script>

{#if 'game' in frame}
  <TakingGame frame={frame.game} start={frame.piles} {width} {height} {options} {actions} />
{:else}
  <GrundyRow {frame} seek={(where) => actions.seek(where)} {width} {height} />
{/if}
