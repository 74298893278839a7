<!-- Every position of a game, the start on top, with a line for each move. -->
<script lang="ts">
  import Arrow from '$lib/figures/Arrow.svelte';
  import type { Box } from '$lib/figures/geometry';
  import Pane from '$lib/figures/Pane.svelte';
  import { clamp } from '$lib/trace/numbers';
  import type { MexFrame } from './tracer';
  import { route } from './route';

  interface Props extends Pick<MexFrame, 'positions' | 'values'> {
    box: Box;
    focus: number;
    /** The winning move from the position in focus. */
    best?: number;
  }
  const { box, positions, values, focus, best }: Props = $props();

  const rows = $derived(positions[positions.length - 1].text.length / 2 + 1);
  const pitch = $derived(Math.min(96, box.height / rows));
  const tall = $derived(clamp(pitch * 0.52, 19, 36));
  const rowOf = (length: number) => positions.filter(({ text }) => text.length === length);
  const size = $derived(
    clamp(
      Math.min(
        tall * 0.56,
        ...positions.map(
          ({ text }) =>
            (box.width / rowOf(text.length).length - tall - 14) / (Math.max(5, text.length) * 0.5),
        ),
      ),
      12,
      19,
    ),
  );
  const nodes = $derived(
    positions.map((position) => {
      const row = rowOf(position.text.length);
      const slot = Math.min(230, box.width / row.length);
      return {
        ...position,
        x: box.width / 2 + (row.indexOf(position) - (row.length - 1) / 2) * slot,
        y: box.height / 2 + ((rows - 1) / 2 - position.text.length / 2) * pitch,
        width: (position.text.length || 5) * size * 0.5 + tall + 10,
      };
    }),
  );
  const edges = $derived(
    nodes.flatMap((node, source) =>
      node.moves.map((target) => ({
        source,
        target,
        ...route(node, nodes[target], nodes, tall, box.width),
      })),
    ),
  );
  const label = $derived(
    positions
      .map(({ text }, index) => `${text || 'empty'}: ${values[index] ?? 'no value yet'}`)
      .join('; '),
  );
</script>

<Pane {box} label="The positions of the game. {label}">
  <g class="others">
    {#each edges as { source, target, ...edge } (`${source} ${target}`)}
      {#if source !== focus}<Arrow {...edge} />{/if}
    {/each}
  </g>
  <g class="own">
    {#each edges as { source, target, ...edge } (`${source} ${target}`)}
      {#if source === focus}<g class={{ best: target === best }}>
          <Arrow {...edge} isStrong={best === undefined || target === best} />
        </g>{/if}
    {/each}
  </g>
  {#each nodes as { text, x, y, width }, index (index)}
    {const value = $derived(values.at(index))}
    <g
      class={[
        'middle',
        {
          focus: index === focus,
          read: nodes[focus]?.moves.includes(index),
          valued: value !== undefined,
        },
      ]}
      transform="translate({x} {y})"
    >
      <rect x={-width / 2} y={-tall / 2} {width} height={tall} rx={tall / 2} />
      <text class={{ string: text }} x={2 - tall / 2} font-size={size}>{text || 'empty'}</text>
      <circle cx={(width - tall) / 2} r={tall / 2} />
      {#key value}<text
          class="strong value appears"
          x={(width - tall) / 2}
          font-size={Math.max(13, size)}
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
    fill: var(--coin);
    stroke: var(--coin-edge);
  }
  .valued .value {
    fill: var(--card-ink);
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
