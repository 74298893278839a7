<!-- The controls under a game. Its list of moves also serves keyboards and fingers. -->
<script lang="ts" module>
  export const BAR_HEIGHT = 62;
</script>

<script lang="ts" generics="Position">
  import type { Box } from '$lib/figures/geometry';
  import HtmlPane from '$lib/figures/HtmlPane.svelte';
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
  const canHint = $derived(frame.moves.length > 0 || frame.blunder !== undefined);
  const status = $derived.by(() => {
    if (match.isHinting) return hintText(frame, describe);
    return match.chosen ? `${describe(match.chosen)}? Press it to move.` : statusText(frame);
  });
  const main = $derived.by(() => {
    if (isOver) return { label: 'Play again', act: () => match.rewindTo(0) };
    if (frame.moves.length > 0) return { label: 'Move', act: () => match.play(match.chosen) };
    return {
      label: frame.toMove === frame.machine ? `Let ${nameOf(frame, frame.toMove)} move` : 'Finish',
      act: () => match.proceed(),
    };
  });
</script>

<HtmlPane {box}>
  <p role="status" data-turn>{status}</p>
  {#if frame.moves.length > 0}
    <select aria-label="Your move" bind:value={() => match.chosen, (move) => (match.chosen = move)}>
      <option value="">Choose a move…</option>
      {#each frame.moves as move (move)}<option value={move}>{describe(move)}</option>{/each}
    </select>
  {/if}
  <button
    data-control
    class="button primary"
    aria-disabled={frame.moves.length > 0 && !match.chosen}
    onclick={main.act}
  >
    {main.label}
  </button>
  <button
    data-control
    class="button"
    aria-disabled={!canHint}
    onclick={() => canHint && match.hint()}
  >
    {frame.blunder === undefined ? 'Hint' : 'Show the mistake'}
  </button>
  <button
    data-control
    class="button"
    aria-disabled={lastOwnTurn < 0}
    onclick={() => lastOwnTurn >= 0 && match.rewindTo(lastOwnTurn)}
  >
    Undo
  </button>
</HtmlPane>

<style>
  p {
    width: 100%;
    font-size: 14px;
    font-weight: 600;
    text-align: center;
    white-space: nowrap;
  }
  select {
    flex: 1 1 60px;
    max-width: 210px;
    height: 36px;
    border-color: var(--edge);
  }
  .button {
    padding-inline: 10px;
  }
</style>
