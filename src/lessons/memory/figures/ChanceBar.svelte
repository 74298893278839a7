<!-- Probabilities laid end to end along a bar of length 1. -->
<script lang="ts">
  import type { Term } from '../model/solve-table';

  interface Props {
    terms: Pick<Term, 'branch' | 'chance'>[];
    /** The length of probability 1, in px. */
    width: number;
    height: number;
  }
  const { terms, width, height }: Props = $props();

  const slices = $derived(
    terms
      .map(({ branch, chance }, index) => ({
        branch,
        x: width * terms.slice(0, index).reduce((sum, term) => sum + term.chance.value, 0),
        length: width * chance.value,
      }))
      .filter(({ length }) => length > 0),
  );
</script>

<rect class="trough" {width} {height} />
{#each slices as { branch, x, length } (branch)}
  {const within = $derived(Math.min(length, width - x))}
  <g class="tone-{branch}" transform="translate({x})">
    <rect class="toned slice" width={Math.max(length, 2)} {height} />
    {#if within > 11}
      <text class="middle strong appears" x={within / 2} y={height / 2}>
        {within > 24 ? 'P' : ''}{branch}
      </text>
    {/if}
  </g>
{/each}
<rect class="whole" {width} {height} />

<style>
  .trough {
    fill: var(--wash);
  }
  .slice {
    stroke: var(--surface);
    animation: grow var(--motion) var(--ease);
  }
  .whole {
    fill: none;
    stroke: var(--ink);
  }
  text {
    fill: var(--surface);
    font-size: 13px;
  }
</style>
