<!-- The table of D[T,K] for a deck, with arrows for branches. -->
<script lang="ts" module>
  import type { Branch, State } from '../model/recurrence';

  export interface BranchFlow {
    from: State;
    to: State;
    branch: Branch;
    isStrong?: boolean;
  }
</script>

<script lang="ts">
  import { Shape } from '$lib/engines/table/shape';
  import { sheetOf } from '$lib/figures/table/sheet';
  import Table from '$lib/figures/table/Table.svelte';
  import type { ComponentProps } from 'svelte';
  import { recurrenceOf } from '../model/recurrence';

  interface Props extends Omit<ComponentProps<typeof Table<State>>, 'sheet' | 'label' | 'flows'> {
    deck: number;
    flows: BranchFlow[];
  }
  const { deck, flows, ...rest }: Props = $props();

  const recurrence = $derived(recurrenceOf(deck));
  const sheet = $derived(sheetOf(new Shape(recurrence)));
</script>

<Table
  {...rest}
  {sheet}
  label={recurrence.meaning}
  flows={flows.map(({ branch, ...flow }) => ({ ...flow, tone: branch, tag: `P${branch}` }))}
/>
