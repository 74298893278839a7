<!-- The arrows between cells, each with its tag. -->
<script lang="ts">
  import Arrow from '../Arrow.svelte';
  import type { Point } from '../geometry';
  import { recycled } from '../recycled.svelte';
  import { centreOf, type Camera } from './camera';
  import type { Flow } from './look';

  interface Props {
    /** Between columns and rows. */
    flows: Flow<Point>[];
    camera: Camera;
    /** Half the size of a cell's box. */
    reach: { x: number; y: number };
  }
  const { flows, camera, reach }: Props = $props();

  /** Where an arrow leaves and arrives, in half cells, so that it keeps off the numbers. */
  function routeOf({ from, to, tone }: Flow<Point>) {
    const [across, down] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
    // Two arrows from the same cell keep to different sides.
    const side = tone % 2 ? 0.72 : -0.72;
    if (across === 0 && down === 0)
      return { leaves: [-0.72, 0.95], arrives: [0.72, 0.95], bend: -0.2 };
    if (across === 0) return { leaves: [side, 0.9 * down], arrives: [side, -0.4 * down], bend: 0 };
    if (down === 0)
      return { leaves: [0.7 * across, 0.95], arrives: [-0.75 * across, 0.9], bend: -0.16 * across };
    // A long arrow runs between the rows.
    if (Math.abs(to.x - from.x) > 1)
      return { leaves: [0.75 * across, down], arrives: [-0.75 * across, -down], bend: 0 };
    return {
      leaves: [0.75 * across, 0.95 * down],
      arrives: [-across, 0],
      bend: -0.12 * across * down,
    };
  }
  const nameOf = ({ from, to, tone, tag }: Flow<Point>) =>
    [from.x, from.y, to.x, to.y, tone, tag].join();
  /** A term may read one cell twice. */
  const arrows = $derived(new Map(flows.map((flow) => [nameOf(flow), flow])));
  const slotOf = recycled(() => [...arrows.keys()]);
  const hasTags = $derived(reach.y > 13);
  const isRoomy = $derived(reach.x > 34 && reach.y > 19);
</script>

{#each arrows as [name, flow] (slotOf(name))}
  {const { from, to, tone, tag, isStrong } = $derived(flow)}
  {const { leaves, arrives, bend } = $derived(routeOf(flow))}
  {const [source, target] = $derived([centreOf(camera, from), centreOf(camera, to)])}
  {const start = $derived({ x: source.x + leaves[0] * reach.x, y: source.y + leaves[1] * reach.y })}
  {const end = $derived({ x: target.x + arrives[0] * reach.x, y: target.y + arrives[1] * reach.y })}
  <g class="tone-{tone}" aria-hidden="true" pointer-events="none">
    <Arrow from={start} to={end} bend={bend * camera.cellHeight} {isStrong} />
    {#if hasTags && tag}
      <g class="appears" transform="translate({start.x} {start.y})">
        <circle class="toned" r={isRoomy ? 10.5 : 7} />
        <text class="middle strong">{isRoomy ? tag : tag.replace(/\D/g, '')}</text>
      </g>
    {/if}
  </g>
{/each}

<style>
  text {
    fill: var(--surface);
    font-size: 12px;
  }
</style>
