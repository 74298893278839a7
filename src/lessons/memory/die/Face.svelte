<!-- One face of a die, centred on the origin: with pips up to six faces, and else with its number. -->
<script lang="ts" module>
  export interface FaceLook {
    isMissing?: boolean;
    isLit?: boolean;
    tone?: 2 | 3;
  }
</script>

<script lang="ts">
  interface Props extends FaceLook {
    face: number;
    faces: number;
    size: number;
  }
  const { face, faces, size, isMissing, isLit, tone }: Props = $props();

  /** By face: its pips' places on a grid of three by three, row by row. */
  const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
</script>

<g data-face class={[tone && `tone-${tone}`, { missing: isMissing, lit: isLit }]}>
  <rect
    x={-size / 2}
    y={-size / 2}
    width={size}
    height={size}
    rx={size / 5}
    stroke-width={size > 24 ? (tone || isLit ? 2.5 : 1.25) : 1}
  />
  {#if faces <= 6}
    {#each PIPS[face] ?? [] as pip (pip)}
      <circle
        cx={((pip % 3) - 1) * size * 0.25}
        cy={(Math.floor(pip / 3) - 1) * size * 0.25}
        r={size * 0.085}
      />
    {/each}
  {:else}
    <text class="middle strong" font-size={Math.max(12, size * 0.45)}>{face}</text>
  {/if}
</g>

<style>
  g {
    fill: var(--dark-ink);
  }
  rect {
    fill: var(--bright);
    stroke: var(--tone, var(--edge));
    transition: fill var(--motion);
  }
  .lit rect {
    fill: var(--gold);
    stroke: var(--gold-edge);
  }
  .missing {
    fill: var(--tone, var(--muted));
  }
  .missing rect {
    fill: transparent;
    stroke-dasharray: 4 3;
  }
</style>
