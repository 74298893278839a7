<!-- Draws a box around the level of the tree's focus, or around the level inside the focus. -->
<script lang="ts">
  import type { TreeItem } from '$lib/figures/tree/item';
  import type { PlacedNode } from '$lib/figures/tree/layout';
  import LevelOutline from './LevelOutline.svelte';

  interface Props {
    nodes: PlacedNode<TreeItem>[];
    radius: number;
    isInside: boolean;
  }
  const { nodes, radius, isInside }: Props = $props();

  const focus = $derived(nodes.find(({ item }) => item.isFocus) ?? nodes[0]);
  const level = $derived(
    nodes.filter(({ parent }) => parent === (isInside ? focus.item : focus.parent)),
  );
  const across = $derived(level.map(({ x }) => x));
  const reach = $derived(radius + 9);
  const left = $derived(Math.min(...across) - reach);
  const right = $derived(Math.max(...across) + reach + 14);
</script>

{#if level.length > 0}
  <LevelOutline
    x={left}
    y={level[0].y - reach}
    width={right - left}
    height={2 * reach}
    rx={reach / 2}
  />
{/if}
