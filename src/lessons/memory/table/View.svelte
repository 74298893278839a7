<script lang="ts">
  import { boxOf, cutLeft, cutTop, isNarrow } from '$lib/figures/geometry';
  import { picksOf, togglePick } from '$lib/quiz/question';
  import type { ViewProps } from '$lib/stage/scene';
  import { clamp } from '$lib/trace/numbers';
  import { indexOf, isCell, isSame, keyOf, possibleFrom, type State } from '../model/recurrence';
  import { termsOf, valueAt, type Table } from '../model/solve-table';
  import type { TableFrame, TableOptions } from './tracer';
  import { shown, shownTerms } from './words';
  import AnswerNote from '../figures/AnswerNote.svelte';
  import CellPanel from './CellPanel.svelte';
  import MovesTable, { type BranchFlow } from '../figures/MovesTable.svelte';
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

  function readersOf({ cards, known }: State): BranchFlow[] {
    return [
      { cards: cards + 2, known: known + 1 },
      { cards: cards + 2, known },
      { cards, known: known - 2 },
    ]
      .filter((reader) => isCell(reader, trace.cards))
      .flatMap((to) => possibleFrom(to).map(({ branch, next }) => ({ from: next, to, branch })))
      .filter(({ from }) => isSame(from, { cards, known }));
  }
  const flows = $derived<BranchFlow[]>([
    ...terms
      .filter(({ isPossible }) => isPossible)
      .map(({ branch, next }) => ({
        from: next,
        to: subject,
        branch,
        isStrong: !!inspected || branch === active,
      })),
    ...(inspected ? readersOf(inspected) : []),
  ]);

  const heat = $derived.by(() => {
    const count = filled;
    return heatOf(trace, (index) => index < count);
  });
  /** The cells in view are many, so each reads this once rather than all its parts. */
  const look = $derived.by(() => {
    const [table, count, inHand, arrows, numbers] = [trace, filled, frame.state, flows, options];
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
