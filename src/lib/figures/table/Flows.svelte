<!-- The arrows between cells, each with its tag. -->
<script lang="ts">
  import { clamp } from '../../base/numbers';
  import Arrow from '../Arrow.svelte';
  import type { Point } from '../geometry';
  import { recycled } from '../recycled.svelte';
  import { centreOf, type Camera } from './camera';
  import type { Flow } from './look';

  interface Props {
    /** Each end is a cell's column and row. */
    flows: Flow<Point>[];
    camera: Camera;
    /** Half the size of a cell's box. */
    reach: { x: number; y: number };
    columns: number;
    /** The table is one row, with room under it for arcs. */
    isLine: boolean;
  }
  const { flows, camera, reach, columns, isLine }: Props = $props();

  /** Where an arrow leaves and arrives, in half cells, so that it keeps off the numbers. */
  function routeOf({ from, to, tone }: Flow<Point>) {
    const across = Math.sign(to.x - from.x);
    const down = Math.sign(to.y - from.y);
    // Two arrows from the same cell keep to different sides.
    const side = tone % 2 ? 0.72 : -0.72;
    if (across === 0 && down === 0)
      return { leaves: [-0.72, 0.95], arrives: [0.72, 0.95], bend: -0.2 };
    if (across === 0) return { leaves: [side, 0.9 * down], arrives: [side, -0.4 * down], bend: 0 };
    const length = Math.abs(to.x - from.x);
    if (isLine) {
      const depth = (12 + 16 * Math.sqrt(length)) / camera.cellHeight;
      return { leaves: [0, 1], arrives: [(-0.9 * across) / length, 1.12], bend: -depth * across };
    }
    // Longer arcs go lower, so that several into one cell can be told apart.
    const bend = -0.16 * across * clamp(length / 2, 1, 2.5);
    if (down === 0) return { leaves: [0.7 * across, 0.95], arrives: [-0.75 * across, 0.9], bend };
    // A long arrow runs between the rows.
    if (length > 1)
      return { leaves: [0.75 * across, down], arrives: [-0.75 * across, -down], bend: 0 };
    return {
      leaves: [0.75 * across, 0.95 * down],
      arrives: [-across, 0],
      bend: -0.12 * across * down,
    };
  }
  /** A range's arrow starts at its middle. */
  const arrowOf = ({ from, until = from, ...flow }: Flow<Point>): Flow<Point> => ({
    ...flow,
    from: until.y === from.y ? { x: (from.x + until.x) / 2, y: from.y } : until,
  });
  /** A bracket under each row that a range lies in. */
  function bracketOf(from: Point, until: Point): string {
    const rows = from.y === until.y ? [from.y] : [from.y, until.y];
    const sides = rows.map((y) => {
      const left = y === from.y ? from.x : 0;
      const right = y === until.y ? until.x : columns - 1;
      const start = centreOf(camera, { x: left, y });
      const end = centreOf(camera, { x: right, y });
      return `M${start.x - reach.x} ${start.y + reach.y - 6}v8H${end.x + reach.x}v-8`;
    });
    return sides.join('');
  }
  const nameOf = ({ from, to, tone, tag }: Flow<Point>) =>
    [from.x, from.y, to.x, to.y, tone, tag].join();
  /** A term may read one cell twice, and such arrows are drawn once. */
  const arrows = $derived(new Map(flows.map((flow) => [nameOf(flow), flow])));
  const slotOf = recycled(() => [...arrows.keys()]);
  const hasTags = $derived(reach.y > 13);
  const isRoomy = $derived(reach.x > 28 && reach.y > 19);

  function drawnArrow(name: string, flow: Flow<Point>) {
    const arrow = arrowOf(flow);
    const { leaves, arrives, bend } = routeOf(arrow);
    const source = centreOf(camera, arrow.from);
    const target = centreOf(camera, arrow.to);
    return {
      slot: slotOf(name),
      flow,
      start: { x: source.x + leaves[0] * reach.x, y: source.y + leaves[1] * reach.y },
      end: { x: target.x + arrives[0] * reach.x, y: target.y + arrives[1] * reach.y },
      bend: bend * camera.cellHeight,
      tag: isRoomy ? flow.tag : flow.tag?.replace(/\D/g, ''),
    };
  }
  const drawnArrows = $derived([...arrows].map(([name, flow]) => drawnArrow(name, flow)));
</script>

{#each drawnArrows as { flow, start, end, bend, tag, slot } (slot)}
  <g class="tone-{flow.tone}" aria-hidden="true" pointer-events="none">
    {#if flow.until}<path class="bracket" d={bracketOf(flow.from, flow.until)} />{/if}
    <Arrow from={start} to={end} {bend} isStrong={flow.isStrong} isDotted={flow.isDotted} />
    {#if hasTags && flow.tag}
      <g class="appears" transform="translate({start.x} {start.y})">
        <circle class="toned" r={isRoomy ? 10.5 : 7} />
        <text class="middle strong">{tag}</text>
      </g>
    {/if}
  </g>
{/each}

<style>
  .bracket {
    fill: none;
    stroke: var(--tone);
    stroke-width: 2.5;
  }
  text {
    fill: var(--surface);
    font-size: 12px;
  }
</style>
