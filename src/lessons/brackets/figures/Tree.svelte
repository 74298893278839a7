<!-- A string as a tree: each pair hangs from the pair around it. -->
<script lang="ts">
  import { at, type Box } from '$lib/figures/geometry';
  import { gliding, vanish } from '$lib/figures/motion.svelte';
  import Pane from '$lib/figures/Pane.svelte';
  import { recycled } from '$lib/figures/recycled.svelte';
  import type { Snippet } from 'svelte';
  import type { Pointer } from './pointer.svelte';
  import type { Sprig } from './sprigs';
  import { layTree } from './tree-layout';
  import TreeNode from './TreeNode.svelte';

  interface Props {
    box: Box;
    root: Sprig;
    pointer: Pointer;
    /** Whether what leaves the tree fades away. */
    fades?: boolean;
    /** Drawn behind the tree. */
    under?: Snippet<[ReturnType<typeof layTree>]>;
  }
  const { box, root, pointer, fades = false, under }: Props = $props();

  const id = $props.id();
  const layout = $derived(layTree(root, box.width, box.height));
  const { radius } = $derived(layout);
  const nodes = $derived(layout.nodes.filter(({ sprig }) => sprig.look !== 'unseen'));
  const placeOf = gliding(
    () => new Map(layout.nodes.map((node) => [node.sprig.key, { x: node.x + box.x, y: node.y }])),
  );
  const slotOf = recycled(() => nodes.map(({ sprig }) => sprig.key));
  const focus = $derived(nodes.find(({ sprig }) => sprig.isFocus)?.sprig);

  /** The keyboard's place, while the tree has focus. */
  let cursorKey = $state<string>();
  const cursor = $derived(
    cursorKey
      ? Math.max(
          0,
          nodes.findIndex(({ sprig }) => sprig.key === cursorKey),
        )
      : -1,
  );

  function moveCursor(sprig?: Sprig) {
    cursorKey = sprig?.key;
    pointer.pair = sprig?.pair;
  }
  function onkeydown(event: KeyboardEvent) {
    if (cursor < 0) return;
    const { sprig, parent } = nodes[cursor];
    const [next, previous] = [nodes[cursor + 1]?.sprig, nodes[cursor - 1]?.sprig];
    const targets: Record<string, Sprig | undefined> = {
      ArrowRight: next,
      ArrowDown: next,
      ArrowLeft: previous,
      ArrowUp: parent,
    };
    if (event.key in targets) moveCursor(targets[event.key] ?? sprig);
    else if (event.key !== 'Enter' && event.key !== ' ') return;
    else if (sprig.pair !== undefined) pointer.activate?.(sprig.pair);
    event.preventDefault();
  }
  const describe = ({ name, vertex, badge, note, look }: Sprig) =>
    [
      vertex ? `Vertex ${vertex}` : name,
      badge && `value ${badge}`,
      note?.replace('→', 'goes to '),
      look === 'hollow' && 'waiting',
      look === 'gone' && 'just deleted',
      look === 'won' && 'a winning move',
    ]
      .filter(Boolean)
      .join(', ');
</script>

<Pane
  {box}
  label="The string as a tree"
  role="tree"
  tabindex={0}
  aria-activedescendant={cursor < 0 ? undefined : `${id}-${nodes[cursor].sprig.key}`}
  onfocus={({ currentTarget }) =>
    currentTarget.matches(':focus-visible') && moveCursor(focus ?? root)}
  onblur={() => cursorKey && moveCursor()}
  {onkeydown}
  overflow="visible"
>
  {@render under?.(layout)}
  <g transform="translate({-box.x})">
    {#if focus}
      {const { x, y } = $derived(placeOf(focus.key))}
      <circle class="focus" cx={x} cy={y} r={radius + 7} />
    {/if}
    {#each nodes as { sprig, parent } (slotOf(sprig.key))}
      {#if parent}
        {const [from, to] = $derived([placeOf(parent.key), placeOf(sprig.key)])}
        <path
          class={['edge draws', sprig.look, { lit: pointer.lights(sprig.pair) }]}
          pathLength="1"
          d="M{from.x.toFixed(1)} {from.y.toFixed(1)}L{to.x.toFixed(1)} {to.y.toFixed(1)}"
        />
      {/if}
    {/each}
    {#each nodes as { sprig, depth }, index (slotOf(sprig.key))}
      {const { x, y } = $derived(placeOf(sprig.key))}
      <g
        id={cursorKey && `${id}-${sprig.key}`}
        class={['appears', { active: pointer.activate && sprig.pair !== undefined }]}
        role="treeitem"
        aria-level={depth + 1}
        aria-label={describe(sprig)}
        aria-selected={!!sprig.isFocus}
        data-pair={sprig.pair}
        style:transform={at(x, y)}
        {...pointer.handlers(sprig.pair)}
        out:vanish={fades}
      >
        <circle class={['target', { cursor: index === cursor }]} r={Math.max(12, radius + 5)} />
        <TreeNode {sprig} {radius} isLit={pointer.lights(sprig.pair)} />
      </g>
    {/each}
  </g>
</Pane>

<style>
  .edge {
    stroke: var(--accent);
    stroke-width: 2;
  }
  .edge:is(.coin, .hollow) {
    stroke: var(--coin-side);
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
