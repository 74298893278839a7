<!-- The game against the opponent: the parts as they stand, and the moves as buttons, or in a menu. -->
<script lang="ts">
  import { afterMoves, type GameOptions } from '../../engines/game/match';
  import { rulesOf } from '../../engines/game/solved-game';
  import type { GrundyTrace } from '../../engines/game/steps';
  import { cutLeft, cutTop, isNarrow, type Box } from '../../figures/geometry';
  import HtmlPane from '../../figures/HtmlPane.svelte';
  import type { Actions } from '../../stage/scene';
  import { counted } from '../../trace/numbers';
  import MoveMenu from './MoveMenu.svelte';
  import { partsName, positionName } from './names';
  import PairGrid from './PairGrid.svelte';
  import Parts from './Parts.svelte';
  import { playerName } from './words';

  interface Props {
    box: Box;
    trace: GrundyTrace;
    options: GameOptions;
    actions: Pick<Actions<GameOptions>, 'setOptions'>;
  }
  const { box, trace, options, actions }: Props = $props();

  /** Past this many moves, only those that win are offered. */
  const MOST_OFFERED = 1000;
  /** These sizes are in px, and a button's includes the gap after it. */
  const LEAST_BUTTON_WIDTH = 42;
  const BUTTON_HEIGHT = 41;
  const LETTER_WIDTH = 7;
  const LIST_HEIGHT = 78;

  const { match, numbers, positions } = $derived(trace);
  const { position, turns, moves, winningMoves, event, machine, toMove } = $derived(match);
  const rules = $derived(rulesOf(trace));

  /** Each move records a new trace, so a hint lasts for one move. */
  let hintedTrace = $state.raw<GrundyTrace>();
  const isHinting = $derived(hintedTrace === trace);
  const isHinted = (move: string) => isHinting && winningMoves.includes(move);

  function toggleHint() {
    hintedTrace = isHinting ? undefined : trace;
  }

  const pairs = $derived(numbers?.[0]?.length === 2 && position.length === 1 ? numbers : undefined);
  const [pictureBox, controlsBox] = $derived.by(() => {
    if (!pairs) return cutTop(box, box.height * 0.52, 2);
    if (isNarrow(box.width)) return cutTop(box, box.height - LIST_HEIGHT, 2);
    return cutLeft(box, box.width * 0.62, 6);
  });

  /** What a move leaves of the part that it is made in. Its code starts with that part's number. */
  function labelOf(move: string): string {
    const place = parseInt(move) - 1;
    const after = rules.after(position, move);
    const leftCount = after.length - position.length + 1;
    const left = partsName(trace, after.slice(place, place + leftCount));
    return position.length > 1 ? `${positionName(trace, position[place])} → ${left}` : left;
  }
  const offeredMoves = $derived(
    moves.filter((move, index) => index < MOST_OFFERED || winningMoves.includes(move)),
  );
  /** Equal parts give moves with equal labels, and one of those is enough. */
  const movesByLabel = $derived(new Map(offeredMoves.map((move) => [labelOf(move), move])));
  const buttonsFit = $derived.by(() => {
    const longestLabel = Math.max(1, ...Array.from(movesByLabel.keys(), ({ length }) => length));
    const buttonWidth = LEAST_BUTTON_WIDTH + LETTER_WIDTH * (longestLabel - 1);
    const rows = Math.ceil(movesByLabel.size / Math.floor(controlsBox.width / buttonWidth));
    const headHeight = controlsBox.width < 300 ? 70 : 36;
    return rows * BUTTON_HEIGHT <= controlsBox.height - headHeight;
  });
  /** In the menu, the moves that a hint marks come first. */
  const listedMoves = $derived(
    [...movesByLabel.values()].sort((a, b) => Number(isHinted(b)) - Number(isHinted(a))),
  );
  const markedLabelOf = (move: string) => `${isHinted(move) ? '✓ ' : ''}${labelOf(move)}`;

  const status = $derived.by(() => {
    if (event.type === 'game-won') return `${playerName(trace, event.seat)} won.`;
    if (isHinting && match.value === 0) return 'No move leaves 0.';
    if (isHinting) return `${counted(winningMoves.length, 'move')} would leave 0.`;
    return machine === undefined ? `${playerName(trace, toMove)}: leave…` : 'Your move: leave…';
  });

  const playedMoves = $derived(turns.map(({ move }) => move));
  const lastHumanTurn = $derived(turns.findLastIndex(({ seat }) => seat !== machine));
  const setMoves = (allMoves: string[]) => actions.setOptions(afterMoves(options, allMoves), 'end');

  function play(move: string | undefined) {
    if (move) setMoves([...playedMoves, move]);
  }

  function playTo(index: number) {
    play(moves.find((move) => rules.after(position, move).join() === `${index}`));
  }

  function undo() {
    if (lastHumanTurn >= 0) setMoves(playedMoves.slice(0, lastHumanTurn));
  }
</script>

{#if pairs}
  <PairGrid
    box={pictureBox}
    game={trace}
    {pairs}
    valuedCount={positions.length}
    focus={position[0]}
    onpick={playTo}
  />
{:else}
  <Parts box={pictureBox} {trace} />
{/if}
<HtmlPane box={controlsBox}>
  <div class="controls" data-control>
    <div class="head">
      <p role="status" data-turn>{status}</p>
      {#if event.type === 'game-won'}
        <button class="button small primary" onclick={() => setMoves([])}>Play again</button>
      {:else}
        <button class="button small" aria-pressed={isHinting} onclick={toggleHint}>Hint</button>
      {/if}
      {#if buttonsFit}
        <button class="button small" aria-disabled={lastHumanTurn < 0} onclick={undo}>Undo</button>
      {/if}
    </div>
    {#if buttonsFit}
      <div class="moves" role="group" aria-label="Moves" translate="no">
        {#each movesByLabel as [label, move] (label)}
          <button class={['button', { winning: isHinted(move) }]} onclick={() => play(move)}>
            {markedLabelOf(move)}
          </button>
        {/each}
      </div>
    {:else}
      <div class="moves">
        <MoveMenu moves={listedMoves} labelOf={markedLabelOf} onplay={play} isCode>
          <button aria-disabled={lastHumanTurn < 0} onclick={undo}>Undo</button>
        </MoveMenu>
      </div>
    {/if}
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
    position: relative;
    gap: 5px;
    place-content: start center;
    align-items: center;
  }
  p {
    margin-right: 4px;
    font-weight: 600;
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
