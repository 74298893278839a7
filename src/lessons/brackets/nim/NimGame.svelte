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
    /** Without it, the piles are plain coins, and nothing shows their xor. */
    binaryBox?: Box;
    barBox: Box;
    tallest: number;
    names: string[];
  }
  const { frame, options, actions, pilesBox, binaryBox, barBox, tallest, names }: Props = $props();

  const match = new Match(() => ({ frame, options, actions }));
  const after = (move: string) => NIM.after(frame.position, move);
  const chosen = $derived(readPileMove(match.chosen));
  const coinInBlocks = (move: string, size: number) => ({
    ...inBlocks(size, readPileMove(move).left),
    note: match.isHinting ? String(NIM.value(after(move))) : undefined,
  });
</script>

<Piles box={pilesBox} piles={playablePiles(match, binaryBox && coinInBlocks)} {tallest} fades />
{#if binaryBox}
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
{/if}
<GameBar box={barBox} {match} describe={(move) => orderTaking(frame.position, move)} />
