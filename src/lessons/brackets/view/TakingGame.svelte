<!-- Piles from which only some numbers of coins may be taken. Each such coin shows its number. -->
<script lang="ts">
  import { boxOf, cutTop } from '$lib/figures/geometry';
  import type { Actions } from '$lib/stage/scene';
  import type { GameFrame } from '../model/game';
  import { readPileMove } from '../model/piles';
  import { orderTaking } from '../text/game';
  import GameBar, { BAR_HEIGHT } from './parts/GameBar.svelte';
  import { Match, playablePiles } from './parts/match.svelte';
  import Piles from './parts/Piles.svelte';

  interface Props {
    frame: GameFrame<number[]>;
    start: number[];
    width: number;
    height: number;
    actions: Actions;
  }
  const { frame, start, width, height, actions }: Props = $props();

  const match = new Match(
    () => frame,
    () => actions,
  );
  const [pilesBox, barBox] = $derived(cutTop(boxOf(width, height), height - BAR_HEIGHT));
  const tallest = $derived(Math.max(3, ...start));

  function noteOf(move: string) {
    const { pile, left } = readPileMove(move);
    return `take ${frame.position[pile] - left}`;
  }
</script>

<Piles box={pilesBox} piles={playablePiles(match, noteOf)} {tallest} fades />
<GameBar box={barBox} {match} describe={(move) => orderTaking(frame.position, move)} />
