<!-- Two labelled axes. The caller draws the plot itself, with the scales that it is given. -->
<script lang="ts" module>
  export interface Axis {
    domain: [number, number];
    title: string;
    isLog?: boolean;
    format?: (tick: number) => string;
  }
  export type Scale = (value: number) => number;
</script>

<script lang="ts">
  import { scaleLinear, scaleLog } from 'd3-scale';
  import type { Snippet } from 'svelte';
  import { grouped } from '../base/numbers';
  import type { Box } from './geometry';
  import Pane from './Pane.svelte';

  interface Props {
    box: Box;
    label: string;
    x: Axis;
    y: Axis;
    /** Room on the right, for labels at the ends of lines. */
    margin?: number;
    children: Snippet<[x: Scale, y: Scale]>;
  }
  const { box, label, x, y, margin = 14, children }: Props = $props();

  const COMPACT_FORMAT = new Intl.NumberFormat('en', {
    notation: 'compact',
    maximumSignificantDigits: 3,
  });
  const compact = (tick: number) => COMPACT_FORMAT.format(tick).replace('K', 'k');
  const LEFT = 40;
  const TOP = 26;
  const right = $derived(box.width - margin);
  const bottom = $derived(box.height - 34);

  function layOutAxis(
    { domain, isLog, format }: Axis,
    range: [number, number],
    leastTickGap: number,
  ) {
    const scale = (isLog ? scaleLog() : scaleLinear()).domain(domain).range(range);
    const mostTicks = Math.max(2, Math.floor(Math.abs(range[1] - range[0]) / leastTickGap));
    const isRound = (tick: number) =>
      isLog ? Number.isInteger(Math.log10(tick)) : format || Number.isInteger(tick);
    const roundTicks = scale.ticks(isLog ? 20 : mostTicks).filter(isRound);
    const stride = Math.ceil(roundTicks.length / (mostTicks + 1));
    const name = format ?? (isLog || domain[1] >= 10_000 ? compact : grouped);
    const ticks = roundTicks.filter((_, index) => index % stride === 0);
    return { scale, ticks: ticks.map((tick) => ({ tick, at: scale(tick), name: name(tick) })) };
  }
  const xAxis = $derived(layOutAxis(x, [LEFT, right], 62));
  const yAxis = $derived(layOutAxis(y, [bottom, TOP], 36));
</script>

<Pane {box} {label}>
  <text class="strong" x="2" y="9">{y.title}</text>
  <text class="label end" x={right} y={box.height - 8}>{x.title}</text>
  {#each yAxis.ticks as { tick, at, name } (tick)}
    <path class="rule" d="M{LEFT} {at}H{right}" />
    <text class="tick label end" x={LEFT - 5} y={at}>{name}</text>
  {/each}
  <path class="axis" d="M{LEFT} {bottom}H{right}" />
  {#each xAxis.ticks as { tick, at, name } (tick)}
    <path class="axis" d="M{at} {bottom}v4" />
    <text class="tick label middle" x={at} y={bottom + 13}>{name}</text>
  {/each}
  {@render children(xAxis.scale, yAxis.scale)}
</Pane>

<style>
  .rule {
    stroke: var(--line);
    stroke-opacity: 0.7;
  }
  .axis {
    stroke: var(--edge);
  }
</style>
