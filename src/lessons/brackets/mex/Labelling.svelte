<!-- The graph being labelled, and then the grid of two games side by side. -->
<script lang="ts">
  import { boxOf, cutInTwo } from '$lib/figures/geometry';
  import type { MexFrame } from './tracer';
  import BinaryColumns from '../figures/BinaryColumns.svelte';
  import MexLines from '$lib/figures/MexLines.svelte';
  import { pileOf } from '$lib/figures/piles/pile';
  import Piles from '$lib/figures/piles/Piles.svelte';
  import PositionGraph from './PositionGraph.svelte';
  import SumGrid from './SumGrid.svelte';

  const { frame, width, height }: { frame: MexFrame; width: number; height: number } = $props();

  const { event, positions, values, sum, asked } = $derived(frame);
  const isValuing = $derived(
    asked === undefined && event.type !== 'graph-built' && event.type !== 'winner-found',
  );
  const [box, lineBox] = $derived(
    isValuing
      ? cutInTwo(boxOf(width, height), sum ? 0.6 : 0.72, 0.74)
      : [boxOf(width, height), boxOf(0, 0)],
  );
  const focus = $derived(typeof asked === 'number' ? asked : values.length - 1);
  const cell = $derived(typeof asked === 'object' ? asked : 'row' in event ? event : undefined);
  const reached = $derived('reached' in event ? event : undefined);
  const tokens = $derived(
    reached?.reached.map((value, index) => ({ key: `move-${index}`, value })) ?? [],
  );
  const most = $derived(
    Math.max(3, ...(sum ? sum.grid.flat() : values).map((value) => value ?? 0)),
  );
</script>

{#if sum}
  <SumGrid {box} {sum} focus={cell} />
{:else}
  <PositionGraph
    {box}
    {positions}
    {values}
    {focus}
    best={event.type === 'winner-found' ? event.move : undefined}
  />
{/if}
{#if event.type === 'sum-compared'}
  <BinaryColumns
    box={lineBox}
    values={[event.row, event.column]}
    names={['left =', 'right =']}
    isAdded
  />
{:else if event.type === 'sum-opened' && isValuing}
  <Piles
    box={lineBox}
    piles={event.parts.map(({ text, value }, part) => ({
      ...pileOf(`part-${part}`, value),
      remark: text,
    }))}
  />
{:else if isValuing}
  <MexLines
    box={lineBox}
    lines={[{ title: 'Values one move away', tokens, gap: reached?.value }]}
    {most}
  />
{/if}
