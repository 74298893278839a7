<script lang="ts">
  import type { ViewProps } from '$lib/stage/scene';
  import XorProof from '../figures/XorProof.svelte';
  import type { ProofFrame } from '../model/xor-proof';
  import Labelling from './Labelling.svelte';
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
  <XorProof {frame} {width} {height} {actions} {isPredicting} />
{:else}
  <Labelling {frame} {width} {height} />
{/if}
