<script lang="ts">
  import { boxOf, cutLeft, cutTop, isNarrow } from '$lib/figures/geometry';
  import { picksOf, togglePick } from '$lib/quiz/question';
  import type { ViewProps } from '$lib/stage/scene';
  import { clamp } from '$lib/base/numbers';
  import { indexOf, isSame, keyOf, type State } from '../model/recurrence';
  import { termsOf, valueAt, type Table } from '../model/solve-table';
  import type { TableFrame, TableOptions } from './tracer';
  import { shown, shownTerms } from './words';
  import AnswerNote from '../figures/AnswerNote.svelte';
  import CellPanel from './CellPanel.svelte';
  import MovesTable, { flowsAround } from '../figures/MovesTable.svelte';
  import { heatOf, type CellLook } from '$lib/figures/table/look';

  const {
    trace,
    frame,
    options,
    width,
    height,
    actions,
    isPredicting,
    answer,
  }: ViewProps<Table, TableFrame, TableOptions> = $props();

  const [gridBox, panelBox] = $derived.by(() => {
    const box = boxOf(width, height);
    if (width < 700 && height > 400 && !isNarrow(width)) return cutTop(box, height - 156, 0);
    if (isNarrow(width)) return cutTop(box, height - clamp(height * 0.3, 88, 116), 0);
    return cutLeft(box, width - clamp(width * 0.34, 256, 320), 8);
  });

  const { event, filled } = $derived(frame);
  const isFilled = (state: State) => indexOf(state) < filled;
  const active = $derived(event.type === 'branch-weighed' ? event.branch : undefined);

  /** Forgotten at each step, so that a resting pointer never hides what the step shows. */
  let pointed = $derived.by((): State | undefined => void frame);
  const inspected = $derived(pointed && !isPredicting && isFilled(pointed) ? pointed : undefined);
  const subject = $derived(inspected ?? frame.state);
  const terms = $derived(inspected ? termsOf(trace, inspected) : frame.terms);

  const flows = $derived(
    inspected
      ? flowsAround(inspected, trace.cards)
      : terms
          .filter(({ isPossible }) => isPossible)
          .map(({ branch, next }) => ({
            from: next,
            to: subject,
            branch,
            isStrong: branch === active,
          })),
  );

  const heat = $derived.by(() => {
    const count = filled;
    return heatOf(trace, (index) => index < count);
  });
  /** The cells in view are many, so each reads this once rather than all its parts. */
  const look = $derived.by(() => {
    const table = trace;
    const count = filled;
    const inHand = frame.state;
    const arrows = flows;
    const numbers = options;
    const picks = answer && picksOf(answer.draft);
    return (state: State): CellLook => ({
      value: indexOf(state) < count ? shown(valueAt(table, state), numbers) : undefined,
      sign: isSame(state, inHand) ? '?' : undefined,
      tone: arrows.findLast(({ from }) => isSame(from, state))?.branch,
      isPicked: picks?.includes(keyOf(state)),
    });
  });

  function activate(state: State) {
    if (answer) answer.write(togglePick(answer.draft, keyOf(state)));
    else if (!isPredicting) actions.seek(`${isFilled(state) ? 'cell' : 'open'}-${keyOf(state)}`);
  }
</script>

<MovesTable
  box={gridBox}
  deck={trace.cards}
  focus={frame.state}
  isWhole={event.type === 'table-opened' || event.type === 'answer-found'}
  {look}
  {heat}
  {flows}
  {pointed}
  isPicking={!!answer}
  onpoint={(state) => (pointed = state)}
  onactivate={activate}
>
  {#snippet overlay(camera)}
    {#if event.type === 'answer-found'}
      <AnswerNote {camera} state={frame.state} value={shown(event, options)} />
    {/if}
  {/snippet}
</MovesTable>
<CellPanel
  box={panelBox}
  state={subject}
  terms={shownTerms(terms, options)}
  active={inspected ? undefined : active}
/>
