<!-- The table of D[T,K] for a deck, with arrows for branches. -->
<script lang="ts" module>
  import {
    isCell,
    isSame,
    possibleFrom,
    recurrenceOf,
    type Branch,
    type State,
  } from '../model/recurrence';

  export interface BranchFlow {
    from: State;
    to: State;
    branch: Branch;
    isStrong?: boolean;
  }

  const flowsInto = (to: State): BranchFlow[] =>
    to.cards > 0 ? possibleFrom(to).map(({ branch, next }) => ({ from: next, to, branch })) : [];

  /** What a cell reads, and more faintly what reads it. */
  export function flowsAround(state: State, deck: number): BranchFlow[] {
    const { cards, known } = state;
    const readers = [
      { cards: cards + 2, known: known + 1 },
      { cards: cards + 2, known },
      { cards, known: known - 2 },
    ].filter((reader) => isCell(reader, deck));
    return [
      ...flowsInto(state).map((flow) => ({ ...flow, isStrong: true })),
      ...readers.flatMap(flowsInto).filter(({ from }) => isSame(from, state)),
    ];
  }
</script>

<script lang="ts">
  import { Shape } from '$lib/engines/table/shape';
  import { sheetOf } from '$lib/figures/table/sheet';
  import Table from '$lib/figures/table/Table.svelte';
  import type { ComponentProps } from 'svelte';

  interface Props extends Omit<ComponentProps<typeof Table<State>>, 'sheet' | 'label' | 'flows'> {
    deck: number;
    flows: BranchFlow[];
    /** The least width of a cell, in px, where fewer places will do. */
    narrowest?: number;
  }
  const { deck, flows, narrowest, ...rest }: Props = $props();

  const recurrence = $derived(recurrenceOf(deck));
  const sheet = $derived({ ...sheetOf(new Shape(recurrence)), narrowest, mostZoomedRows: 4 });
</script>

<Table
  {...rest}
  {sheet}
  label={recurrence.meaning}
  flows={flows.map(({ branch, ...flow }) => ({ ...flow, tone: branch, tag: `P${branch}` }))}
/>
