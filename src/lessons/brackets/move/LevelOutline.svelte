<!-- The dashed box that marks a level, in the tree and in its key. -->
<script lang="ts">
  import type { SVGAttributes } from 'svelte/elements';

  const shape: SVGAttributes<SVGRectElement> = $props();
</script>

<rect {...shape} />

<style>
  rect {
    fill: var(--tone-3);
    fill-opacity: 0.08;
    stroke: var(--tone-3);
    stroke-dasharray: 5 4;
    stroke-width: 1.5;
  }
</style>
