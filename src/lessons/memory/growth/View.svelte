<script lang="ts">
  import Curve from '$lib/figures/Curve.svelte';
  import { boxOf, cutInTwo, isNarrow } from '$lib/figures/geometry';
  import { eased } from '$lib/figures/motion.svelte';
  import Plot, { type Scale } from '$lib/figures/Plot.svelte';
  import type { ViewProps } from '$lib/stage/scene';
  import { decimal, grouped } from '$lib/base/numbers';
  import { counted, plural } from '$lib/trace/numbers';
  import { cellCount } from '../model/recurrence';
  import type { GrowthFrame, Size } from './tracer';

  const { frame, width, height }: ViewProps<unknown, GrowthFrame> = $props();

  const { size } = $derived(frame);
  const aPair = $derived((2 * size.expected) / size.cards);
  const [movesBox, cellsBox] = $derived(cutInTwo(boxOf(width, height), 0.57, 0.6));
  /** The axes zoom out, and uncover the curves as they go. */
  const reach = eased(() => size.cards);
  const curve = $derived(size.curve.filter(({ cards }) => cards <= reach.current));
  const last = $derived(curve.at(-1) ?? size);
  const across = $derived({ domain: [0, reach.current] as [number, number], title: 'N: cards' });
  const pointsOf = (key: keyof Size, x: Scale, y: Scale) =>
    curve.map((one): [number, number] => [x(one.cards), y(one[key])]);
</script>

<Plot
  box={movesBox}
  label="{grouped(size.cards)} cards take from {grouped(size.best)} to {counted(
    size.worst,
    'move',
  )}, and {decimal(size.expected)} on average"
  x={across}
  y={{ domain: [0, reach.current], title: 'Moves' }}
  margin={92}
>
  {#snippet children(x, y)}
    <polygon points={[...pointsOf('worst', x, y), ...pointsOf('best', x, y).reverse()].join(' ')} />
    <Curve
      points={pointsOf('worst', x, y)}
      name="most {grouped(size.worst)}"
      nameAt={Math.min(y(last.worst), y(last.expected) - 14)}
      colour="var(--muted)"
      isDashed
    />
    <Curve
      points={pointsOf('best', x, y)}
      name="fewest {grouped(size.best)}"
      nameAt={Math.max(y(last.best), y(last.expected) + 14)}
      colour="var(--muted)"
      isDashed
    />
    <polyline class="asymptote" points={pointsOf('estimate', x, y).join(' ')} />
    <Curve
      points={pointsOf('expected', x, y)}
      name="mean {decimal(size.expected, size.cards > 100 ? 1 : 2)}"
      hasDots
    />
    <g transform="translate({x(0) + 10} {y(reach.current) + 14})">
      <text class="strong halo" font-size={isNarrow(width) ? 15 : 22}>
        {decimal(aPair)}
        {plural(aPair, 'move')} a pair
      </text>
      <path class="asymptote" d="M5 23h14" />
      <text class="halo" x="30" y="23">a straight line, to compare</text>
    </g>
  {/snippet}
</Plot>
<Plot
  box={cellsBox}
  label="{grouped(size.cards)} cards need {grouped(size.cells)} cells"
  x={across}
  y={{ domain: [0, cellCount(reach.current)], title: 'Cells computed' }}
  margin={66}
>
  {#snippet children(x, y)}
    {const side = $derived(
      Math.min(y(0) - y(cellCount(reach.current)), x(reach.current) - x(0)) * 0.44,
    )}
    {#if side > 70}
      <!-- The table's triangle, cut into four copies of the table for half the cards. -->
      <g transform="translate({x(0) + 12} {y(cellCount(reach.current)) + 4})">
        <path
          class="table"
          d="M0 0v{side}h{side}zM0 {side / 2}l{side / 2} {side / 2}v{-side / 2}z"
        />
        <path class="table half" d="M0 0v{side / 2}h{side / 2}z" />
        <text class="label halo" x={side / 4 + 10} y={side / 4 - 6}>half the cards,</text>
        <text class="label halo" x={side / 4 + 26} y={side / 4 + 10}>about ¼ of the cells</text>
      </g>
    {/if}
    <Curve points={pointsOf('cells', x, y)} name={grouped(size.cells)} hasDots />
  {/snippet}
</Plot>

<style>
  polygon {
    fill: var(--heat);
    fill-opacity: 0.14;
  }
  .asymptote {
    fill: none;
    stroke: var(--highlight);
    stroke-linecap: round;
    stroke-width: 11;
  }
  .table {
    fill: color-mix(in srgb, var(--heat) 40%, var(--surface));
    stroke: var(--surface);
    stroke-width: 2;
  }
  .half {
    fill: var(--accent);
  }
</style>
