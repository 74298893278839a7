<!-- The game against the opponent: the parts as they stand, and the moves as buttons, or as a list. -->
<script lang="ts">
  import { afterMoves, type GameOptions } from '../../../engines/game/match';
  import { rulesOf, type GameTrace } from '../../../program';
  import { cutLeft, cutTop, isNarrow, type Box } from '../../../figures/geometry';
  import HtmlPane from '../../../figures/HtmlPane.svelte';
  import type { Actions } from '../../../stage/scene';
  import { counted } from '../../../trace/numbers';
  import PairGrid from '../PairGrid.svelte';
  import Parts from './Parts.svelte';
  import { nameOf, partsOf, playerOf } from './words';

  interface Props {
    box: Box;
    trace: GameTrace;
    options: GameOptions;
    actions: Pick<Actions<GameOptions>, 'setOptions'>;
  }
  const { box, trace, options, actions }: Props = $props();

  const MOST_BUTTONS = 1000;
  const { match, numbers, positions, values } = $derived(trace);
  const { position, turns, moves, event, machine, toMove } = $derived(match);
  const rules = $derived(rulesOf(trace));
  let isHinting = $derived(!trace);

  const pairs = $derived(numbers?.[0]?.length === 2 && position.length === 1 ? numbers : undefined);
  const [picture, controls] = $derived(
    pairs && !isNarrow(box.width)
      ? cutLeft(box, box.width * 0.62, 6)
      : cutTop(box, pairs ? box.height - 78 : box.height * 0.52, 2),
  );

  function labelOf(move: string): string {
    const place = parseInt(move) - 1;
    const after = rules.after(position, move);
    const left = after.slice(place, place + 1 + after.length - position.length);
    return `${position.length > 1 ? `${nameOf(trace, position[place])} → ` : ''}${partsOf(trace, left)}`;
  }
  const offered = $derived(
    moves.length > MOST_BUTTONS
      ? moves.filter((move, at) => at < MOST_BUTTONS || match.winningMoves.includes(move))
      : moves,
  );
  /** Equal parts give equal moves, and one button is enough. */
  const buttons = $derived(new Map(offered.map((move) => [labelOf(move), move])));
  const hasRoom = $derived.by(() => {
    const widest = 42 + 7 * Math.max(0, ...Array.from(buttons.keys(), ({ length }) => length - 1));
    const rows = Math.ceil(buttons.size / Math.floor(controls.width / widest));
    return rows * 41 <= controls.height - (controls.width < 300 ? 70 : 36);
  });
  const isHinted = (move: string) => isHinting && match.winningMoves.includes(move);
  let chosen = $derived([...buttons.values()].find(isHinted) ?? '');
  const played = $derived(turns.map(({ move }) => move));
  const lastOwn = $derived(turns.findLastIndex(({ seat }) => seat !== machine));
  const setMoves = (all: string[]) => actions.setOptions(afterMoves(options, all), 'end');
  const status = $derived.by(() => {
    if (event.type === 'game-won') return `${playerOf(trace, event.seat)} won.`;
    if (isHinting)
      return match.value
        ? `${counted(match.winningMoves.length, 'move')} would leave 0.`
        : 'No move leaves 0.';
    return `${machine === undefined ? playerOf(trace, toMove) : 'Your move'}: leave…`;
  });
  function moveTo(index: number) {
    const move = moves.find((one) => rules.after(position, one).join() === `${index}`);
    if (move) setMoves([...played, move]);
  }
</script>

{#if pairs}
  <PairGrid
    box={picture}
    {positions}
    {values}
    {pairs}
    valued={positions.length}
    focus={position[0]}
    onactivate={moveTo}
  />
{:else}
  <Parts box={picture} {trace} />
{/if}
<HtmlPane box={controls}>
  <div class="controls" data-control>
    <div class="head">
      <p role="status" data-turn>{status}</p>
      {#if event.type === 'game-won'}
        <button class="button small primary" onclick={() => setMoves([])}>Play again</button>
      {:else}
        <button
          class="button small"
          aria-pressed={isHinting}
          onclick={() => (isHinting = !isHinting)}
        >
          Hint
        </button>
      {/if}
      <button
        class="button small"
        aria-disabled={lastOwn < 0}
        onclick={() => lastOwn >= 0 && setMoves(played.slice(0, lastOwn))}
      >
        Undo
      </button>
    </div>
    <div class="moves" role="group" aria-label="Moves" translate="no">
      {#if hasRoom}
        {#each buttons as [label, move] (label)}
          <button
            class={['button', { winning: isHinted(move) }]}
            onclick={() => setMoves([...played, move])}
          >
            {isHinted(move) ? '✓ ' : ''}{label}
          </button>
        {/each}
      {:else}
        <select aria-label="Your move" bind:value={chosen}>
          <option value="">Choose a move…</option>
          {#each buttons as [label, move] (label)}<option value={move}>
              {isHinted(move) ? '✓ ' : ''}{label}
            </option>{/each}
        </select>
        <button
          class="button primary"
          aria-disabled={!chosen}
          onclick={() => chosen && setMoves([...played, chosen])}
        >
          Move
        </button>
      {/if}
    </div>
  </div>
</HtmlPane>

<style>
  .controls {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 6px;
    width: 100%;
    height: 100%;
  }
  .head,
  .moves {
    display: flex;
    flex-wrap: wrap;
    gap: 5px;
    place-content: start center;
    align-items: center;
  }
  p {
    margin-right: 4px;
    font-weight: 600;
  }
  select {
    max-width: 60%;
    height: 36px;
    border-color: var(--edge);
  }
  .moves .button {
    padding-inline: 9px;
  }
  .winning {
    border-color: var(--good);
    box-shadow: inset 0 0 0 1px var(--good);
    color: var(--good);
    font-weight: 600;
  }
</style>
