<script lang="ts">
  import type { ViewProps } from '$lib/stage/scene';
  import Labelling from './Labelling.svelte';
  import type { ProofFrame } from './proof';
  import Proving from './Proving.svelte';
  import type { MexFrame, MexOptions } from './tracer';

  const {
    frame,
    width,
    height,
    actions,
    isPredicting,
  }: ViewProps<unknown, MexFrame | ProofFrame, MexOptions> = $props();
</script>

{#if 'games' in frame}
  <Proving
    {frame}
    {width}
    {height}
    onpick={isPredicting ? undefined : (target) => actions.seek(`target-${target}`)}
  />
{:else}
  <Labelling {frame} {width} {height} />
{/if}
