<!-- The answer, written in the empty corner above a finished table that is seen whole. -->
<script lang="ts">
  import { spell, type Quantity } from '$lib/base/numbers';
  import { plural } from '$lib/trace/numbers';
  import { nameOf, type State } from '../model/recurrence';
  import type { Camera } from '$lib/figures/table/camera';

  const { camera, state, value }: { camera: Camera; state: State; value: Quantity } = $props();

  const side = $derived(state.cards / 2 + 1);
  const width = $derived(side * camera.cellWidth);
  const height = $derived(side * camera.cellHeight);
  const isSeenWhole = $derived(camera.origin.y === 0 && side > 2);
  const size = $derived(Math.min(34, width / 13));
</script>

{#if isSeenWhole}
  <g
    class="appears end"
    aria-hidden="true"
    transform="translate({width - 6} {Math.max(8, height / 10)})"
  >
    <text class="strong" font-size={size} y={size * 0.3}>{spell(value)}</text>
    <text class="label" y={size * 0.8 + 10}>{plural(value.value, 'move')}: {nameOf(state)}</text>
  </g>
{/if}
