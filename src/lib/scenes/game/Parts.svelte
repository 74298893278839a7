<!-- The parts of a game as it stands, each with its value. A small number is drawn as a pile. -->
<script lang="ts">
  import { clamp, range } from '../../base/numbers';
  import type { GrundyTrace } from '../../engines/game/steps';
  import type { Box } from '../../figures/geometry';
  import Pane from '../../figures/Pane.svelte';
  import { partsName, positionName } from './names';

  const { box, trace }: { box: Box; trace: GrundyTrace } = $props();

  const MOST_COINS = 100;
  /** These sizes are in px. */
  const LEAST_PART_WIDTH = 46;
  const LABELS_HEIGHT = 40;
  const LETTER_WIDTH = 7;
  const COIN_SIZES = range(5, 46);

  const { match, values, numbers, positions } = $derived(trace);
  /** A part that is not a single number counts as too many coins to draw. */
  const coinCount = (part: number) => (numbers?.[part].length === 1 ? numbers[part][0] : Infinity);
  /** An empty pile is out of the game. */
  const shownParts = $derived(
    match.position
      .filter((part) => coinCount(part) > 0 || positions[part].moves.length > 0)
      .slice(0, Math.floor(box.width / LEAST_PART_WIDTH)),
  );
  const partWidth = $derived(
    Math.min(shownParts.length > 1 ? 220 : 420, box.width / shownParts.length),
  );
  const partHeight = $derived(Math.min(170, box.height - LABELS_HEIGHT - 8));
  const top = $derived((box.height - partHeight - LABELS_HEIGHT) / 2 + 4);
  const middleOf = (place: number) =>
    box.width / 2 + (place - (shownParts.length - 1) / 2) * partWidth;

  const mostAcross = (size: number) => Math.floor((partWidth - 20) / size);
  const mostDown = (size: number) => Math.floor((partHeight - 10) / size);
  /** The widest coin at which the largest pile fits its box. Without one, parts are only named. */
  const coinSize = $derived.by(() => {
    const largestPile = Math.max(1, ...shownParts.map(coinCount));
    if (largestPile > MOST_COINS) return undefined;
    return COIN_SIZES.findLast((size) => mostAcross(size) * mostDown(size) >= largestPile);
  });

  function coinsOf(count: number, size: number) {
    const rows = Math.ceil(count / mostAcross(size));
    const columns = Math.ceil(count / rows);
    return range(0, count - 1).map((coin) => ({
      cx: ((coin % columns) - (columns - 1) / 2) * size,
      cy: partHeight / 2 + (Math.floor(coin / columns) - (rows - 1) / 2) * size,
      r: size * 0.42,
    }));
  }
</script>

<Pane {box} label="The game as it stands: {partsName(trace, match.position)}, worth {match.value}">
  {#each shownParts as part, place (place)}
    {const name = $derived(positionName(trace, part, Math.floor((partWidth - 14) / LETTER_WIDTH)))}
    <g class="middle" transform="translate({middleOf(place)} {top})">
      <rect x={4 - partWidth / 2} width={partWidth - 8} height={partHeight} rx="12" />
      {#if coinSize}
        {#each coinsOf(coinCount(part), coinSize) as circle, index (index)}
          <circle {...circle} />
        {/each}
        <text class="strong" y={partHeight + 12} font-size="16">{name}</text>
      {:else}
        <text
          class="strong"
          y={partHeight / 2}
          font-size={clamp((1.6 * (partWidth - 16)) / name.length, 12, 40)}
        >
          {name}
        </text>
      {/if}
      <text class="label" y={partHeight + (coinSize ? 29 : 14)}>
        {partWidth > 60 ? 'worth' : 'g'}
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
