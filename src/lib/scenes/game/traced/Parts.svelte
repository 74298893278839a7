<!-- The parts of a game as it stands, each with its value. A small number is drawn as a pile. -->
<script lang="ts">
  import type { GameTrace } from '../../../program';
  import type { Box } from '../../../figures/geometry';
  import Pane from '../../../figures/Pane.svelte';
  import { clamp, range } from '../../../base/numbers';
  import { nameOf, partsOf } from './words';

  const { box, trace }: { box: Box; trace: GameTrace } = $props();

  const MOST_DRAWN = 100;
  const FOOT = 40;
  const { match, values, numbers, positions } = $derived(trace);
  const countOf = (part: number) => (numbers?.[part].length === 1 ? numbers[part][0] : Infinity);
  /** An empty pile is out of the game. */
  const shown = $derived(
    match.position
      .filter((part) => countOf(part) > 0 || positions[part].moves.length > 0)
      .slice(0, Math.floor(box.width / 46)),
  );
  const pitch = $derived(Math.min(shown.length > 1 ? 220 : 420, box.width / shown.length));
  const tall = $derived(Math.min(170, box.height - FOOT - 8));
  const top = $derived((box.height - tall - FOOT) / 2 + 4);
  const most = $derived(Math.max(1, ...shown.map(countOf)));
  /** The widest that a coin can be, with the largest pile still in its box. */
  const coin = $derived(
    range(5, 46).findLast(
      (size) => Math.floor((pitch - 20) / size) * Math.floor((tall - 10) / size) >= most,
    ),
  );
  const isDrawn = $derived(most <= MOST_DRAWN && !!coin);

  function coinsOf(count: number, size: number) {
    const rows = Math.ceil(count / Math.floor((pitch - 20) / size));
    const abreast = Math.ceil(count / rows);
    return range(0, count - 1).map((at) => ({
      cx: ((at % abreast) - (abreast - 1) / 2) * size,
      cy: tall / 2 + (Math.floor(at / abreast) - (rows - 1) / 2) * size,
      r: size * 0.42,
    }));
  }
</script>

<Pane {box} label="The game as it stands: {partsOf(trace, match.position)}, worth {match.value}">
  {#each shown as part, at (at)}
    {const name = $derived(nameOf(trace, part, Math.floor((pitch - 14) / 7)))}
    <g
      class="middle"
      transform="translate({box.width / 2 + (at - (shown.length - 1) / 2) * pitch} {top})"
    >
      <rect x={4 - pitch / 2} width={pitch - 8} height={tall} rx="12" />
      {#if isDrawn && coin}
        {#each coinsOf(countOf(part), coin) as circle, index (index)}<circle {...circle} />{/each}
        <text class="strong" y={tall + 12} font-size="16">{name}</text>
      {:else}
        <text
          class="strong"
          y={tall / 2}
          font-size={clamp((1.6 * (pitch - 16)) / name.length, 12, 40)}
        >
          {name}
        </text>
      {/if}
      <text class="label" y={tall + (isDrawn ? 29 : 14)}>
        {pitch > 60 ? 'worth' : 'g'}
        {values[part]}
      </text>
    </g>
  {:else}
    <text class="label middle" x={box.width / 2} y={box.height / 2}>Nothing is left</text>
  {/each}
</Pane>

<style>
  rect {
    fill: var(--highlight-wash);
    stroke: var(--line);
  }
  circle {
    fill: var(--gold);
    stroke: var(--gold-edge);
  }
</style>
