<!-- A move as a tree: the first card's two cases, then the second's three. -->
<script lang="ts">
  import type { Box } from '$lib/figures/geometry';
  import Pane from '$lib/figures/Pane.svelte';
  import { clamp, spell } from '$lib/trace/numbers';
  import { linkHorizontal } from 'd3-shape';
  import { BRANCHES, freshIn, unknownIn, type Branch, type State } from '../model/recurrence';
  import type { Term } from '../model/solve-table';

  interface Props {
    box: Box;
    state: State;
    splits: number;
    counted: Term[];
    active?: Branch;
  }
  const { box, state, splits, counted, active }: Props = $props();

  const NAMES = {
    1: 'matches a known card',
    2: 'pairs the 1st',
    3: 'matches a known card',
    4: 'is new too',
  };
  const [unknown, fresh] = $derived([unknownIn(state), freshIn(state)]);
  const size = $derived(clamp(Math.min(box.height / 16, box.width / 32), 12, 17));
  const pitch = $derived((box.height - 4) / 4);
  const yOf = (branch: number) => (branch - 0.4) * pitch + 3;
  const [start, fork, leaves] = $derived([8, box.width * 0.27, box.width - size * 6.6]);
  const counts = $derived({ 1: state.known, 2: 1, 3: state.known, 4: fresh - 2 });

  /** Each limb bends early, then runs level under its label. */
  const limb = (from: [number, number], y: number, end: number) =>
    `${linkHorizontal()({ source: from, target: [from[0] + 30, y] })}H${end}`;
</script>

<Pane
  {box}
  label="Probability tree. {counted
    .map(({ branch, chance }) => `P${branch} is ${spell(chance)}.`)
    .join(' ')}"
>
  <g font-size={size}>
    <path
      class={{ ahead: splits < 1 || fresh === 0 }}
      d={limb([start, yOf(2)], yOf(3), fork)}
      stroke-width={splits < 1 ? 2 : 1.5 + (7 * fresh) / unknown}
    />
    {#if splits >= 1}
      <text class="appears middle" x={(start + fork) / 2 + 12} y={yOf(3) + size + 2}>
        1st is new
      </text>
      <text class="appears middle strong" x={(start + fork) / 2 + 16} y={yOf(3) - size}>
        {fresh}/{unknown}
      </text>
    {/if}
    {#each BRANCHES as branch (branch)}
      {const term = $derived(counted.at(branch - 1))}
      {const [isFirst, y] = $derived([branch === 1, yOf(branch)])}
      {const isSplit = $derived(splits >= (isFirst ? 1 : 2))}
      {const outOf = $derived(isFirst ? unknown : unknown - 1)}
      <g class="tone-{branch}">
        <path
          class={isSplit && counts[branch] > 0 ? 'coloured' : 'ahead'}
          d={limb(isFirst ? [start, yOf(2)] : [fork, yOf(3)], y, leaves - 4)}
          stroke-width={isSplit ? 1.5 + (7 * counts[branch]) / outOf : 2}
        />
        {#if isSplit}
          <text class="appears" x={(isFirst ? start : fork) + 28} y={y - size * 0.95}>
            <tspan class="strong">{counts[branch]}/{outOf}</tspan>
            {box.width > 440 || isFirst
              ? `${isFirst ? '1st' : '2nd'} ${NAMES[branch]}`
              : NAMES[branch].replace(' card', '')}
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
          P{branch} = {term ? spell(term.chance, 7) : '?'}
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
    stroke: var(--card-back);
    transition: stroke-width var(--motion);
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
</style>
