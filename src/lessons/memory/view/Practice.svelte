<script lang="ts">
  import { boxOf } from '$lib/figures/geometry';
  import Pane from '$lib/figures/Pane.svelte';
  import type { ViewProps } from '$lib/stage/scene';
  import type { PracticeEvent } from '$lib/trace/practice-tracer';
  import { plain } from '$lib/trace/text';
  import type { Task } from '../model/tracers/practice';
  import { groupsOf } from './card-groups';
  import CardGroups from './CardGroups.svelte';
  import CardTable from './CardTable.svelte';
  import PracticeTable from './PracticeTable.svelte';

  const { frame, width, height, answer }: ViewProps<unknown, PracticeEvent<Task>> = $props();

  const box = $derived(boxOf(width, height));
  /** The deal that is being written, as far as it goes. */
  const typed = $derived.by(() => {
    const text = answer?.draft || (answer?.isSettled ? answer.question.solution : '');
    const letters = plain(text).toUpperCase().match(/[A-Z]/g) ?? [];
    return letters.map((letter) => letter.charCodeAt(0) - 'A'.charCodeAt(0));
  });
</script>

{#if frame.type === 'chance-asked'}
  {const groups = $derived(groupsOf(frame.state))}
  {const tall = $derived(Math.min(height, 150))}
  <Pane
    box={{ ...box, y: (height - tall) / 2, height: tall }}
    label="Cards: {groups.map(({ label }) => label).join(', ')}"
  >
    <CardGroups {groups} {width} height={tall} />
  </Pane>
{:else if frame.type === 'moves-asked'}
  <CardTable {box} isLine cards={frame.deal.map((rank) => ({ rank, isFaceUp: true }))} />
{:else if frame.type === 'deal-asked'}
  <CardTable
    {box}
    isLine
    cards={frame.deal.map((_, card) => ({ rank: typed[card] ?? 0, isFaceUp: card < typed.length }))}
  />
{:else if frame.type !== 'set-finished' && answer}
  <PracticeTable {box} task={frame} {answer} />
{/if}
