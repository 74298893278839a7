<!-- Outlines the level of the tree's focus. -->
<script lang="ts">
  import type { TreeItem } from '$lib/figures/tree/item';
  import type { PlacedNode } from '$lib/figures/tree/layout';

  const { nodes, radius }: { nodes: PlacedNode<TreeItem>[]; radius: number } = $props();

  const focus = $derived(nodes.find(({ item }) => item.isFocus) ?? nodes[0]);
  const across = $derived(nodes.filter(({ parent }) => parent === focus.parent).map(({ x }) => x));
  const reach = $derived(radius + 10);
  const left = $derived(Math.min(...across) - reach);
  const right = $derived(Math.max(...across) + reach + 14);
</script>

<rect x={left} y={focus.y - reach} width={right - left} height={2 * reach} rx={reach / 2} />

<style>
  rect {
    fill: var(--tone-4);
    fill-opacity: 0.08;
    stroke: var(--tone-4);
    stroke-dasharray: 5 4;
  }
</style>
