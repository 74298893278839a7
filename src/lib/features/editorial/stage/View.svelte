<script lang="ts">
  import type { ViewProps } from '../../../stage/scene';
  import type { Options } from '../../../trace/tracer';
  import { kindOfTrace } from './tracer';
  import type { EditorialViewData } from './view-data';

  const props: ViewProps<unknown, unknown, Options> = $props();

  const { View, viewData } = $derived(
    (props.data as EditorialViewData).scenes[kindOfTrace(props.trace)],
  );
</script>

<View {...props} data={viewData} />
