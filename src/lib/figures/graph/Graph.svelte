<!-- Nodes in rows, each with a value, and arrows down from each to its targets. -->
<script lang="ts" module>
  export interface GraphNode {
    text: string;
    /** Set as code. */
    isCode?: boolean;
    /** From the top, from 0. */
    row: number;
    /** By their places in the list. */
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
  const { box, label, nodes: given, focus, best }: Props = $props();

  const rows = $derived(1 + Math.max(...given.map(({ row }) => row)));
  const pitch = $derived(Math.min(120, box.height / rows));
  const tall = $derived(clamp(Math.min(pitch * 0.54, box.width / 11), 19, 46));
  const rowOf = (row: number) => given.filter((node) => node.row === row);
  const size = $derived(
    clamp(
      Math.min(
        tall * 0.56,
        ...given.map(
          ({ text, row }) =>
            (box.width / rowOf(row).length - tall - 14) / (Math.max(5, text.length) * 0.5),
        ),
      ),
      12,
      25,
    ),
  );
  const nodes = $derived(
    given.map((node) => {
      const row = rowOf(node.row);
      const slot = Math.min(300, box.width / row.length);
      return {
        ...node,
        x: box.width / 2 + (row.indexOf(node) - (row.length - 1) / 2) * slot,
        y: box.height / 2 + (node.row - (rows - 1) / 2) * pitch,
        width: Math.max(2.5, node.text.length) * size * 0.5 + tall + 10,
      };
    }),
  );
  /** Among so many arrows only the focus's can be followed, and the rest are faint lines. */
  const isDense = $derived(given.flatMap(({ targets }) => targets).length > 24);
  const edges = $derived(
    nodes.flatMap((node, source) =>
      (isDense && source !== focus ? [] : node.targets).map((target) => ({
        source,
        target,
        ...route(node, nodes[target], nodes, tall, box.width),
      })),
    ),
  );
  const spoken = $derived(
    given
      .map(({ text, value, targets }) => {
        const moves = targets.map((target) => given[target].text);
        const worth = value === undefined ? 'no value yet' : `value ${value}`;
        return `${text}: ${worth}${moves.length > 0 ? `, moves to ${listed(moves)}` : ''}`;
      })
      .join('; '),
  );
</script>

<Pane {box} label="{label}. {spoken}">
  {#if isDense}
    <path
      class="web"
      d={nodes
        .flatMap(({ x, y, targets }) =>
          targets.map((target) => `M${x} ${y}L${nodes[target].x} ${nodes[target].y}`),
        )
        .join('')}
    />
  {/if}
  <g class="others">
    {#each edges as { source, target, ...edge } (`${source} ${target}`)}
      {#if source !== focus}<Arrow {...edge} />{/if}
    {/each}
  </g>
  <g class="own">
    {#each edges as { source, target, ...edge } (`${source} ${target}`)}
      {#if source === focus}<g class={{ best: best?.includes(target) }}>
          <Arrow {...edge} isStrong={best?.includes(target) ?? true} />
        </g>{/if}
    {/each}
  </g>
  {#each nodes as { text, isCode, value, x, y, width }, index (index)}
    <g
      class={[
        'middle',
        {
          focus: index === focus,
          read: nodes[focus]?.targets.includes(index),
          valued: value !== undefined,
        },
      ]}
      transform="translate({x} {y})"
    >
      <rect x={-width / 2} y={-tall / 2} {width} height={tall} rx={tall / 2} />
      <text class={{ string: isCode }} x={2 - tall / 2} font-size={size}>{text}</text>
      <circle cx={(width - tall) / 2} r={tall / 2} />
      {#key value}<text
          class="strong value appears"
          x={(width - tall) / 2}
          font-size={clamp(tall * 0.56, 13, 25)}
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
