<script lang="ts">
  import type { CheckOptions } from '$lib/check/tracer';
  import { boxOf } from '$lib/figures/geometry';
  import Verdict, { verdictHeight } from '$lib/scenes/check/Verdict.svelte';
  import type { ViewProps } from '$lib/stage/scene';
  import Peel from '../peel/View.svelte';
  import problem from './problem';
  import type { CheckFrame, CheckTrace } from './tracer';

  const { trace, frame, width, height, ...rest }: ViewProps<CheckTrace, CheckFrame, CheckOptions> =
    $props();

  const top = $derived(verdictHeight(width));
</script>

<Verdict box={boxOf(width, top)} {problem} report={trace.report} />
<div style:top="{top}px" style:width="{width}px" style:height="{height - top}px">
  <Peel {...rest} trace={trace.peeled} frame={frame.peeling} {width} height={height - top} />
</div>

<style>
  div {
    position: absolute;
  }
</style>
