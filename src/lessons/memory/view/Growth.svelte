<script lang="ts">
  import Curve from '$lib/figures/Curve.svelte';
  import { boxOf, cutInTwo } from '$lib/figures/geometry';
  import { eased } from '$lib/figures/motion.svelte';
  import Plot, { type Scale } from '$lib/figures/Plot.svelte';
  import type { ViewProps } from '$lib/stage/scene';
  import { compact, decimal, grouped } from '$lib/trace/numbers';
  import { cellCount } from '../model/cells';
  import type { GrowthFrame, Size } from '../model/tracers/growth';

  const { frame, width, height }: ViewProps<unknown, GrowthFrame> = $props();

  const { size } = $derived(frame);
  const [movesBox, cellsBox] = $derived(cutInTwo(boxOf(width, height), 0.57, 0.6));
  /** The axes zoom out, and uncover the curves as they go. */
  const reach = eased(() => size.cards);
  const curve = $derived(size.curve.filter(({ cards }) => cards <= reach.current));
  const across = $derived({ domain: [0, reach.current] as [number, number], title: 'N: cards' });
  const pointsOf = (key: keyof Size, x: Scale, y: Scale) =>
    curve.map((one): [number, number] => [x(one.cards), y(one[key])]);
</script>

<Plot
  box={movesBox}
  label="{grouped(size.cards)} cards take from {size.best} to {size.worst} moves, and {decimal(
    size.expected,
  )} on average"
  x={across}
  y={{ domain: [0, reach.current], title: 'Moves' }}
  margin={92}
>
  {#snippet children(x, y)}
    <Curve
      points={pointsOf('worst', x, y)}
      name="worst {grouped(size.worst)}"
      colour="var(--muted)"
    />
    <Curve points={pointsOf('best', x, y)} name="best {grouped(size.best)}" colour="var(--muted)" />
    <Curve
      points={pointsOf('expected', x, y)}
      name="mean {decimal(size.expected, size.cards > 100 ? 1 : 2)}"
      hasDots
    />
    <Curve points={pointsOf('estimate', x, y)} colour="var(--coin-side)" isDashed />
    <text class="label halo" x={x(0) + 6} y={y(reach.current) + 12}>dashed: the asymptote</text>
  {/snippet}
</Plot>
<Plot
  box={cellsBox}
  label="{grouped(size.cards)} cards need {grouped(size.cells)} cells"
  x={across}
  y={{ domain: [0, cellCount(reach.current)], title: 'Cells computed' }}
  margin={48}
>
  {#snippet children(x, y)}
    <Curve
      points={pointsOf('cells', x, y)}
      name={size.cells < 10_000 ? grouped(size.cells) : compact(size.cells)}
      hasDots
    />
  {/snippet}
</Plot>
