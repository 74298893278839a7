<!-- Nodes in rows, each with a value, and arrows down from each to its targets. -->
<script lang="ts" module>
  export interface GraphNode {
    text: string;
    /** Whether the text is set in the font of code. */
    isCode?: boolean;
    /** The top row is 0. */
    row: number;
    /** The indices of the nodes that its arrows lead to. */
    targets: number[];
    value?: number;
  }
</script>

<script lang="ts">
  import { clamp, listed } from '../../base/numbers';
  import Arrow from '../Arrow.svelte';
  import type { Box } from '../geometry';
  import Pane from '../Pane.svelte';
  import { route } from './route';

  interface Props {
    box: Box;
    label: string;
    nodes: GraphNode[];
    focus: number;
    /** The focus's targets to single out. */
    best?: number[];
  }
  const { box, label, nodes, focus, best }: Props = $props();

  /** Among more arrows than this only the focus's can be followed, so the rest are faint lines. */
  const MOST_ARROWS = 24;

  const rowCount = $derived(1 + Math.max(...nodes.map(({ row }) => row)));
  const rowPitch = $derived(Math.min(120, box.height / rowCount));
  const nodeHeight = $derived(clamp(Math.min(rowPitch * 0.54, box.width / 11), 19, 46));
  const rowOf = (row: number) => nodes.filter((node) => node.row === row);
  /** The largest font at which a node fits its share of its row. A letter is half as wide as it is high. */
  function largestFontFor({ text, row }: GraphNode): number {
    const textWidth = box.width / rowOf(row).length - nodeHeight - 14;
    return textWidth / (Math.max(5, text.length) * 0.5);
  }
  const fontSize = $derived(
    clamp(Math.min(nodeHeight * 0.56, ...nodes.map(largestFontFor)), 12, 25),
  );
  const placedNodes = $derived(
    nodes.map((node) => {
      const row = rowOf(node.row);
      const slot = Math.min(300, box.width / row.length);
      return {
        ...node,
        x: box.width / 2 + (row.indexOf(node) - (row.length - 1) / 2) * slot,
        y: box.height / 2 + (node.row - (rowCount - 1) / 2) * rowPitch,
        width: Math.max(2.5, node.text.length) * fontSize * 0.5 + nodeHeight + 10,
      };
    }),
  );
  const edges = $derived(
    nodes.flatMap(({ targets }, source) => targets.map((target) => ({ source, target }))),
  );
  const isDense = $derived(edges.length > MOST_ARROWS);
  const arrows = $derived(
    edges
      .filter(({ source }) => !isDense || source === focus)
      .map(({ source, target }) => ({
        source,
        target,
        ...route(placedNodes[source], placedNodes[target], placedNodes, nodeHeight, box.width),
      })),
  );
  const description = $derived(
    nodes
      .map(({ text, value, targets }) => {
        const moves = targets.map((target) => nodes[target].text);
        const worth = value === undefined ? 'no value yet' : `value ${value}`;
        return `${text}: ${worth}${moves.length > 0 ? `, moves to ${listed(moves)}` : ''}`;
      })
      .join('; '),
  );
</script>

<Pane {box} label="{label}. {description}">
  {#if isDense}
    <path
      class="web"
      d={placedNodes
        .flatMap(({ x, y, targets }) =>
          targets.map((target) => `M${x} ${y}L${placedNodes[target].x} ${placedNodes[target].y}`),
        )
        .join('')}
    />
  {/if}
  <g class="others">
    {#each arrows as { source, target, ...arrow } (`${source} ${target}`)}
      {#if source !== focus}<Arrow {...arrow} />{/if}
    {/each}
  </g>
  <g class="own">
    {#each arrows as { source, target, ...arrow } (`${source} ${target}`)}
      {#if source === focus}<g class={{ best: best?.includes(target) }}>
          <Arrow {...arrow} isStrong={best?.includes(target) ?? true} />
        </g>{/if}
    {/each}
  </g>
  {#each placedNodes as { text, isCode, value, x, y, width }, index (index)}
    <g
      class={[
        'middle',
        {
          focus: index === focus,
          read: placedNodes[focus]?.targets.includes(index),
          valued: value !== undefined,
        },
      ]}
      transform="translate({x} {y})"
    >
      <rect x={-width / 2} y={-nodeHeight / 2} {width} height={nodeHeight} rx={nodeHeight / 2} />
      <text class={{ string: isCode }} x={2 - nodeHeight / 2} font-size={fontSize}>{text}</text>
      <circle cx={(width - nodeHeight) / 2} r={nodeHeight / 2} />
      {#key value}<text
          class="strong value appears"
          x={(width - nodeHeight) / 2}
          font-size={clamp(nodeHeight * 0.56, 13, 25)}
        >
          {value ?? '?'}
        </text>{/key}
    </g>
  {/each}
</Pane>

<style>
  .others {
    --tone: var(--edge);
    opacity: 0.65;
  }
  .web {
    stroke: var(--line);
  }
  .own {
    --tone: var(--accent);
  }
  .best {
    --tone: var(--good);
  }
  rect,
  circle {
    fill: var(--surface);
    stroke: var(--edge);
    transition: fill var(--motion);
  }
  .string {
    font-family: var(--mono);
    letter-spacing: -0.1em;
  }
  .valued circle {
    fill: var(--gold);
    stroke: var(--gold-edge);
  }
  .valued .value {
    fill: var(--dark-ink);
  }
  .read rect {
    stroke: var(--accent);
    stroke-width: 2.5;
  }
  .focus rect {
    fill: var(--highlight);
    stroke: var(--ink);
    stroke-width: 2;
  }
</style>
