<!-- Nim being played. The table shows what the move in hand would leave. -->
<script lang="ts">
  import type { Box } from '$lib/figures/geometry';
  import Piles from '$lib/figures/piles/Piles.svelte';
  import BinaryColumns from '../figures/BinaryColumns.svelte';
  import { inBlocks } from '../figures/blocks';
  import GameBar from '../figures/GameBar.svelte';
  import { Match, playablePiles, type MatchProps } from '../figures/match.svelte';
  import { NIM, readPileMove } from '../model/piles';
  import { orderTaking } from '../words/game';

  interface Props extends MatchProps<number[]> {
    pilesBox: Box;
    binaryBox: Box;
    barBox: Box;
    tallest: number;
    names: string[];
  }
  const { frame, options, actions, pilesBox, binaryBox, barBox, tallest, names }: Props = $props();

  const match = new Match(() => ({ frame, options, actions }));
  const after = (move: string) => NIM.after(frame.position, move);
  const chosen = $derived(readPileMove(match.chosen));
</script>

<Piles
  box={pilesBox}
  piles={playablePiles(match, (move, size) => ({
    ...inBlocks(size, readPileMove(move).left),
    note: match.isHinting ? String(NIM.value(after(move))) : undefined,
  }))}
  {tallest}
  fades
/>
<BinaryColumns
  box={binaryBox}
  values={match.chosen ? after(match.chosen) : frame.position}
  {names}
  largest={tallest}
  focus={match.chosen
    ? { row: chosen.pile, flipped: frame.position[chosen.pile] ^ chosen.left }
    : undefined}
  isAdded
/>
<GameBar box={barBox} {match} describe={(move) => orderTaking(frame.position, move)} />
