<!-- The controls under a game: one button for what comes next, and a menu of the rest. -->
<script lang="ts" module>
  export const BAR_HEIGHT = 62;
</script>

<script lang="ts" generics="Position">
  import type { Box } from '$lib/figures/geometry';
  import HtmlPane from '$lib/figures/HtmlPane.svelte';
  import MoveMenu from '$lib/scenes/game/MoveMenu.svelte';
  import { hintText, nameOf, statusText } from '../words/game';
  import type { Match } from './match.svelte';

  interface Props {
    box: Box;
    match: Match<Position>;
    /** A move as an order, such as "Take 2 from pile 1". */
    describe: (move: string) => string;
  }
  const { box, match, describe }: Props = $props();

  const { frame, lastOwnTurn } = $derived(match);
  const isOver = $derived(frame.event.type === 'game-won');
  const loser = $derived(isOver ? frame.toMove : undefined);
  const hinted = $derived(match.isHinting ? frame.winningMoves[0] : undefined);
  const status = $derived.by(() => {
    if (match.chosen && match.chosen !== hinted) return `${describe(match.chosen)}?`;
    return match.isHinting ? hintText(frame, describe) : statusText(frame);
  });
  const main = $derived.by(() => {
    if (frame.blunder !== undefined && loser !== frame.machine)
      return { label: 'Show the mistake', act: () => match.hint() };
    if (isOver) return { label: 'Play again', act: () => match.rewindTo(0) };
    if (match.chosen) return { label: 'Make this move', act: () => match.play(match.chosen) };
    if (frame.moves.length > 0) return { label: 'Hint', act: () => match.hint(), isQuiet: true };
    return {
      label: frame.toMove === frame.machine ? `Let ${nameOf(frame, frame.toMove)} move` : 'Finish',
      act: () => match.proceed(),
    };
  });
</script>

<HtmlPane {box}>
  <p role="status" data-turn>{status}</p>
  <button data-control class={['button', { primary: !main.isQuiet }]} onclick={main.act}>
    {main.label}
  </button>
  <MoveMenu
    moves={frame.moves}
    labelOf={describe}
    onplay={(move) => match.play(move)}
    onpreview={(move) => (match.chosen = move)}
  >
    <button
      aria-disabled={lastOwnTurn < 0}
      onclick={() => lastOwnTurn >= 0 && match.rewindTo(lastOwnTurn)}
    >
      Undo
    </button>
    {#if lastOwnTurn >= 0}
      <button onclick={() => match.rewindTo(0)}>Start again</button>
    {/if}
    {#if frame.blunder !== undefined && loser === frame.machine}
      <button onclick={() => match.hint()}>Show the mistake</button>
    {/if}
  </MoveMenu>
</HtmlPane>

<style>
  p {
    width: 100%;
    font-size: 14px;
    font-weight: 600;
    text-align: center;
    white-space: nowrap;
  }
  /* Its label changes as the pointer crosses the picture, and the menu must not shift. */
  .button {
    min-width: 136px;
    padding-inline: 10px;
  }
</style>
