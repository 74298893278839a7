<!-- A table at one step, with its calls and cases. It answers pointing, picking and pressing. -->
<script lang="ts" generics="Frame">
  import Arrow from '../../figures/Arrow.svelte';
  import type { Box, Point } from '../../figures/geometry';
  import Pane from '../../figures/Pane.svelte';
  import { picksOf, togglePick, type FigureAnswer } from '../../quiz/question';
  import { layerBoxes, layersInView, partBoxes } from './arrangement';
  import CallStack from './CallStack.svelte';
  import CaseList from './CaseList.svelte';
  import GraphLayer from './graph/GraphLayer.svelte';
  import Layer from './Layer.svelte';
  import type { TablePicture } from './picture';
  import Strip from './Strip.svelte';

  interface Props {
    box: Box;
    picture: TablePicture<Frame>;
    frame: Frame;
    isPredicting?: boolean;
    answer?: FigureAnswer;
    onseek(where: number | string): void;
  }
  const { box, picture, frame, isPredicting = false, answer, onseek }: Props = $props();

  /** An arrow between layers stops this many px short of each cell's middle, clear of its number. */
  const CLEARANCE = 13;
  /** A table of up to this many rows leaves room under it. */
  const LOW_ROWS = 2;

  const step = $derived(picture.stepAt(frame));
  /** A cell that is missing is shown at the grid's edge. */
  const graph = $derived(step.missingCell ? undefined : picture.graph);
  const { rows } = $derived(picture.layerExtent);
  const parts = $derived(partBoxes(box, step, !graph && rows <= LOW_ROWS, rows));
  const layers = $derived(graph ? [] : layersInView(picture, step, parts.table, box.width));
  const boxes = $derived(layerBoxes(parts.table, picture.layerExtent, layers.length));

  /** Each new frame forgets the cell that was pointed at. */
  let pointed = $derived.by((): number | undefined => void frame);
  const marks = $derived.by(() => {
    if (pointed === undefined || isPredicting) return step;
    return step.marksOnPointing(pointed) ?? step;
  });

  const layerViews = $state<(Layer | null)[]>([]);
  const locate = (cell: number) => layerViews.map((view) => view?.locate(cell)).find(Boolean);

  function arrowBetween(from: Point, to: Point) {
    const clearShare = CLEARANCE / Math.max(30, Math.hypot(to.x - from.x, to.y - from.y));
    const pointAt = (share: number) => ({
      x: from.x + share * (to.x - from.x) - box.x,
      y: from.y + share * (to.y - from.y) - box.y,
    });
    return { from: pointAt(clearShare), to: pointAt(1 - clearShare) };
  }
  const arrowsBetweenLayers = $derived.by(() => {
    const arrows = [];
    for (const { from, to, tone, isStrong, isDotted } of marks.flows) {
      if (picture.layerOf(from) === picture.layerOf(to)) continue;
      const start = locate(from);
      const end = locate(to);
      if (start && end) arrows.push({ ...arrowBetween(start, end), tone, isStrong, isDotted });
    }
    return arrows;
  });

  function press(cell: number) {
    if (answer) {
      answer.write(togglePick(answer.draft, picture.keyOf(cell)));
    } else if (!isPredicting) {
      const where = step.seekOnPressing(cell);
      if (where !== undefined) onseek(where);
    }
  }
</script>

{#if step.calls}<CallStack box={parts.calls} calls={step.calls} />{/if}
{#if step.strip && parts.strip.height > 0}<Strip box={parts.strip} strip={step.strip} />{/if}
{#if graph}
  <GraphLayer
    box={parts.table}
    {picture}
    {graph}
    {frame}
    {step}
    {marks}
    {pointed}
    picks={answer && picksOf(answer.draft)}
    onpoint={(cell) => (pointed = cell)}
    onactivate={press}
  />
{/if}
{#each layers as layer, position (position)}
  <Layer
    box={boxes[position]}
    {picture}
    {step}
    {layer}
    {marks}
    {pointed}
    picks={answer && picksOf(answer.draft)}
    onpoint={(cell) => (pointed = cell)}
    onactivate={press}
    bind:this={layerViews[position]}
  />
{/each}
{#if arrowsBetweenLayers.length > 0}
  <Pane {box} label="Arrows between the layers" pointer-events="none">
    {#each arrowsBetweenLayers as { tone, ...arrow }, index (index)}
      <g class="tone-{tone}"><Arrow {...arrow} bend={14} /></g>
    {/each}
  </Pane>
{/if}
{#if step.cases}<CaseList box={parts.cases} cases={step.cases} {isPredicting} />{/if}
