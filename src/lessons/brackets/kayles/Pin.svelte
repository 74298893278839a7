<!-- A bowling pin that stands on the origin. -->
<script lang="ts" module>
  /** Its height, as a multiple of its width. */
  export const PIN_RATIO = 3;
</script>

<script lang="ts">
  const { width, look }: { width: number; look?: 'doomed' | 'fallen' } = $props();

  const OUTLINE =
    'M-.25 0C-.6 -.7 -.6 -1.25 -.32 -1.75C-.17 -2.05 -.16 -2.25 -.26 -2.55C-.4 -3.15 .4 -3.15 .26 -2.55C.16 -2.25 .17 -2.05 .32 -1.75C.6 -1.25 .6 -.7 .25 0z';
  const COLLAR = 'M-.19 -2.25h.38l.04 .26h-.46z';
  const scaled = (path: string) =>
    path.replace(/\d*\.?\d+/g, (number) => (Number(number) * width).toFixed(1));
</script>

<g class={look}>
  <path class="body" d={scaled(OUTLINE)} stroke-width={width > 12 ? 1.5 : 1} />
  {#if look !== 'fallen'}<path class="collar" d={scaled(COLLAR)} />{/if}
</g>

<style>
  .body {
    fill: var(--bright);
    stroke: var(--dark-ink);
    transition: fill var(--motion);
  }
  .collar {
    fill: #b3261e;
  }
  .doomed .body {
    fill: var(--gold);
  }
  .fallen .body {
    fill: transparent;
    stroke: var(--edge);
    stroke-dasharray: 3 3;
  }
</style>
