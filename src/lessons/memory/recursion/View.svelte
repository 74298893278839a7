<script lang="ts">
  import { boxOf, cutLeft, cutTop, isNarrow } from '$lib/figures/geometry';
  import type { ViewProps } from '$lib/stage/scene';
  import { clamp, grouped } from '$lib/base/numbers';
  import { indexOf, isCell, isSame, keyOf, nameOf, type State } from '../model/recurrence';
  import { valueAt } from '../model/solve-table';
  import { NEVER } from '$lib/engines/table/top-down';
  import type { RecursionFrame, RecursionTrace } from './tracer';
  import { spellPower } from './words';
  import AnswerNote from '../figures/AnswerNote.svelte';
  import Bars from '../figures/Bars.svelte';
  import CallStack from './CallStack.svelte';
  import { centreOf, isReadable } from '$lib/figures/table/camera';
  import MovesTable, { flowsAround } from '../figures/MovesTable.svelte';
  import { heatOf, type CellLook } from '$lib/figures/table/look';

  const { trace, frame, width, height, actions }: ViewProps<RecursionTrace, RecursionFrame> =
    $props();

  const { event, step, stack, depth } = $derived(frame);
  const [gridBox, sideBox] = $derived(
    isNarrow(width)
      ? cutTop(boxOf(width, height), height - 76)
      : cutLeft(boxOf(width, height), width - (width < 700 ? 160 : 240), 14),
  );
  const heat = $derived.by(() => {
    const { storedAt } = trace;
    const now = step;
    return heatOf(trace, (index) => storedAt[index] <= now);
  });
  const read = $derived(
    event.type === 'call-made' || event.type === 'memo-hit' ? event : undefined,
  );
  const refused = $derived(
    event.type === 'out-of-range' || event.type === 'guard-fired' ? event : undefined,
  );
  const isCrash = $derived(event.type === 'out-of-range');

  let pointed = $derived.by((): State | undefined => void frame);
  const flows = $derived.by(() => {
    if (pointed && trace.storedAt[indexOf(pointed)] <= step)
      return flowsAround(pointed, trace.cards);
    return read
      ? [{ from: read.next, to: event, branch: read.branch, isStrong: read.type === 'memo-hit' }]
      : [];
  });

  function look(state: State): CellLook {
    const cell = indexOf(state);
    const tone = read && isSame(state, read.next) ? read.branch : undefined;
    if (trace.storedAt[cell] <= step) return { value: valueAt(trace, state), tone };
    return trace.calledAt[cell] <= step ? { isWaiting: true, sign: '…', tone } : {};
  }
</script>

<MovesTable
  box={gridBox}
  deck={trace.cards}
  focus={event.type === 'call-made' ? event.next : event}
  isWhole={event.type === 'first-call' || event.type === 'answer-found'}
  {look}
  {heat}
  {flows}
  {pointed}
  onpoint={(state) => (pointed = state)}
  onactivate={(state) =>
    trace.storedAt[indexOf(state)] !== NEVER && actions.seek(`cell-${keyOf(state)}`)}
>
  {#snippet overlay(camera)}
    {#if event.type === 'answer-found'}
      <AnswerNote {camera} state={event} value={event} />
    {:else if refused && !isCell(refused.next, trace.cards) && isReadable(camera)}
      {const { x, y } = $derived(
        centreOf(camera, { x: refused.next.known, y: refused.next.cards / 2 }),
      )}
      {#key step}
        <g
          class={['appears', `tone-${refused.branch}`, isCrash ? 'crash' : 'guard']}
          aria-hidden="true"
          transform="translate({clamp(x, 6, gridBox.width - 60)} {y})"
        >
          <circle r="9" />
          <path d="M-4 -4L4 4M4 -4L-4 4" />
        </g>
      {/key}
    {/if}
  {/snippet}
</MovesTable>
{#if event.type === 'answer-found'}
  {const share = $derived(10 ** (Math.log10(event.calls) - event.logCallsWithoutMemo))}
  <Bars
    box={sideBox}
    title="Calls made"
    bars={[
      {
        name: 'With the memo',
        value: Math.max(share, 0.01),
        text: grouped(event.calls),
        isStrong: true,
      },
      { name: 'Without it', value: 1, text: spellPower(event.logCallsWithoutMemo) },
    ]}
  />
{:else}
  <CallStack
    box={sideBox}
    {stack}
    {depth}
    unmade={refused && {
      text: isCrash ? `✗ ${nameOf(refused.next).replace('-', '−')}` : `no P${refused.branch}`,
      branch: refused.branch,
      isCrash,
    }}
  />
{/if}

<style>
  path {
    stroke: var(--tone);
    stroke-width: 2;
  }
  .guard circle {
    fill: var(--surface);
    stroke: var(--tone);
    stroke-dasharray: 4 3;
    stroke-width: 1.5;
  }
  .crash circle {
    fill: var(--bad);
  }
  .crash path {
    stroke: var(--surface);
  }
</style>
