<script lang="ts">
  import type { GameTrace, ProgramGameOptions } from '../../../program';
  import { boxOf } from '../../../figures/geometry';
  import ValueRow, { type ValueBox } from '../../../figures/ValueRow.svelte';
  import type { ViewProps } from '../../../stage/scene';
  import Positions from '../Positions.svelte';
  import type { AskedFrame } from './questions';
  import Playing from './Playing.svelte';

  const props: ViewProps<GameTrace, AskedFrame, ProgramGameOptions> = $props();

  const { trace, frame, options, actions, width, height, isPredicting } = $derived(props);
  const { positions, values, numbers, row = [], period } = $derived(trace);
  const box = $derived(boxOf(width, height));

  function boxAt(number: number): ValueBox {
    const turn = period ? Math.floor((number - period.start) / period.length) : -1;
    return {
      text: `${row[number]}`,
      look: turn === 0 ? 'focus' : period && turn < 0 ? 'lost' : undefined,
    };
  }
</script>

{#if frame.moment.type === 'winner-found' || positions.length === 0}
  <Playing {box} {trace} {options} {actions} />
{:else if frame.moment.type === 'row-extended'}
  <ValueRow
    {box}
    title={period ? `Apparent period ${period.length}, from ${period.start}` : 'No period shows'}
    length={row.length}
    boxOf={boxAt}
    period={period?.length}
    focus={isPredicting || !period ? 0 : Math.min(row.length - 1, period.start + 3 * period.length)}
  />
{:else}
  <Positions
    {width}
    {height}
    {positions}
    {values}
    {numbers}
    valued={frame.valued}
    asked={frame.asked}
    onpick={(index) => isPredicting || actions.seek(index + 1)}
  />
{/if}
