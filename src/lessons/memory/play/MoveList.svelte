<!-- A short game, one line for each move: the whole deal, with that move's two cards face up. -->
<script lang="ts" module>
  import type { Box } from '$lib/figures/geometry';
  import Card, { CARD_RATIO } from '../figures/Card.svelte';

  /** These sizes are in px. */
  const LABELS = 130;
  const LEAST_PITCH = 22;
  const CARD_SHARE = 0.88;

  const pitchOf = (box: Box, cards: number, moves: number) =>
    Math.min(96, box.height / moves, ((box.width - LABELS) / cards) * CARD_RATIO);

  export const hasRoomForList = (box: Box, cards: number, moves: number) =>
    pitchOf(box, cards, moves) >= LEAST_PITCH;
</script>

<script lang="ts">
  import Pane from '$lib/figures/Pane.svelte';
  import { range } from '$lib/base/numbers';
  import { letterOf } from '../model/ranks';
  import type { Deal } from '../model/strategy';

  interface Props {
    box: Box;
    deal: Deal;
    /** The cards turned so far. */
    flips: number[];
    /** The moves of the whole game, so that no line shifts as the list grows. */
    length: number;
  }
  const { box, deal, flips, length }: Props = $props();

  const pitch = $derived(pitchOf(box, deal.length, length));
  const across = $derived(pitch / CARD_RATIO);
  const left = $derived((box.width - across * deal.length) / 2);
  const top = $derived((box.height - pitch * length) / 2);
  const moves = $derived(
    range(1, flips.length >> 1).map((number) => {
      const [first, second] = flips.slice(2 * number - 2);
      const outcome = deal[first] === deal[second] ? 'a pair' : 'a miss';
      return { number, turned: [first, second], outcome };
    }),
  );
  const label = $derived(
    moves
      .map(({ number, turned, outcome }) => {
        const [first, second] = turned.map((card) => letterOf(deal[card]));
        return `Move ${number} turns ${first} and ${second}: ${outcome}.`;
      })
      .join(' '),
  );
</script>

<Pane {box} label={label || 'No move is finished yet'}>
  {#each moves as { number, turned, outcome } (number)}
    <g
      class="appears"
      transform="translate({left} {top + (number - 0.5) * pitch})"
      font-size={pitch > 40 ? 16 : 14}
    >
      <text class="strong end" x="-6">Move {number}</text>
      {#each deal as rank, card (card)}
        {const isTurned = $derived(turned.includes(card))}
        {const isTaken = $derived(
          moves.some(
            (move) => move.number < number && move.turned.every((one) => deal[one] === rank),
          ),
        )}
        <g transform="translate({(card + 0.5) * across})">
          {#if isTaken}
            <circle r="2" />
          {:else}
            <Card width={across * CARD_SHARE} rank={letterOf(rank)} isFaceUp={isTurned} />
          {/if}
        </g>
      {/each}
      <text x={across * deal.length + 6}>{outcome}</text>
    </g>
  {/each}
</Pane>

<style>
  circle {
    fill: var(--edge);
  }
</style>
