<!-- Plays the winning move that has just been found, and lets Bob reply. -->
<script lang="ts">
  import type { Box } from '$lib/figures/geometry';
  import HtmlPane from '$lib/figures/HtmlPane.svelte';
  import type { Actions } from '$lib/stage/scene';
  import type { MoveFrame, MoveOptions } from './tracer';

  interface Props {
    box: Box;
    frame: MoveFrame;
    actions: Actions<MoveOptions>;
  }
  const { box, frame, actions }: Props = $props();

  const { forest, event, pair, played } = $derived(frame);
  const isBobs = $derived(played.length % 2 === 1);
  const isFound = $derived(
    event.type === 'moves-found'
      ? event.count > 0
      : event.type === 'target-passed' && event.wanted === 0,
  );
  const setMoves = (moves: number[]) => actions.setOptions({ moves: moves.join('.') }, 0);
  const play = (deleted: number) => setMoves([...played, forest.open[deleted] + 1]);
</script>

<HtmlPane {box}>
  {#if isBobs && forest.pairs > 0}
    <!-- Facing 0, he plays for time: the last pair to open has nothing inside it. -->
    <button data-control class="button small primary" onclick={() => play(forest.pairs - 1)}>
      Let Bob reply
    </button>
  {:else if isFound}
    <button data-control class="button small primary" onclick={() => play(pair)}>
      {event.type === 'moves-found' && event.count > 1 ? 'Play the first' : 'Play this move'}
    </button>
  {/if}
  {#if played.length > 0}
    <button
      data-control
      class="button small"
      onclick={() => setMoves(played.slice(0, isBobs ? -1 : -2))}
    >
      Undo
    </button>
  {/if}
</HtmlPane>
