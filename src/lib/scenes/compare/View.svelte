<!-- A comparison's figure: the verdict, over two tables or over my program's own trace. -->
<script lang="ts">
  import type { CompareFrame, CompareTrace } from '../../compare/steps';
  import type { CompareOptions } from '../../compare/tracer';
  import { mistakesInWords } from '../../compare/words';
  import { boxOf, cutTop, isNarrow } from '../../figures/geometry';
  import type { TableOptions } from '../../program';
  import type { Actions, ViewProps } from '../../stage/scene';
  import { withGraphs } from '../table/graph/picture';
  import RunView from '../table/recursion/View.svelte';
  import { tracedAdapter } from '../table/traced/adapter';
  import TableView from '../table/View.svelte';
  import Accepted from './Accepted.svelte';
  import Banner from './Banner.svelte';
  import Paired from './Paired.svelte';

  const {
    trace,
    frame,
    options,
    width,
    height,
    actions,
  }: ViewProps<CompareTrace, CompareFrame, CompareOptions> = $props();

  const RUN_DATA = { Table: TableView, data: withGraphs(tracedAdapter) };
  const RUN_OPTIONS = {
    example: '',
    program: '',
    call: '',
    table: '',
    memo: '',
    grid: 'off',
  } as const;
  const LINE_HEIGHT = 16;
  const BANNER_MARGINS = 26;
  const GAP = 4;
  const SHORT_TEXT = 40;
  const FEW_LINES = 5;

  const mistakeNames = $derived(trace.mistakeNames ?? []);
  let namesHeight = $state(0);
  const [, whole] = $derived(
    cutTop(boxOf(width, height), mistakeNames.length > 0 ? namesHeight + GAP : 0),
  );
  /** With no figure under it, the banner shows as much of the input as there is room for. */
  const lines = $derived.by(() => {
    if (frame.type !== 'verdict-given') return isNarrow(width) || height < 380 ? 2 : 3;
    const room = Math.floor((whole.height - GAP - BANNER_MARGINS) / LINE_HEIGHT);
    const { input = '', got = '', expected = '' } = trace.shown ?? {};
    const isLong = (text: string) =>
      text.length > SHORT_TEXT || text.split('\n').length > FEW_LINES;
    return [input, got, expected].some(isLong) ? room : Math.min(room, 2 * FEW_LINES);
  });
  const [banner, room] = $derived(cutTop(whole, BANNER_MARGINS + lines * LINE_HEIGHT, GAP));
  const runActions: Actions<TableOptions> = {
    seek: (where) => actions.seek(where),
    setInput() {},
    setOptions: ({ view }, where) => actions.setOptions({ view }, where),
  };
</script>

{#if mistakeNames.length > 0}
  <p role="status" data-mistake bind:offsetHeight={namesHeight}>{mistakesInWords(mistakeNames)}</p>
{/if}
{#if !trace.shown}
  <Accepted box={boxOf(width, height)} report={trace.report} />
{:else}
  <Banner
    box={frame.type === 'verdict-given' ? { ...banner, y: banner.y + room.height / 2 } : banner}
    {trace}
    {lines}
    onsize={(size) => actions.setOptions({ size }, 'opening')}
  />
{/if}
{#if frame.type === 'cells-compared'}
  <Paired box={room} pairing={frame.pairing} at={frame.at} onseek={runActions.seek} />
{:else if frame.type === 'own-step' && trace.own}
  <div style:top="{room.y}px">
    <RunView
      trace={trace.own}
      frame={frame.own}
      options={{ ...RUN_OPTIONS, language: trace.program.language, view: options.view }}
      {width}
      height={room.height}
      actions={runActions}
      isPredicting={false}
      data={RUN_DATA}
    />
  </div>
{/if}

<style>
  p {
    padding: 3px 10px;
    border-radius: 8px;
    background: var(--highlight-wash);
    font-size: 14px;
    font-weight: 600;
    line-height: 18px;
    overflow-wrap: anywhere;
  }
  div {
    position: absolute;
    inset: 0;
  }
</style>
