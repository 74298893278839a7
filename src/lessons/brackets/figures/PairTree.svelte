<!-- A string as a tree: each pair hangs from the pair around it. -->
<script lang="ts">
  import Tree from '$lib/figures/tree/Tree.svelte';
  import type { ComponentProps } from 'svelte';
  import type { PairNode } from './pair-tree';

  interface Props extends Omit<
    ComponentProps<typeof Tree<PairNode>>,
    'label' | 'describe' | 'noun'
  > {
    /** False where the numbers on the nodes are the pairs' own, and not vertices. */
    hasEdges?: boolean;
  }
  const { hasEdges = true, ...props }: Props = $props();

  const describe = ({ id, name, vertex, badge, note, look }: PairNode) =>
    [
      vertex && hasEdges ? `Vertex ${vertex}` : name,
      badge && badge !== '×' && `value ${badge}`,
      note?.replace('→', 'goes to '),
      look === 'hollow' && 'waiting',
      (look === 'gone' || badge === '×') && 'just deleted',
      look === 'won' && id !== undefined && 'a winning move',
    ]
      .filter(Boolean)
      .join(', ');
</script>

<Tree {...props} label="The string as a tree" {describe} noun="pair" glyph="()" />
