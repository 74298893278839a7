<!-- The (T, K) grid, and one game's path across it. -->
<script lang="ts">
  import Arrow from '$lib/figures/Arrow.svelte';
  import { at, type Box } from '$lib/figures/geometry';
  import Pane from '$lib/figures/Pane.svelte';
  import { clamp, range } from '$lib/base/numbers';
  import type { State } from '../model/recurrence';
  import type { Round } from '../model/strategy';

  const { box, deck, rounds }: { box: Box; deck: number; rounds: Round[] } = $props();

  const LEFT = 36;
  const TOP = 38;
  const side = $derived(deck / 2 + 1);
  const across = $derived(Math.min(90, (box.width - LEFT - 4) / side));
  const down = $derived(Math.min(96, (box.height - TOP - 6) / side));
  const pointOf = ({ cards, known }: State) => ({
    x: LEFT + (known + 0.5) * across,
    y: TOP + (cards / 2 + 0.5) * down,
  });
  const radius = $derived(clamp(Math.min(across, down) * 0.22, 4, 14));
  const stride = $derived(Math.ceil(18 / Math.min(across, down)));
  const state = $derived(rounds.at(-1)?.to ?? { cards: deck, known: 0 });
  const here = $derived(pointOf(state));
  const isRoomy = $derived(Math.min(across, down) >= 21);
</script>

<Pane
  {box}
  label="T is {state.cards} and K is {state.known}. Branches so far: {rounds
    .map(({ branch }) => `P${branch}`)
    .join(', ') || 'none'}"
>
  <text class="label" x={LEFT + 4} y="10">K: known →</text>
  <text class="label middle" transform="translate(9 {TOP + (side * down) / 2}) rotate(-90)">
    ← T: face down
  </text>
  <text
    class="strong end"
    x={box.width - 4}
    y={TOP + Math.max(10, down / 2)}
    font-size={clamp(box.width / 16, 14, 22)}
  >
    T = {state.cards}, K = {state.known}
  </text>
  {#each range(0, side - 1) as row (row)}
    {const { x, y } = $derived(pointOf({ cards: 2 * row, known: row }))}
    {#if row % stride === 0}
      <text class="label end" x={LEFT - 2} {y}>{2 * row}</text>
      <text class="label middle" {x} y={TOP - 10}>{row}</text>
    {/if}
    <path
      class="dots"
      d="M{LEFT + across / 2} {y}H{x + 0.01}"
      stroke-dasharray="0 {across}"
      stroke-width={radius * 0.7}
    />
  {/each}
  {#each rounds as { from, to, branch }, index (index)}
    {const start = $derived(pointOf(from))}
    {const end = $derived(pointOf(to))}
    {const share = $derived(1 - (radius + 4) / Math.hypot(end.x - start.x, end.y - start.y))}
    <g class="tone-{branch}">
      {#if isRoomy}
        <Arrow
          from={start}
          to={{ x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share }}
          isStrong
        />
      {:else}
        <path class="step" d="M{start.x} {start.y}L{end.x} {end.y}" />
      {/if}
      {#if isRoomy || index === rounds.length - 1}
        <text
          class="toned strong halo appears"
          x={(start.x + end.x) / 2 + (branch === 4 ? -8 : 8)}
          y={clamp(
            (start.y + end.y) / 2 + (branch === 4 ? 12 : branch === 1 ? -7 : 0),
            TOP + 5,
            box.height - 8,
          )}
        >
          P{branch}
        </text>
      {/if}
    </g>
  {/each}
  <circle class="moves" r={radius} style:transform={at(here.x, here.y)} />
</Pane>

<style>
  .dots {
    stroke: var(--edge);
    stroke-linecap: round;
    stroke-opacity: 0.55;
  }
  .step {
    stroke: var(--tone);
    stroke-width: 3;
  }
  circle {
    fill: var(--gold);
    stroke: var(--ink);
    stroke-width: 2;
  }
</style>
