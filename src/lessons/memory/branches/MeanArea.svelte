<!-- An expected value as a mean height: each branch is as wide as it is likely, and as tall as it is long. -->
<script lang="ts">
  import type { Box } from '$lib/figures/geometry';
  import Pane from '$lib/figures/Pane.svelte';
  import { decimal, sum, type Quantity } from '$lib/base/numbers';
  import { plural } from '$lib/trace/numbers';
  import { nameOf } from '../model/recurrence';
  import type { Term } from '../model/solve-table';
  import ChanceBar from '../figures/ChanceBar.svelte';

  interface Props {
    box: Box;
    counted: Term[];
    priced: Term[];
    /** The most moves that any branch takes. */
    tallest: number;
    mean?: Quantity;
  }
  const { box, counted, priced, tallest, mean }: Props = $props();

  /** Room for the name of the heights. */
  const left = $derived(priced.length > 0 ? 20 : 4);
  const width = $derived(box.width - left - 4);
  const floor = $derived(box.height - (priced.length > 0 ? 46 : 42));
  const scale = $derived((floor - 18) / tallest);
  const columns = $derived(
    priced.map(({ branch, chance, moves, reads, next }) => ({
      branch,
      moves,
      next,
      total: moves + (reads?.value ?? 0),
      x: width * sum(counted.slice(0, branch - 1).map((term) => term.chance.value)),
      wide: width * chance.value,
    })),
  );
</script>

<Pane
  {box}
  label="The branches along a bar of length 1. {columns
    .map(({ branch, total }) => `P${branch} takes ${decimal(total)} ${plural(total, 'move')}.`)
    .join(' ')}"
>
  <g transform="translate({left} {floor})">
    {#if columns.length > 0}
      <text class="label middle" transform="translate(-11 {-floor / 2}) rotate(-90)">
        {floor > 90 ? 'height: moves' : 'moves'}
      </text>
      <path class="axis" d="M-1 {8 - floor}V0H{width}" />
    {/if}
    {#each columns as { branch, moves, next, total, x, wide } (branch)}
      {const isUnderMean = $derived(
        mean && total < mean.value && (mean.value - total) * scale < 22,
      )}
      <g class="tone-{branch}" transform="translate({x})">
        <g class="rises">
          <rect class="toned later" y={-total * scale} width={wide} height={total * scale} />
          <rect class="toned now" y={-moves * scale} width={wide} height={moves * scale} />
        </g>
        {#if wide > 26}<text
            class="middle strong halo appears"
            x={wide / 2}
            y={-total * scale + (isUnderMean ? 11 : -9)}
          >
            {decimal(total, wide > 36 ? 2 : 1)}
          </text>{/if}
        {#if wide > 44 && moves * scale > 15}<text
            class="middle"
            x={wide / 2}
            y={(-moves * scale) / 2}
            font-size="12"
          >
            {moves} now
          </text>{/if}
        {#if wide > 44 && (total - moves) * scale > 50}<text
            class="middle"
            x={wide / 2}
            y={(-(total + moves) * scale) / 2 + 6}
            font-size="12"
          >
            + {nameOf(next)}
          </text>{/if}
      </g>
    {/each}
    {#if mean}
      <path class="mean appears" d="M0 {-mean.value * scale}H{width}" />
      <text class="strong halo appears" y={-mean.value * scale - 10}>
        mean {decimal(mean.value, 2)}
      </text>
    {/if}
    <g transform="translate(0 {columns.length > 0 ? 6 : 0})">
      <ChanceBar terms={counted} {width} height={columns.length > 0 ? 18 : 22} />
    </g>
    <text class="label" y="33">0</text>
    <text class="label middle" x={width / 2} y="33">
      {columns.length ? 'width: probability' : 'the probabilities, side by side'}
    </text>
    <text class="label end" x={width} y="33">1</text>
  </g>
</Pane>

<style>
  rect {
    fill-opacity: 0.25;
    stroke: var(--surface);
  }
  .axis {
    fill: none;
    stroke: var(--ink);
  }
  .mean {
    stroke: var(--ink);
    stroke-dasharray: 6 3;
    stroke-width: 2.5;
  }
  .rises {
    animation: rise var(--motion) var(--ease);
  }
  @keyframes rise {
    from {
      transform: scaleY(0);
    }
  }
</style>
