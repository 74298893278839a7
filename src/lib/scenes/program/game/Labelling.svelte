<!-- The positions of a game too large for its whole graph: as a grid, a row, or one position's moves. -->
<script lang="ts">
  import { distinct } from '../../../engines/game/game';
  import { reachedFrom } from '../../../engines/python/game-tracer';
  import { cutTop, type Box } from '../../../figures/geometry';
  import Graph from '../../../figures/graph/Graph.svelte';
  import MexLines from '../../../figures/MexLines.svelte';
  import ValueRow, { type Boxed } from '../../../figures/ValueRow.svelte';
  import type { AskedFrame } from './graph';
  import PairGrid from './PairGrid.svelte';
  import { nameOf } from './words';

  interface Props {
    box: Box;
    frame: AskedFrame;
    onpick(index: number): void;
  }
  const { box, frame, onpick }: Props = $props();

  const [MOST_ON_LINE, MOST_TARGETS, LONGEST_ROW] = [40, 12, 20_000];
  const { trace, valued, asked } = $derived(frame);
  const { positions, values, numbers } = $derived(trace);
  const focus = $derived(asked ?? valued - 1);
  const most = $derived(values.reduce((high, value) => Math.max(high, value + 1), 3));
  const hasLine = $derived(most <= MOST_ON_LINE && box.height >= 260);
  const [main, lineBox] = $derived(cutTop(box, box.height - (hasLine ? 86 : 0)));
  const reached = $derived(
    focus < 0 || asked !== undefined ? [] : distinct(reachedFrom(trace, focus)),
  );
  const targets = $derived([...new Set(positions[focus]?.moves.flat())]);

  const byNumber = $derived(new Map(numbers?.map(([number], index) => [number, index])));
  const length = $derived(Math.max(...byNumber.keys()) + 1);
  function boxOf(number: number): Boxed {
    const index = byNumber.get(number) ?? Infinity;
    const text = index < valued ? `${values[index]}` : index === focus ? '?' : undefined;
    return { text, look: index === focus ? 'focus' : targets.includes(index) ? 'read' : undefined };
  }

  const centre = $derived(focus < 0 ? positions.length - 1 : focus);
  const near = $derived([...new Set(positions[centre].moves.flat())].slice(0, MOST_TARGETS));
  const abreast = $derived(
    Math.max(
      1,
      Math.floor(
        main.width /
          (56 + 6 * Math.max(0, ...near.map((index) => nameOf(trace, index, 18).length))),
      ),
    ),
  );
  const nodeOf = (index: number, row: number, targets: number[] = []) => ({
    text: nameOf(trace, index, 18),
    value: index < valued ? values[index] : undefined,
    row,
    targets,
  });
</script>

{#if numbers?.[0].length === 2}
  <PairGrid box={main} {trace} pairs={numbers} {valued} {focus} onactivate={onpick} />
{:else if numbers && length <= LONGEST_ROW}
  <ValueRow
    box={main}
    title="The value of each position"
    {length}
    {boxOf}
    focus={numbers[Math.max(0, focus)][0]}
  />
{:else}
  <Graph
    box={main}
    label="One position and those that its moves reach"
    nodes={[
      nodeOf(
        centre,
        0,
        near.map((_, at) => at + 1),
      ),
      ...near.map((index, at) => nodeOf(index, 1 + Math.floor(at / abreast))),
    ]}
    focus={0}
    hasArrows={near.length <= abreast}
  />
{/if}
{#if hasLine}
  <MexLines
    box={lineBox}
    lines={[
      {
        title: 'Values one move away',
        tokens: reached.map((value) => ({ key: `${value}`, value })),
        gap: asked === undefined ? values[focus] : undefined,
      },
    ]}
    {most}
  />
{/if}
