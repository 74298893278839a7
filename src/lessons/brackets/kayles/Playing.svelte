<!-- The reader's own game. It is all one step, so the computer replies at once. -->
<script lang="ts">
  import { boxOf, cutTop } from '$lib/figures/geometry';
  import GameBar, { BAR_HEIGHT } from '../figures/GameBar.svelte';
  import { Match, type MatchProps } from '../figures/match.svelte';
  import Alley from './Alley.svelte';
  import { knock, replay } from './rules';
  import { pinsNamed } from './words';

  interface Props extends MatchProps<number[]> {
    rows: number[];
    width: number;
    height: number;
  }
  const { frame, options, actions, rows, width, height }: Props = $props();

  const match: Match<number[]> = new Match(() => ({
    frame,
    options,
    actions: {
      setOptions: (changed) => actions.setOptions(changed, 0),
      seek: (turns) => match.rewindTo(Number(turns)),
    },
  }));
  const [box, barBox] = $derived(cutTop(boxOf(width, height), height - BAR_HEIGHT));
  const { alley, knocked } = $derived(replay(rows, frame.turns));
  const fallenBy = (move: string) => knock(alley, move).fallen;
  const moves = $derived(new Map(frame.moves.map((move) => [fallenBy(move).join(), move])));

  function targetOf(pins: number[]) {
    const move = moves.get(pins.join());
    return move ? match.targetOf(move) : undefined;
  }
</script>

<Alley
  {box}
  {rows}
  {alley}
  doomed={match.chosen ? fallenBy(match.chosen) : []}
  fallen={knocked.slice(-2).flat()}
  {targetOf}
/>
<GameBar box={barBox} {match} describe={(move) => `Knock down ${pinsNamed(fallenBy(move))}`} />
