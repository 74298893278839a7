<!-- A plotted line, named at its end. -->
<script lang="ts">
  import { line } from 'd3-shape';

  interface Props {
    /** The points are in px. */
    points: [number, number][];
    name?: string;
    /** The y of the name, for when the end of the line would put it too near another name. */
    nameAt?: number;
    colour?: string;
    isDashed?: boolean;
    hasDots?: boolean;
  }
  const { points, name, nameAt, colour = 'var(--accent)', isDashed, hasDots }: Props = $props();

  const end = $derived(points.at(-1));
</script>

<g style:color={colour}>
  <path class={{ dashed: isDashed }} d={line()(points)} />
  {#each hasDots ? points : [] as [cx, cy], index (index)}<circle
      class="appears"
      {cx}
      {cy}
      r="3.5"
    />{/each}
  {#if name && end}<text class="halo strong" x={end[0] + 7} y={nameAt ?? end[1]}>{name}</text>{/if}
</g>

<style>
  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 2.5;
    stroke-linejoin: round;
  }
  .dashed {
    stroke-dasharray: 6 4;
    stroke-width: 1.5;
  }
  circle,
  text {
    fill: currentColor;
    font-size: 13px;
  }
</style>
