<!-- The table of a traced program: its calls, the layer in hand, and the layers that this reads. -->
<script lang="ts">
  import {
    keyOf,
    NONE,
    placeAt,
    readsAt,
    stepsOfCell,
    writeBefore,
    type Grid,
    type ProgramFrame,
  } from '../../../program';
  import Arrow from '../../../figures/Arrow.svelte';
  import { cutTop, isNarrow, type Box, type Point } from '../../../figures/geometry';
  import Pane from '../../../figures/Pane.svelte';
  import { picksOf, togglePick, type FigureAnswer } from '../../../quiz/question';
  import Calls from './Calls.svelte';
  import type { TableMeaning } from './table-meaning';
  import Layer from './Layer.svelte';
  import { layerOf, layoutOf } from './layout';
  import { marksOf, marksOfReads } from './marks';

  interface Props {
    box: Box;
    frame: ProgramFrame;
    grid: Grid;
    tableMeaning?: TableMeaning;
    isPredicting?: boolean;
    answer?: FigureAnswer;
    onseek(step: number): void;
  }
  const { box, frame, grid, tableMeaning, isPredicting, answer, onseek }: Props = $props();

  const { trace, time } = $derived(frame);
  const hasCalls = $derived(trace.actions.some((action) => action < 0));
  const [callBox, room] = $derived(cutTop(box, hasCalls ? 26 : 0));
  const width = $derived(box.width);
  const layout = $derived(layoutOf(trace, grid, width));

  let pointed = $derived.by((): number | undefined => void frame);
  const stepMarks = $derived(marksOf(frame, grid));
  const marks = $derived.by(() => {
    const write =
      pointed === undefined || isPredicting ? NONE : writeBefore(trace.run, grid, pointed, time);
    if (write === NONE) return stepMarks;
    const reads = readsAt(trace, grid, write);
    const { flows, tones } = marksOfReads(
      placeAt(trace.run, grid, write),
      reads,
      reads.length,
      true,
    );
    return { ...stepMarks, flows, tones };
  });

  /** The layer in hand comes last. Before it are those that it reads, or else its neighbour. */
  const layers = $derived.by(() => {
    const { event, place } = frame;
    const count = grid.last.length / layout.layerSize;
    const own = layerOf(layout, Math.max(0, place === NONE ? stepMarks.focus : place));
    const read =
      'reads' in event
        ? event.reads.map((one) => one.place)
        : stepMarks.flows.flatMap(({ from, to }) => [from, to]);
    const others = [
      ...new Set(read.filter((one) => one !== NONE).map((one) => layerOf(layout, one))),
    ].filter((layer) => layer !== own);
    const beside =
      others.length > 0 ? others.slice(0, isNarrow(width) ? 1 : 2) : [own > 0 ? own - 1 : 1];
    return count > 1 ? [...beside, own].sort((one, other) => one - other) : [0];
  });
  /** Wide layers go one above the other. */
  const isStacked = $derived(
    (layout.columns * layout.narrowest + 60) / room.width > (layout.rows * 22 + 50) / room.height,
  );
  /** A low table stands in the middle. A single row has its arcs under it. */
  const drop = $derived(
    isStacked && layers.length > 1
      ? 0
      : Math.max(0, (room.height - Math.max(230, 84 * layout.rows + 60)) / 2),
  );
  function boxAt(turn: number): Box {
    const [across, down] = isStacked ? [1, layers.length] : [layers.length, 1];
    const wide = room.width / across;
    const tall = (room.height - drop) / down;
    return {
      x: room.x + (isStacked ? 0 : turn * wide),
      y: room.y + drop + (isStacked ? turn * tall : 0),
      width: wide,
      height: tall,
    };
  }

  const panes = $state<(Layer | null)[]>([]);
  const locate = (place: number) => panes.map((pane) => pane?.locate(place)).find(Boolean);
  /** Stops short of both cells' numbers. */
  function between(from: Point, to: Point) {
    const part = 13 / Math.max(30, Math.hypot(to.x - from.x, to.y - from.y));
    const at = (share: number) => ({
      x: from.x + share * (to.x - from.x) - box.x,
      y: from.y + share * (to.y - from.y) - box.y,
    });
    return { from: at(part), to: at(1 - part) };
  }
  const crossings = $derived(
    marks.flows.flatMap(({ from, to, tone, isStrong }) => {
      const ends = layerOf(layout, from) === layerOf(layout, to) ? [] : [locate(from), locate(to)];
      return ends[0] && ends[1] ? { ...between(ends[0], ends[1]), tone, isStrong } : [];
    }),
  );

  function activate(place: number) {
    if (answer) return answer.write(togglePick(answer.draft, keyOf(grid, place)));
    const steps = isPredicting ? undefined : stepsOfCell(trace, grid, place);
    if (steps) onseek(grid.filled[place] <= time ? steps.cell : steps.open);
  }
</script>

{#if hasCalls}<Calls box={callBox} {frame} />{/if}
{#each layers as layer, turn (turn)}
  <Layer
    box={boxAt(turn)}
    {frame}
    {grid}
    {layout}
    {layer}
    {marks}
    {tableMeaning}
    {pointed}
    isPicked={answer && ((place) => picksOf(answer.draft).includes(keyOf(grid, place)))}
    onpoint={(place) => (pointed = place)}
    onactivate={activate}
    bind:this={panes[turn]}
  />
{/each}
{#if crossings.length > 0}
  <Pane {box} label="Arrows between the layers" pointer-events="none">
    {#each crossings as { tone, ...arrow }, index (index)}
      <g class="tone-{tone}"><Arrow {...arrow} bend={14} /></g>
    {/each}
  </Pane>
{/if}
