<!-- Two tables of the same states, to be compared cell by cell. -->
<script lang="ts">
  import { boxOf, cutInTwo } from '$lib/figures/geometry';
  import MovesTable from '../figures/MovesTable.svelte';
  import { indexOf, type State } from '../model/recurrence';
  import type { TablesEvent } from './tracer';

  interface Props {
    event: TablesEvent;
    state: State;
    width: number;
    height: number;
    onpick(state: State): void;
  }
  const { event, state, width, height, onpick }: Props = $props();

  const boxes = $derived(cutInTwo(boxOf(width, height), 0.495, 0.5));
  const tables = $derived(
    event.type === 'tables-compared'
      ? [
          { title: 'Following the four rules', values: event.strategy },
          { title: 'Best of all choices', values: event.best },
        ]
      : [
          { title: 'With a found pair still to take', values: event.waiting },
          { title: 'Best of all choices', values: event.best },
        ],
  );
  const hottest = $derived(event.best[event.best.length - 1].value + 1);

  let pointed = $derived.by((): State | undefined => void event);
</script>

{#each tables as { title, values }, side (side)}
  <MovesTable
    box={boxes[side]}
    {title}
    deck={state.cards}
    focus={state}
    isWhole={false}
    look={(cell) => ({ value: { value: values[indexOf(cell)].value } })}
    heat={(index) => values[index].value / hottest}
    flows={[]}
    {pointed}
    onpoint={(cell) => (pointed = cell)}
    onactivate={onpick}
  />
{/each}
