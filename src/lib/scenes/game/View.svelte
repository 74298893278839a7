<script lang="ts">
  import type { GameOptions } from '../../engines/game/match';
  import { stepOfPosition, type GrundyFrame, type GrundyTrace } from '../../engines/game/steps';
  import { boxOf } from '../../figures/geometry';
  import ValueRow, { type ValueBox } from '../../figures/ValueRow.svelte';
  import type { ViewProps } from '../../stage/scene';
  import MatchView from './MatchView.svelte';
  import Positions from './Positions.svelte';

  const props: ViewProps<GrundyTrace, GrundyFrame, GameOptions> = $props();

  /** A row that is too long to show whole is shown this many periods after they begin. */
  const PERIODS_IN_VIEW = 3;

  const { trace, frame, options, actions, width, height, isPredicting } = $derived(props);
  const { positions, row = [], period } = $derived(trace);
  const box = $derived(boxOf(width, height));
  const rowFocus = $derived.by(() => {
    if (isPredicting || !period) return 0;
    return Math.min(row.length - 1, period.start + PERIODS_IN_VIEW * period.length);
  });

  /** The values before the period are greyed, and its first turn is lit. */
  function lookInRow(number: number): ValueBox['look'] {
    if (!period) return undefined;
    if (number < period.start) return 'plain';
    return number < period.start + period.length ? 'focus' : undefined;
  }

  function seekPosition(index: number) {
    if (!isPredicting) actions.seek(stepOfPosition(index));
  }
</script>

{#if frame.event.type === 'winner-found' || positions.length === 0}
  <MatchView {box} {trace} {options} {actions} />
{:else if frame.event.type === 'row-extended'}
  <ValueRow
    {box}
    title={period ? `Apparent period ${period.length}, from ${period.start}` : 'No period shows'}
    length={row.length}
    boxOf={(number) => ({ text: `${row[number]}`, look: lookInRow(number) })}
    period={period?.length}
    focus={rowFocus}
  />
{:else}
  <Positions {box} {frame} onpick={seekPosition} />
{/if}
