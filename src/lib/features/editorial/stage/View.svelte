<script lang="ts">
  import type { ViewProps } from '../../../stage/scene';
  import type { Options } from '../../../trace/tracer';
  import Printed from './Printed.svelte';
  import { kindOfTrace, programOn, tablelessRunOf } from './tracer';
  import type { EditorialViewData } from './view-data';

  const props: ViewProps<unknown, unknown, Options> = $props();

  const { scenes, programs } = $derived(props.data as EditorialViewData);
  const { View, viewData } = $derived(scenes[kindOfTrace(props.trace)]);
  const tableless = $derived(tablelessRunOf(props.trace));
  const { failure } = $derived(programOn(programs, props.options));
</script>

{#if tableless}
  <Printed
    {...tableless}
    expected={failure?.input === tableless.input ? failure.expected : undefined}
  />
{:else}
  <View {...props} data={viewData} />
{/if}
