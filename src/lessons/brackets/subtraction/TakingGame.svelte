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
  const tallest = $derived(Math.max(3, ...start));

  function noteOf(move: string) {
    const { pile, left } = readPileMove(move);
    return `take ${frame.position[pile] - left}`;
  }
</script>

<Piles box={pilesBox} piles={playablePiles(match, noteOf)} {tallest} fades />
<GameBar box={barBox} {match} describe={(move) => orderTaking(frame.position, move)} />
