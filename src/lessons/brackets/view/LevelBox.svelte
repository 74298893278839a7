<!-- Outlines the level of the tree's focus, and says what that level must become. -->
<script lang="ts">
  import type { Box } from '$lib/figures/geometry';
  import Pane from '$lib/figures/Pane.svelte';
  import { clamp } from '$lib/trace/numbers';
  import type { Sprig } from './parts/sprigs';
  import { layTree } from './parts/tree-layout';

  const { box, root, label }: { box: Box; root: Sprig; label: string } = $props();

  const { nodes, radius } = $derived(layTree(root, box.width, box.height));
  const focus = $derived(nodes.find(({ sprig }) => sprig.isFocus) ?? nodes[0]);
  const across = $derived(nodes.filter(({ parent }) => parent === focus.parent).map(({ x }) => x));
  const reach = $derived(radius + 10);
  const [left, right] = $derived([Math.min(...across) - reach, Math.max(...across) + reach + 14]);
  const textWidth = $derived(label.length * 7);
</script>

<Pane {box} {label} overflow="visible" pointer-events="none">
  <rect x={left} y={focus.y - reach} width={right - left} height={2 * reach} rx={reach / 2} />
  <text
    class="strong halo middle"
    x={clamp((left + right) / 2, textWidth / 2, box.width - textWidth / 2)}
    y={focus.y + reach + 2}
  >
    {label}
  </text>
</Pane>

<style>
  rect {
    fill: var(--tone-4);
    fill-opacity: 0.08;
    stroke: var(--tone-4);
    stroke-dasharray: 5 4;
  }
  text {
    fill: var(--tone-4);
  }
</style>
