<!-- A slide at the wall's size, scaled to the width that it is given. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { WALL } from '../../present/zoom';

  const { children }: { children: Snippet } = $props();

  let width = $state(0);
  let height = $state(WALL.height);
  const scale = $derived(width / WALL.width);
</script>

<div class="thumbnail" inert style:height="{height * scale}px" bind:clientWidth={width}>
  <div style:width="{WALL.width}px" style:scale bind:offsetHeight={height}>
    {@render children()}
  </div>
</div>

<style>
  .thumbnail {
    overflow: clip;
    border-radius: 8px;
    contain: strict;
    --motion: 0s;
  }
  .thumbnail::after {
    position: absolute;
    inset: 0;
    border: 1px solid var(--line);
    border-radius: inherit;
    content: '';
  }
  .thumbnail > div {
    transform-origin: 0 0;
  }
</style>
