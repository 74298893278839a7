<script lang="ts">
  import { at, boxOf, cutLeft, cutTop } from '$lib/figures/geometry';
  import { pointable } from '$lib/figures/pointable';
  import Pane from '$lib/figures/Pane.svelte';
  import type { ViewProps } from '$lib/stage/scene';
  import { range } from '$lib/base/numbers';
  import type { SmallTrace } from '$lib/trace/small-tracer';
  import type { GameEvent, GameFrame } from '$lib/engines/game/match';
  import { NIM } from '../model/piles';
  import { sumGrid } from '../model/sum-grid';
  import { orderSliding, squareName } from '../words/game';
  import GameBar, { BAR_HEIGHT } from '../figures/GameBar.svelte';
  import { Match, playablePiles } from '../figures/match.svelte';
  import Piles from '$lib/figures/piles/Piles.svelte';
  import type { CoinOptions } from './tracer';

  type Props = ViewProps<
    SmallTrace<number[], GameEvent<number[]>>,
    GameFrame<number[]>,
    CoinOptions
  >;
  const { trace, frame, options, width, height, actions }: Props = $props();

  const match = new Match(() => ({ frame, options, actions }));
  const isRevealed = $derived(options.reveal === 'on');
  const [table, barBox] = $derived(cutTop(boxOf(width, height), height - BAR_HEIGHT));
  const [gridBox, pilesBox] = $derived(isRevealed ? cutLeft(table, width * 0.68, 4) : [table]);

  const [columns, rows] = $derived(trace.input.map((distance) => Math.max(distance, 3)));
  const values = $derived(sumGrid(columns, rows));
  const cell = $derived(
    Math.min((gridBox.width - 26) / (columns + 1), (gridBox.height - 24) / (rows + 1), 84),
  );
  const xOf = (left: number) => (gridBox.width - 22) / 2 + (columns / 2 - left) * cell;
  const yOf = (up: number) => (gridBox.height - 20) / 2 + (rows / 2 - up) * cell;
  /** Squares too small for a number keep their colour, and every other one its coordinate. */
  const hasNumbers = $derived(cell >= 17);
  const isNamed = (distance: number, room: number) => cell >= room || distance % 2 === 0;
  const isUnderCoin = (square: number[]) => square.join() === frame.position.join();
  const moveTo = (square: number[]) =>
    frame.moves.find((move) => NIM.after(frame.position, move).join() === square.join());
  const path = $derived([trace.input, ...frame.turns.map(({ position }) => position)]);
</script>

<Pane box={gridBox} label="The coin is at {squareName(frame.position)}">
  {#each range(0, columns) as left (left)}
    {#if isNamed(left, 22)}<text class="label middle" x={xOf(left)} y={yOf(-0.5) + 11}>
        {left ? `−${left}` : 0}
      </text>{/if}
    {#each range(0, rows) as up (up)}
      {const move = $derived(moveTo([left, up]))}
      {const isLost = $derived(values[left][up] === 0 && (isRevealed || left + up === 0))}
      <g
        class={{ open: move, chosen: move === match.chosen, lost: isLost }}
        transform="translate({xOf(left)} {yOf(up)})"
        data-square="{left}-{up}"
        {...move && pointable(match.targetOf(move))}
      >
        <rect
          x={1.5 - cell / 2}
          y={1.5 - cell / 2}
          width={cell - 3}
          height={cell - 3}
          rx={cell / 8}
        />
        {#if isUnderCoin([left, up])}
          <!-- The coin shows its square's value. -->
        {:else if isRevealed && hasNumbers}
          <text class="middle appears" font-size={Math.max(12, cell * 0.36)}>
            {values[left][up]}
          </text>
        {:else if isLost && !isRevealed}
          <text class="middle strong" font-size={Math.max(12, cell * 0.3)}>
            {cell > 34 ? 'goal' : '★'}
          </text>
        {:else if move}
          <circle class="dot" r={cell / 10} />
        {/if}
      </g>
    {/each}
  {/each}
  {#each range(0, rows).filter((up) => isNamed(up, 14)) as up (up)}<text
      class="label"
      x={xOf(-0.5) + 5}
      y={yOf(up)}
    >
      {up}
    </text>{/each}
  <polyline points={path.map(([left, up]) => `${xOf(left)},${yOf(up)}`).join(' ')} />
  <g class="coin moves" style:transform={at(xOf(frame.position[0]), yOf(frame.position[1]))}>
    <circle r={cell * 0.38} />
    {#if isRevealed && hasNumbers}
      <text class="middle strong" font-size={Math.max(12, cell * 0.36)}>
        {values[frame.position[0]][frame.position[1]]}
      </text>
    {:else}
      <circle class="rim" r={cell * 0.28} />
    {/if}
  </g>
</Pane>
{#if pilesBox}
  <Piles
    box={pilesBox}
    piles={playablePiles(match).map((pile, index) => ({
      ...pile,
      remark: index ? 'down' : 'right',
    }))}
    tallest={Math.max(columns, rows)}
    fades
  />
{/if}
<GameBar box={barBox} {match} describe={(move) => orderSliding(frame.position, move)} />

<style>
  rect {
    fill: var(--wash);
    transition: fill var(--motion);
  }
  .open {
    cursor: pointer;
  }
  .open rect {
    stroke: var(--accent);
  }
  .chosen rect {
    stroke-width: 3.5;
  }
  .dot {
    fill: var(--accent);
  }
  .lost rect {
    fill: var(--accent);
  }
  .lost text {
    fill: var(--on-accent);
  }
  polyline {
    fill: none;
    stroke: var(--gold-side);
    stroke-opacity: 0.6;
    stroke-width: 4;
    stroke-linejoin: round;
    pointer-events: none;
  }
  .coin {
    fill: var(--gold);
    stroke: var(--gold-edge);
    stroke-width: 1.5;
  }
  .coin text {
    fill: var(--dark-ink);
    stroke: none;
  }
  .rim {
    stroke: var(--gold-side);
  }
</style>
