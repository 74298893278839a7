<!-- The arrows between cells, each tagged with its branch. -->
<script lang="ts">
  import Arrow from '$lib/figures/Arrow.svelte';
  import { recycled } from '$lib/figures/recycled.svelte';
  import { keyOf } from '../model/recurrence';
  import { centreOf, type Camera } from './camera';
  import type { Flow } from './look';

  interface Props {
    flows: Flow[];
    camera: Camera;
    /** Half the size of a cell's box. */
    reach: { x: number; y: number };
  }
  const { flows, camera, reach }: Props = $props();

  /** Where each branch leaves and arrives, in half cells, so that arrows keep off the numbers. */
  const ROUTES = {
    1: { leaves: [0.75, 0.95], arrives: [-1, 0], bend: -0.12 },
    2: { leaves: [-0.72, 0.9], arrives: [-0.72, -0.4], bend: 0 },
    3: { leaves: [0.72, 0.9], arrives: [0.72, -0.4], bend: 0 },
    4: { leaves: [-0.7, 0.95], arrives: [0.75, 0.9], bend: 0.16 },
  };
  const nameOf = ({ to, branch }: Flow) => `${keyOf(to)} ${branch}`;
  const slotOf = recycled(() => flows.map(nameOf));
  const hasTags = $derived(reach.y > 13);
  const isRoomy = $derived(reach.x > 34 && reach.y > 19);
</script>

{#each flows as flow (slotOf(nameOf(flow)))}
  {const { from, to, branch, isStrong } = $derived(flow)}
  {const { leaves, arrives, bend } = $derived(ROUTES[branch])}
  {const [source, target] = $derived([centreOf(camera, from), centreOf(camera, to)])}
  {const start = $derived({ x: source.x + leaves[0] * reach.x, y: source.y + leaves[1] * reach.y })}
  {const end = $derived({ x: target.x + arrives[0] * reach.x, y: target.y + arrives[1] * reach.y })}
  <g class="tone-{branch}" aria-hidden="true" pointer-events="none">
    <Arrow from={start} to={end} bend={bend * camera.cellHeight} {isStrong} />
    {#if hasTags}
      <g class="appears" transform="translate({start.x} {start.y})">
        <circle class="toned" r={isRoomy ? 10.5 : 7} />
        <text class="middle strong">{isRoomy ? 'P' : ''}{branch}</text>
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
