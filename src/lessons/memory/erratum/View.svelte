<script lang="ts">
  import { boxOf, cutInTwo, cutTop, isNarrow } from '$lib/figures/geometry';
  import Pane from '$lib/figures/Pane.svelte';
  import type { ViewProps } from '$lib/stage/scene';
  import { clamp, decimal, spell } from '$lib/base/numbers';
  import { indexOf, keyOf, nameOf, type Formula, type State } from '../model/recurrence';
  import { valueAt } from '../model/solve-table';
  import { differ, type ErratumFrame, type ErratumTrace } from './tracer';
  import ChanceBar from '../figures/ChanceBar.svelte';
  import MovesTable, { flowsAround } from '../figures/MovesTable.svelte';
  import { EMPTY, type Heat } from '$lib/figures/table/look';
  import Histogram from '../figures/Histogram.svelte';

  const { trace, frame, width, height, actions }: ViewProps<ErratumTrace, ErratumFrame> = $props();

  const { event, filled, terms, total: totals } = $derived(frame);
  const TITLES = { printed: 'As printed', corrected: 'Corrected' };
  const FORMULAS: Formula[] = ['printed', 'corrected'];
  const [tables, barsBox] = $derived(
    cutTop(boxOf(width, height), height - (isNarrow(width) ? 42 : 76)),
  );
  const boxes = $derived(
    isNarrow(width) ? cutTop(tables, tables.height / 2) : cutInTwo(tables, 0.495, 0.5),
  );
  const pitch = $derived(barsBox.height / 2);
  /** The printed chances never reach 1.25 in all. */
  const unit = $derived((width - 150) / 1.25);

  const isWrong = (index: number) =>
    differ(trace.printed.values[index], trace.corrected.values[index]);
  const heats = $derived.by((): Record<Formula, Heat> => {
    const { printed, corrected } = trace;
    const count = filled;
    const errorAt = (index: number) =>
      Math.log(printed.values[index] / corrected.values[index]) || 0;
    const worst = errorAt(printed.values.length - 1) || 1;
    return {
      printed: (index) => (index < count ? Math.sqrt(clamp(errorAt(index) / worst, 0, 1)) : EMPTY),
      corrected: (index) => (index < count ? 0 : EMPTY),
    };
  });
  /** The wrong values that the cell in hand reads. */
  const taints = $derived(
    terms.printed
      .filter(({ isPossible, next }) => isPossible && isWrong(indexOf(next)))
      .map(({ branch, next }) => ({ from: next, to: event, branch, isStrong: true })),
  );

  let pointed = $derived.by((): State | undefined => void frame);
  const around = $derived(
    pointed && indexOf(pointed) < filled ? flowsAround(pointed, trace.printed.cards) : undefined,
  );

  const lookOf = (formula: Formula) => (state: State) =>
    indexOf(state) < filled
      ? {
          value: { value: valueAt(trace[formula], state).value },
          isWrong: formula === 'printed' && isWrong(indexOf(state)),
        }
      : {};
</script>

{#if 'tally' in event}
  {const { cards, tally, mean, printed, corrected } = $derived(event)}
  {const verdicts = $derived([
    { name: `corrected: ${decimal(corrected.value)}`, value: corrected.value },
    {
      name: `printed: ${decimal(printed.value)}`,
      value: printed.value,
      isWrong: differ(printed.value, mean.value),
    },
  ])}
  <Histogram
    box={boxOf(width, height)}
    title="Deals of {cards} cards"
    {tally}
    span={[cards / 2, Math.max(cards - 1, Math.ceil(printed.value))]}
    marks={[
      { name: `mean of all deals: ${decimal(mean.value)}`, value: mean.value },
      ...(event.type === 'verdict-given' ? verdicts : []),
    ]}
  />
{:else}
  {#each FORMULAS as formula, index (formula)}
    <MovesTable
      box={boxes[index]}
      title={TITLES[formula]}
      deck={trace.printed.cards}
      focus={event}
      isWhole={event.type === 'tables-opened' || filled === trace.printed.values.length}
      look={lookOf(formula)}
      heat={heats[formula]}
      isError
      flows={around ?? (formula === 'printed' ? taints : [])}
      {pointed}
      onpoint={(state) => (pointed = state)}
      onactivate={(state) => actions.seek(`cell-${keyOf(state)}`)}
    >
      {#snippet overlay(camera)}
        {#if formula === 'printed' && event.type === 'cell-compared' && isWrong(indexOf(event)) && camera.origin.y === 0 && !isNarrow(width)}
          {const ratio = $derived(event.printed.value / event.corrected.value)}
          <g
            class="end over appears"
            aria-hidden="true"
            transform="translate({boxes[index].width - 56} 24)"
          >
            <text class="strong" font-size="24">
              {ratio < 2 ? `+${decimal(100 * (ratio - 1), 1)}%` : decimal(ratio, 1)}
            </text>
            <text y="22">
              {ratio < 2 ? `${nameOf(event)} is too high` : 'times the right value'}
            </text>
          </g>
        {/if}
      {/snippet}
    </MovesTable>
  {/each}
  <Pane
    box={barsBox}
    label={totals
      ? `The probabilities add up to ${spell(totals.printed)} as printed, and ${spell(totals.corrected)} corrected`
      : 'No probabilities yet'}
  >
    {#each FORMULAS as formula, index (formula)}
      {const total = $derived(totals?.[formula].value ?? 0)}
      <g transform="translate(72 {index * pitch + pitch * 0.16})">
        <text class="end" x="-6" y={pitch * 0.38} font-size="13">{TITLES[formula]}</text>
        <ChanceBar terms={terms[formula]} width={unit} height={pitch * 0.76} />
        {#if total && differ(total, 1)}<rect
            x={unit}
            width={(total - 1) * unit}
            height={pitch * 0.76}
          />{/if}
        <text
          class={['strong', { over: total && differ(total, 1) }]}
          x={Math.max(1, total) * unit + 6}
          y={pitch * 0.38}
        >
          sum {totals ? spell(totals[formula], 7) : '?'}
        </text>
      </g>
    {/each}
  </Pane>
{/if}

<style>
  rect {
    fill: var(--bad);
    stroke: var(--ink);
    stroke-dasharray: 3 2;
  }
  .over {
    fill: var(--bad);
  }
</style>
