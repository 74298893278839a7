<!-- Small still drawings in the text, side by side where they fit. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { boxOf, type Box } from './geometry';

  interface Props {
    captions: string[];
    height: number;
    plate: Snippet<[index: number, box: Box]>;
  }
  const { captions, height, plate }: Props = $props();

  /** As wide as the text on the narrowest phone. */
  const WIDTH = 296;
</script>

<div class="plates">
  {#each captions as caption, index (caption)}
    <figure style:width="{WIDTH}px">
      <div style:height="{height}px" inert>{@render plate(index, boxOf(WIDTH, height))}</div>
      <figcaption>{caption}</figcaption>
    </figure>
  {/each}
</div>

<style>
  .plates {
    display: flex;
    flex-wrap: wrap;
    gap: 12px 40px;
    justify-content: center;
    margin-bottom: 24px;
  }
  figure {
    margin: 0;
    color: var(--muted);
    text-align: center;
  }
  figure > div {
    position: relative;
  }
</style>
