<!-- A move as a tree: the first card's two cases, then the second's three. -->
<script lang="ts">
  import type { Box } from '$lib/figures/geometry';
  import Pane from '$lib/figures/Pane.svelte';
  import { clamp, spell } from '$lib/base/numbers';
  import { linkHorizontal } from 'd3-shape';
  import {
    BRANCHES,
    cardsFor,
    freshIn,
    unknownIn,
    type Branch,
    type State,
  } from '../model/recurrence';
  import type { Term } from '../model/solve-table';

  interface Props {
    box: Box;
    state: State;
    splits: number;
    counted: Term[];
    active?: Branch;
    /** P1's path has one share, which would give its chance away. */
    isPredicting: boolean;
  }
  const { box, state, splits, counted, active, isPredicting }: Props = $props();

  /** Longest first. */
  const NAMES = {
    1: ['first matches a known card'],
    2: ['second matches the first', '2nd matches the first', 'matches the 1st'],
    3: ['second matches a known card', '2nd matches a known card', 'matches a known'],
    4: ['second is new too', '2nd is new too', 'is new too'],
  };
  const brevity = $derived([520, 400].filter((room) => box.width <= room).length);
  const unknown = $derived(unknownIn(state));
  const fresh = $derived(freshIn(state));
  const size = $derived(clamp(Math.min(box.height / 16, box.width / 32), 12, 17));
  const pitch = $derived((box.height - 4) / 4);
  const yOf = (branch: number) => (branch - 0.4) * pitch + 3;
  /** A wide tree has room to multiply along each path. */
  const isWide = $derived(box.width > 640);
  const start = $derived(8);
  const fork = $derived(box.width * 0.25);
  const leaves = $derived(box.width - size * (isWide ? 14 : 6.6));

  /** Each limb bends early, then runs level under its label. */
  const limb = (from: [number, number], y: number, end: number) =>
    `${linkHorizontal()({ source: from, target: [from[0] + 30, y] })}H${end}`;
</script>

{#snippet share(x: number, y: number, text: string)}
  {const half = $derived(size * (0.26 * text.length + 0.45))}
  <g class="appears" transform="translate({x} {y})">
    <rect
      class="chip"
      x={-half}
      y={-size * 0.72}
      width={2 * half}
      height={size * 1.44}
      rx={size * 0.72}
    />
    <text class="middle strong">{text}</text>
  </g>
{/snippet}

<Pane
  {box}
  label="Probability tree. {counted
    .map(({ branch, chance }) => `P${branch} is ${spell(chance)}.`)
    .join(' ')}"
>
  <g font-size={size}>
    <path class={{ ahead: splits < 1 || fresh === 0 }} d={limb([start, yOf(2)], yOf(3), fork)} />
    {#if splits >= 1}
      <text class="appears middle" x={(start + fork) / 2 + 12} y={yOf(3) + size + 5}>
        first is new
      </text>
      {@render share((start + fork) / 2 + 14, yOf(3), `${fresh}/${unknown}`)}
    {/if}
    {#each BRANCHES as branch (branch)}
      {const term = $derived(counted.at(branch - 1))}
      {const isFirst = $derived(branch === 1)}
      {const y = $derived(yOf(branch))}
      {const isSplit = $derived(splits >= (isFirst ? 1 : 2))}
      {const count = $derived(cardsFor(state, branch))}
      {const outOf = $derived(isFirst ? unknown : unknown - 1)}
      <g class="tone-{branch}">
        <path
          class={isSplit && count > 0 ? 'coloured' : 'ahead'}
          d={limb(isFirst ? [start, yOf(2)] : [fork, yOf(3)], y, leaves - 4)}
        />
        {#if isSplit}
          {const x = $derived((isFirst ? start : fork) + 30)}
          {@render share(
            x + size * 1.3,
            y,
            isFirst && isPredicting && !term ? '?' : `${count}/${outOf}`,
          )}
          <text class="appears" x={x + size * 3.2} y={y - size * 0.8 - 1}>
            {NAMES[branch][isFirst ? 0 : brevity]}
          </text>
        {/if}
        {#if branch === active}<rect
            x={leaves}
            y={y - size}
            width={box.width - leaves}
            height={2 * size}
            rx="7"
          />{/if}
        <text class="toned strong" x={leaves + 5} {y}>
          P{branch} = {isWide && term?.isPossible && !isFirst
            ? `${fresh}/${unknown} × ${count}/${outOf} =`
            : ''}
          {term ? spell(term.chance, 7) : '?'}
        </text>
      </g>
    {/each}
    <circle cx={start} cy={yOf(2)} r="6" />
    <circle cx={fork} cy={yOf(3)} r="6" />
  </g>
</Pane>

<style>
  path {
    fill: none;
    stroke: var(--deep);
    stroke-width: 2.5;
  }
  .coloured {
    stroke: var(--tone);
  }
  .ahead {
    stroke: var(--line);
    stroke-dasharray: 4 4;
  }
  rect {
    fill: var(--tone);
    fill-opacity: 0.12;
  }
  .chip {
    fill: var(--surface);
    fill-opacity: 1;
    stroke: var(--tone, var(--deep));
    stroke-width: 1.5;
  }
</style>
