<!-- A question's figure: the table before the cell is worked out, or the program with its input. -->
<script lang="ts">
  import { graphOf, type LabTrace } from '../../../program';
  import type { TaskFigureProps } from '../../../quiz/practice-set';
  import { withGraphs } from '../../../scenes/table/graph/picture';
  import { tracedAdapter } from '../../../scenes/table/traced/adapter';
  import View from '../../../scenes/table/View.svelte';
  import ProgramFigure from './ProgramFigure.svelte';
  import type { TaskFrame } from './task';

  const { frame, width }: TaskFigureProps<TaskFrame> = $props();

  const ADAPTER = withGraphs(tracedAdapter);
  const HEIGHTS = { row: 250, grid: 320 };
  const isRow = (trace: LabTrace) => trace.grid?.axes.length === 1 && !graphOf(trace);
  const doNothing = () => {};
</script>

{#if 'program' in frame}
  <ProgramFigure {...frame} />
{:else}
  {const height = $derived(isRow(frame.trace) ? HEIGHTS.row : HEIGHTS.grid)}
  <div style:height="{height}px">
    <View
      trace={frame.trace}
      frame={frame.asked}
      options={{ grid: 'off' }}
      data={ADAPTER}
      actions={{ seek: doNothing, setInput: doNothing, setOptions: doNothing }}
      isPredicting
      {width}
      {height}
    />
  </div>
{/if}
