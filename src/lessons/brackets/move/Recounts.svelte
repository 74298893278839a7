<!-- Level with each pair around a deleted one: the sum that gives its new value. -->
<script lang="ts">
  import { clamp, grouped } from '$lib/base/numbers';
  import type { Box } from '$lib/figures/geometry';
  import Pane from '$lib/figures/Pane.svelte';
  import { layOutTree } from '$lib/figures/tree/layout';
  import type { PairNode } from '../figures/pair-tree';
  import { ROOT } from '../model/forest';
  import type { Recount } from './recount';

  interface Props {
    /** It has the same top as `treeBox`. */
    box: Box;
    treeBox: Box;
    root: PairNode;
    deleted: number;
    recounts: Map<number, Recount>;
  }
  const { box, treeBox, root, deleted, recounts }: Props = $props();

  function sumOf(pair: number, { changed, others, value }: Recount): string {
    const level = [changed, others].filter((one) => one !== undefined).map(grouped);
    if (pair === ROOT)
      return level.length > 1 ? `${level.join(' ⊕ ')} = ${grouped(value)}` : grouped(value);
    return `${level.length > 1 ? `(${level.join(' ⊕ ')})` : level[0]} + 1 = ${grouped(value)}`;
  }

  const lines = $derived(
    layOutTree(root, treeBox.width, treeBox.height).nodes.flatMap(({ item, y }) => {
      if (item.fold?.kind === 'run') return [];
      const { id: pair = ROOT } = item;
      const recount = recounts.get(pair);
      if (pair === deleted) return [{ y, pair, sum: '0', remark: 'deleted' }];
      if (!recount) return [];
      return [{ y, pair, sum: sumOf(pair, recount), remark: pair === ROOT ? 'whole string' : '' }];
    }),
  );
  const letters = $derived(Math.max(...lines.map(({ sum, remark }) => sum.length + remark.length)));
  const pitch = $derived(lines[1].y - lines[0].y);
  const size = $derived(clamp(Math.min((box.width - 24) / (letters * 0.52), pitch * 0.7), 12, 24));
</script>

<Pane
  {box}
  label="New values, from the deleted pair up: {lines
    .map(({ sum }) => sum)
    .reverse()
    .join('; ')}"
>
  <path d="M7 {lines[lines.length - 1].y}V{lines[0].y}m-5 8l5 -8l5 8" />
  {#each lines as { y, pair, sum, remark } (pair)}
    <text class={['appears', { 'strong result': pair === ROOT }]} x="20" {y} font-size={size}>
      {sum}
      <tspan class="remark" dx="4" font-size={Math.max(12, size * 0.7)}>{remark}</tspan>
    </text>
  {/each}
</Pane>

<style>
  path {
    fill: none;
    stroke: var(--edge);
    stroke-width: 1.5;
  }
  .result {
    fill: var(--good);
  }
  .remark {
    fill: var(--muted);
    font-weight: 400;
  }
</style>
