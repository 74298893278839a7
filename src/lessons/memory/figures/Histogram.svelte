<!-- How many games took each number of moves, with upright lines at values of note. -->
<script lang="ts">
  import type { Box } from '$lib/figures/geometry';
  import Plot from '$lib/figures/Plot.svelte';
  import { grouped, range } from '$lib/base/numbers';
  import { counted } from '$lib/trace/numbers';

  interface Props {
    box: Box;
    title: string;
    tally: number[];
    /** What theory expects each bar to be. */
    expected?: number[];
    /** The first and last number of moves to draw. */
    span: [number, number];
    marks: { name: string; value: number; isWrong?: boolean }[];
    latest?: number;
    /** What is counted, and how many of them share a bar. */
    noun?: string;
    stride?: number;
  }
  const {
    box,
    title,
    tally,
    expected = [],
    span,
    marks,
    latest,
    noun = 'move',
    stride = 1,
  }: Props = $props();

  const moves = $derived(range(...span).filter((count) => count % stride === 0));
  const top = $derived(
    Math.max(3, ...tally, ...expected) * (1.1 + (marks.length * 34) / box.height),
  );
</script>

<Plot
  {box}
  label="{title}: {moves
    .map(
      (count) => `${tally[count] ?? 0} took ${counted(count, noun)}${stride > 1 ? ' or so' : ''}`,
    )
    .join(', ')}"
  x={{ domain: [span[0] - 0.6 * stride, span[1] + 0.6 * stride], title: `${noun}s in the game` }}
  y={{ domain: [0, top], title }}
>
  {#snippet children(x, y)}
    {const wide = $derived((x(stride) - x(0)) * 0.84)}
    {#each moves as count (count)}
      {const games = $derived(tally[count] ?? 0)}
      <rect
        class={['bar', { latest: count === latest }]}
        x={x(count) - wide / 2}
        y="-1"
        width={wide}
        height="1"
        style:transform="translateY({y(0)}px) scaleY({y(0) - y(games)})"
      />
      {#if expected[count] !== undefined}
        <path
          class="theory moves"
          d="M{x(count) - wide / 2} 0h{wide}"
          style:transform="translateY({y(expected[count])}px)"
        />
      {/if}
    {/each}
    {#each marks as { name, value, isWrong }, index (name)}
      {const isLate = $derived(x(value) > box.width * 0.55)}
      <g class={['appears', { wrong: isWrong }]}>
        <path class="mark" d="M{x(value)} {y(0)}V{y(top) + index * 18 - 6}" />
        <text
          class={['strong halo', { end: isLate }]}
          x={x(value) + (isLate ? -6 : 6)}
          y={y(top) + index * 18 + 2}
        >
          {name}
        </text>
      </g>
    {/each}
    {const isClear = $derived(y(Math.max(...tally)) - 16 > y(top) + marks.length * 18 - 8)}
    {#each expected.length === 0 && wide > 24 && isClear ? moves : [] as count (count)}
      <text class="middle halo" x={x(count)} y={y(tally[count] ?? 0) - 9}>
        {grouped(tally[count] ?? 0)}
      </text>
    {/each}
  {/snippet}
</Plot>

<style>
  .bar {
    fill: var(--heat);
    fill-opacity: 0.75;
    transition: transform var(--motion) var(--ease);
  }
  .latest {
    fill: var(--gold);
  }
  .theory {
    stroke: var(--ink);
    stroke-width: 2.5;
  }
  .mark {
    stroke: var(--ink);
    stroke-dasharray: 5 3;
    stroke-width: 1.5;
  }
  .wrong text {
    fill: var(--bad);
  }
  .wrong .mark {
    stroke: var(--bad);
  }
</style>
