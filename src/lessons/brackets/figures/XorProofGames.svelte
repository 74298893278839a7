<!-- Two games side by side, each as a tree under its name and its value. -->
<script lang="ts">
  import { cutLeft, cutTop, type Box } from '$lib/figures/geometry';
  import Pane from '$lib/figures/Pane.svelte';
  import { flatten } from '$lib/figures/tree/item';
  import { clamp } from '$lib/base/numbers';
  import { SIDES } from '../model/xor-proof';
  import OutcomeTree from './OutcomeTree.svelte';
  import type { ShownGame } from './xor-proof-games';

  const { box, games }: { box: Box; games: ShownGame[] } = $props();

  /** The least width of a game, in px: that of its title. */
  const NARROWEST = 80;
  const isRoomy = $derived(box.width > 400 && box.height > 180);
  const titleHeight = $derived(isRoomy ? 30 : 18);
  const [leftColumns, rightColumns] = $derived(
    games.map(({ root }) => 1 + flatten(root).filter(({ children }) => !children.length).length),
  );
  const least = $derived(isRoomy ? 2 * NARROWEST : NARROWEST);
  const boxes = $derived(
    cutLeft(
      box,
      clamp((box.width * leftColumns) / (leftColumns + rightColumns), least, box.width - least),
    ),
  );
</script>

{#each games as { root, value, before, isInHand }, part (part)}
  {const side = $derived(SIDES[part])}
  {const { width, height } = $derived(boxes[part])}
  {const worth = $derived(before === undefined ? `${value ?? '?'}` : `${before} → ${value}`)}
  <Pane box={boxes[part]} label="The {side} game is worth {value ?? 'a value still to be found'}.">
    <rect class={{ held: isInHand }} x="2" y="1" width={width - 4} height={height - 2} rx="10" />
    <text class="middle strong" x={width / 2} y={titleHeight / 2 + 2} font-size={isRoomy ? 17 : 13}>
      {isRoomy ? `${side} game` : side}: {worth}
    </text>
  </Pane>
  <OutcomeTree box={cutTop(boxes[part], titleHeight)[1]} {root} label="The {side} game as a tree" />
{/each}

<style>
  rect {
    fill: transparent;
    stroke: var(--line);
    transition: fill var(--motion);
  }
  .held {
    fill: var(--highlight-wash);
    stroke: var(--gold-side);
  }
</style>
