<!-- A traced program's figure: its table, or under the switch of views, the calls of its recursion. -->
<script lang="ts" module>
  import type { Component } from 'svelte';
  import type { LabFrame, LabTrace, TableOptions } from '../../../program';
  import type { ViewProps } from '../../../stage/scene';

  type Props = ViewProps<LabTrace, LabFrame, TableOptions>;

  /** The view that draws a table, and its own data. */
  export interface TableView {
    Table: Component<Props>;
    data: unknown;
  }
</script>

<script lang="ts">
  import { tick } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { boxOf, cutTop } from '../../../figures/geometry';
  import { bracketStretchesOf, momentInTable, momentInTree, type View } from '../../../program';
  import BracketStrip from './BracketStrip.svelte';
  import CallTree from './CallTree.svelte';
  import { flightsIntoHits, flightsToCells, type Flight } from './flights';
  import Flights from './Flights.svelte';
  import { pictureAt, planOf, type CallPicture } from './picture';
  import ViewBar from './ViewBar.svelte';

  const props: Props = $props();

  const BAR_HEIGHT = 36;
  const STRIP_HEIGHT = 26;

  const { trace, frame, width, height, actions, isPredicting } = $derived(props);
  const { Table, data } = $derived(props.data as TableView);
  const { shown, callTrace, filledTable } = $derived(trace);
  const callFrame = $derived('callTrace' in frame ? frame : undefined);
  const stretches = $derived(shown && bracketStretchesOf(shown.recursion).stretches);
  const [, body] = $derived(cutTop(boxOf(width, height), shown ? BAR_HEIGHT : 0));
  const [stripBox, treeBox] = $derived(cutTop(body, stretches ? STRIP_HEIGHT : 0));
  const plan = $derived(callTrace && planOf(callTrace, treeBox));
  const picture = $derived(callFrame && plan && pictureAt(callFrame, plan, treeBox, isPredicting));

  let table = $state<HTMLElement>();
  /** The calls in the air. Any other step or run drops them. */
  let flying = $derived.by((): { from: CallPicture; flights: Flight[] } | undefined => void frame);

  function momentInHand(): string {
    if ('callTrace' in frame) return momentInTree(frame);
    return filledTable ? momentInTable(filledTable, frame) : 'start';
  }

  async function switchTo(view: View) {
    const from = picture;
    actions.setOptions({ view }, momentInHand());
    if (!from || prefersReducedMotion.current) return;
    await tick();
    const origin = { x: 0, y: treeBox.y - body.y };
    if (picture) flying = { from, flights: flightsIntoHits(from, picture) };
    else if (table) flying = { from, flights: flightsToCells(from, trace, table, origin) };
  }
</script>

{#if shown}
  <ViewBar
    {...shown}
    {frame}
    hidesCounts={isPredicting}
    onview={switchTo}
    onmemo={(memo) => actions.setOptions({ memo, table: '', view: memo ? 'memo' : 'auto' }, 'end')}
  />
{/if}
{#if callFrame && picture}
  {#if stretches}
    <BracketStrip
      box={stripBox}
      {stretches}
      call={callFrame.callTrace.tree.calls[callFrame.node]}
    />
  {/if}
  <CallTree
    box={treeBox}
    frame={callFrame}
    {picture}
    onseek={isPredicting ? undefined : (step) => actions.seek(step)}
  />
{:else}
  <div class="table" style:top="{body.y}px" bind:this={table}>
    <Table {...props} height={body.height} {data} />
  </div>
{/if}
{#if flying && flying.flights.length > 0}
  <Flights
    box={treeBox}
    picture={flying.from}
    flights={flying.flights}
    onlanded={() => (flying = undefined)}
  />
{/if}

<style>
  .table {
    position: absolute;
    inset: 0;
  }
</style>
