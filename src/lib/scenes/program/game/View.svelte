<script lang="ts">
  import type { GameTrace, ProgramGameOptions } from '../../../engines/python/game-tracer';
  import { boxOf } from '../../../figures/geometry';
  import ValueRow, { type Boxed } from '../../../figures/ValueRow.svelte';
  import type { ViewProps } from '../../../stage/scene';
  import WholeGraph from '../../game/View.svelte';
  import { graphFrameOf, type AskedFrame } from './graph';
  import Labelling from './Labelling.svelte';
  import Playing from './Playing.svelte';

  const props: ViewProps<GameTrace, AskedFrame, ProgramGameOptions> = $props();

  const [MOST_IN_GRAPH, MOST_MOVES_IN_GRAPH] = [24, 40];
  const { trace, frame, options, actions, width, height, isPredicting } = $derived(props);
  const { positions, row = [], period } = $derived(trace);
  const box = $derived(boxOf(width, height));
  const isSmall = $derived(
    positions.length <= MOST_IN_GRAPH &&
      positions.every(({ moves }) => moves.length <= MOST_MOVES_IN_GRAPH),
  );

  function boxAt(number: number): Boxed {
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
{:else if isSmall}
  <WholeGraph {...props} frame={graphFrameOf(frame)} />
{:else}
  <Labelling {box} {frame} onpick={(index) => isPredicting || actions.seek(index + 1)} />
{/if}
