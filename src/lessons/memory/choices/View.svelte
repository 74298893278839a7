<script lang="ts">
  import type { ViewProps } from '$lib/stage/scene';
  import { spellState } from '../model/read-state';
  import type { State } from '../model/recurrence';
  import Deciding from './Deciding.svelte';
  import type { ChoicesFrame, ChoicesOptions } from './tracer';
  import TwoTables from './TwoTables.svelte';

  const { frame, width, height, actions }: ViewProps<unknown, ChoicesFrame, ChoicesOptions> =
    $props();

  const { event, state, valued } = $derived(frame);

  /** Shows another state at the same decision. */
  function onpick(to: State) {
    if (to.cards === 0) return;
    const moment = 'rule' in event ? `rule-${event.rule}` : 'verdict';
    actions.setInput(spellState(to), event.type === 'state-shown' ? 0 : moment);
  }
</script>

{#if event.type === 'tables-compared' || event.type === 'pair-added'}
  <TwoTables {event} {state} {width} {height} {onpick} />
{:else}
  <Deciding {event} {state} {valued} {width} {height} {onpick} />
{/if}
