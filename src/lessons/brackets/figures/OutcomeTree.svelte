<!-- A tree whose pairs may be tagged with the value that deleting them leaves. -->
<script lang="ts">
  import type { Box } from '$lib/figures/geometry';
  import { Pointer } from '$lib/figures/tree/pointer.svelte';
  import Tree from '$lib/figures/tree/Tree.svelte';
  import type { PairNode } from './pair-tree';

  interface Props {
    box: Box;
    root: PairNode;
    label: string;
    /** Shared with the figures beside the tree, if there are any. */
    pointer?: Pointer;
  }
  const ownPointer = new Pointer(() => root);
  const { box, root, label, pointer = ownPointer }: Props = $props();

  /** In rows that are closer than this, in px, tags would cover each other. */
  const CLOSEST_ROWS = 7;
  const rowsOf = ({ children }: PairNode): number => 1 + Math.max(0, ...children.map(rowsOf));
  const withFocusTagOnly = (node: PairNode): PairNode => ({
    ...node,
    outcome: node.isFocus ? node.outcome : undefined,
    children: node.children.map(withFocusTagOnly),
  });
  const hasRoom = $derived(box.height >= CLOSEST_ROWS * (rowsOf(root) + 2));

  const describe = ({ name, vertex, outcome, look }: PairNode) =>
    [
      vertex ? `Vertex ${vertex}` : name,
      outcome !== undefined && `deleting it leaves the value ${outcome}`,
      look === 'doomed' && 'being deleted',
      look === 'gone' && 'just deleted',
    ]
      .filter(Boolean)
      .join(', ');
</script>

<Tree
  {box}
  root={hasRoom ? root : withFocusTagOnly(root)}
  {label}
  {describe}
  {pointer}
  noun="pair"
  glyph="()"
/>
