<script lang="ts">
  import { boxOf } from '$lib/figures/geometry';
  import type { ViewProps } from '$lib/stage/scene';
  import { range } from '$lib/trace/numbers';
  import type { PracticeEvent } from '$lib/trace/practice-tracer';
  import { plain } from '$lib/trace/text';
  import type { Task } from './tracer';
  import CardTable from '../figures/CardTable.svelte';
  import PracticeTable from './PracticeTable.svelte';

  const { frame, width, height, answer }: ViewProps<unknown, PracticeEvent<Task>> = $props();

  const box = $derived(boxOf(width, height));
  /** The deal that is being written, as far as it goes. */
  const typed = $derived.by(() => {
    const letters =
      plain(answer?.draft ?? '')
        .toUpperCase()
        .match(/[A-Z]/g) ?? [];
    return letters.map((letter) => letter.charCodeAt(0) - 'A'.charCodeAt(0));
  });
</script>

{#if frame.type === 'chance-asked'}
  {const { cards, known } = $derived(frame.state)}
  <CardTable {box} cards={range(0, cards - 1).map((rank) => ({ rank, isKnown: rank < known }))} />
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
