<!-- Piles from which only some numbers of coins may be taken. Each such coin shows its number. -->
<script lang="ts">
  import { boxOf, cutTop } from '$lib/figures/geometry';
  import { readPileMove } from '../model/piles';
  import { orderTaking } from '../words/game';
  import GameBar, { BAR_HEIGHT } from '../figures/GameBar.svelte';
  import { Match, playablePiles, type MatchProps } from '../figures/match.svelte';
  import Piles from '$lib/figures/piles/Piles.svelte';

  interface Props extends MatchProps<number[]> {
    start: number[];
    width: number;
    height: number;
  }
  const { frame, options, start, width, height, actions }: Props = $props();

  const match = new Match(() => ({ frame, options, actions }));
  const [pilesBox, barBox] = $derived(cutTop(boxOf(width, height), height - BAR_HEIGHT));
  /** Of taller piles only the coins that a move reaches are drawn, on a slab for all the rest. */
  const MOST_DRAWN = 40;
  const tallest = $derived(Math.max(3, ...start));

  function styleOf(move: string, size: number) {
    return frame.moves.includes(move) ? { note: `take ${size - readPileMove(move).left}` } : {};
  }
  const piles = $derived(
    playablePiles(match, styleOf).map(({ coins = [], ...pile }) => ({
      ...pile,
      coins:
        tallest > MOST_DRAWN ? coins.filter(({ note }, height) => note || height === 0) : coins,
    })),
  );
</script>

<Piles box={pilesBox} {piles} tallest={tallest > MOST_DRAWN ? 4 : tallest} fades />
<GameBar box={barBox} {match} describe={(move) => orderTaking(frame.position, move)} />
