<script lang="ts">
  import { boxOf } from '$lib/figures/geometry';
  import type { TaskFigureProps } from '$lib/quiz/practice-set';
  import { range } from '$lib/base/numbers';
  import { plain } from '$lib/base/text';
  import type { Task } from './tasks';
  import CardTable from '../figures/CardTable.svelte';
  import PracticeTable from './PracticeTable.svelte';

  const { frame: task, width, height, answer }: TaskFigureProps<Task> = $props();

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

{#if task.type === 'chance-asked'}
  {const { cards, known } = $derived(task.state)}
  <CardTable {box} cards={range(0, cards - 1).map((rank) => ({ rank, isKnown: rank < known }))} />
{:else if task.type === 'moves-asked'}
  <CardTable {box} isLine cards={task.deal.map((rank) => ({ rank, isFaceUp: true }))} />
{:else if task.type === 'deal-asked'}
  <CardTable
    {box}
    isLine
    cards={task.deal.map((_, card) => ({ rank: typed[card] ?? 0, isFaceUp: card < typed.length }))}
  />
{:else if answer}
  <PracticeTable {box} {task} {answer} />
{/if}
