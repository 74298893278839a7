<!-- A tree that hangs from its root. Its nodes glide as it changes. -->
<script lang="ts" generics="Item extends TreeItem">
  import { atPoint, type Box, type Point } from '../geometry';
  import { gliding, vanish } from '../motion.svelte';
  import Pane from '../Pane.svelte';
  import { pointingAt } from '../pointable';
  import { recycled } from '../recycled.svelte';
  import type { Snippet } from 'svelte';
  import type { Pointer } from './pointer.svelte';
  import type { TreeItem } from './item';
  import { layOutTree, type TreeLayout } from './layout';
  import TreeNode from './TreeNode.svelte';

  interface Props {
    box: Box;
    root: Item;
    label: string;
    /** What a screen reader says of a node. */
    describe: (item: Item) => string;
    /** What a node is called in a fold's count, and what is written on one that has no badge. */
    noun: string;
    glyph?: string;
    pointer: Pointer;
    /** Whether what leaves the tree fades away. */
    fades?: boolean;
    /** In px. By default it follows the height of the box. */
    largestRadius?: number;
    /** Drawn behind the tree. */
    under?: Snippet<[TreeLayout<Item>, placeOf: (key: string) => Point]>;
    /** For nodes that are not round: where they stand, and what draws one on the origin. */
    custom?: { layout: TreeLayout<Item>; node: Snippet<[Item]> };
  }
  const {
    box,
    root,
    label,
    describe,
    noun,
    glyph,
    pointer,
    fades = false,
    largestRadius,
    under,
    custom,
  }: Props = $props();

  const id = $props.id();
  const layout = $derived(custom?.layout ?? layOutTree(root, box.width, box.height, largestRadius));
  const { radius } = $derived(layout);
  const nodes = $derived(layout.nodes.filter(({ item }) => item.look !== 'unseen'));
  const style = $derived({ radius, noun, glyph });
  const placeOf = gliding(
    () => new Map(layout.nodes.map((node) => [node.item.key, { x: node.x + box.x, y: node.y }])),
  );
  const slotOf = recycled(() => nodes.map(({ item }) => item.key));
  const focus = $derived(nodes.find(({ item }) => item.isFocus)?.item);

  const isCrowded = (index: number) =>
    nodes
      .slice(index + 1)
      .some(({ x, depth }) => depth === nodes[index].depth && x - nodes[index].x < 2 * radius + 22);

  /** All the nodes are worked out in one go, as reactive values for each would slow a seek. */
  const drawnNodes = $derived(
    nodes.map(({ item, parent, depth }, index) => ({
      item,
      parent,
      depth,
      slot: slotOf(item.key),
      label: describe(item),
      isLit: pointer.isLit(item.id),
      isTight: (!!item.note || item.outcome !== undefined) && isCrowded(index),
    })),
  );
  const targetRadius = $derived(Math.max(12, radius + 5));
  const canActivate = $derived(!!pointer.activate);

  function edgeBetween(parent: Item, child: Item) {
    const from = placeOf(parent.key);
    const to = placeOf(child.key);
    return `M${from.x.toFixed(1)} ${from.y.toFixed(1)}L${to.x.toFixed(1)} ${to.y.toFixed(1)}`;
  }

  /** The key of the node that the keyboard is on, while the tree has the focus. */
  let cursorKey = $state<string>();
  const cursor = $derived.by(() => {
    if (!cursorKey) return -1;
    const index = nodes.findIndex(({ item }) => item.key === cursorKey);
    return Math.max(0, index);
  });

  function moveCursor(item?: Item) {
    cursorKey = item?.key;
    pointer.id = item?.id;
  }
  function onfocus({ currentTarget }: { currentTarget: Element }) {
    if (currentTarget.matches(':focus-visible')) moveCursor(focus ?? root);
  }
  function onblur() {
    if (cursorKey) moveCursor();
  }
  function onkeydown(event: KeyboardEvent) {
    if (cursor < 0) return;
    const { item, parent } = nodes[cursor];
    const next = nodes[cursor + 1]?.item;
    const previous = nodes[cursor - 1]?.item;
    const targets: Record<string, Item | undefined> = {
      ArrowRight: next,
      ArrowDown: next,
      ArrowLeft: previous,
      ArrowUp: parent,
    };
    if (event.key in targets) {
      moveCursor(targets[event.key] ?? item);
      event.preventDefault();
    } else if (event.key === 'Enter' || event.key === ' ') {
      if (item.id !== undefined) pointer.activate?.(item.id);
      event.preventDefault();
    }
  }
</script>

<Pane
  {box}
  {label}
  role="tree"
  tabindex={0}
  aria-activedescendant={cursor < 0 ? undefined : `${id}-${nodes[cursor].item.key}`}
  {onfocus}
  {onblur}
  {onkeydown}
  overflow="visible"
>
  {@render under?.(layout, placeOf)}
  <g transform="translate({-box.x})">
    {#if focus && !custom}
      {const { x, y } = $derived(placeOf(focus.key))}
      <circle class="focus" cx={x} cy={y} r={radius + 7} />
    {/if}
    {#each drawnNodes as { item, parent, isLit, slot } (slot)}
      {#if parent}
        <path
          class={['edge draws', item.look, isLit && 'lit']}
          pathLength="1"
          d={edgeBetween(parent, item)}
        />
      {/if}
    {/each}
    {#each drawnNodes as { item, depth, label, isLit, isTight, slot }, index (slot)}
      <g
        id={cursorKey && `${id}-${item.key}`}
        class={['appears', canActivate && item.id !== undefined && 'active']}
        role="treeitem"
        aria-level={depth + 1}
        aria-label={label}
        aria-selected={!!item.isFocus}
        data-node={item.id}
        style:transform={atPoint(placeOf(item.key))}
        {@attach pointingAt(() => pointer.targetOf(item.id))}
        out:vanish={fades}
      >
        <circle class={['target', index === cursor && 'cursor']} r={targetRadius} />
        {#if custom}
          {@render custom.node(item)}
        {:else}
          <TreeNode {item} {style} {isTight} {depth} {isLit} />
        {/if}
      </g>
    {/each}
  </g>
</Pane>

<style>
  .edge {
    stroke: var(--accent);
    stroke-width: 2;
  }
  .edge:is(.gold, .hollow) {
    stroke: var(--gold-side);
    stroke-width: 3;
  }
  .edge:is(.faint, .gone) {
    stroke: var(--line);
  }
  .edge.doomed {
    stroke: var(--bad);
    stroke-width: 1;
  }
  .edge.lit {
    stroke: var(--tone-1);
    stroke-width: 3.5;
  }
  .focus {
    fill: var(--highlight);
    stroke: var(--ink);
    stroke-opacity: 0.35;
  }
  .target {
    fill: transparent;
  }
  .cursor {
    stroke: var(--ink);
    stroke-dasharray: 4 3;
    stroke-width: 2;
  }
  .active {
    cursor: pointer;
  }
</style>
