<script lang="ts">
  import { boxOf, cutLeft, cutTop } from '$lib/figures/geometry';
  import type { ViewProps } from '$lib/stage/scene';
  import type { SmallTrace } from '$lib/trace/small-tracer';
  import type { GameEvent, GameFrame, GameOptions } from '$lib/engines/game/match';
  import { NIM } from '../model/piles';
  import { orderTaking } from '../words/game';
  import BinaryColumns from '../figures/BinaryColumns.svelte';
  import GameBar, { BAR_HEIGHT } from '../figures/GameBar.svelte';
  import { Match, playablePiles } from '../figures/match.svelte';
  import Piles from '$lib/figures/piles/Piles.svelte';

  type Props = ViewProps<
    SmallTrace<number[], GameEvent<number[]>>,
    GameFrame<number[]>,
    GameOptions
  >;
  const { trace, frame, options, width, height, actions }: Props = $props();

  const match = new Match(() => ({ frame, options, actions }));
  const [table, barBox] = $derived(cutTop(boxOf(width, height), height - BAR_HEIGHT));
  const [pilesBox, binaryBox] = $derived(cutLeft(table, width * 0.62, 4));
  const tallest = $derived(Math.max(3, ...trace.input));
  const after = (move: string) => NIM.after(frame.position, move);
</script>

<Piles
  box={pilesBox}
  piles={playablePiles(match, (move) => (match.isHinting ? String(NIM.value(after(move))) : ''))}
  {tallest}
  fades
/>
<BinaryColumns
  box={binaryBox}
  values={match.chosen ? after(match.chosen) : frame.position}
  largest={tallest}
  isAdded
/>
<GameBar box={barBox} {match} describe={(move) => orderTaking(frame.position, move)} />
