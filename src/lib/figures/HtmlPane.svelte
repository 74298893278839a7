<!-- A place in a figure for HTML: buttons, fields or wrapping text. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Box } from './geometry';

  const { box, children }: { box: Box; children: Snippet } = $props();
</script>

<div
  style:left="{box.x}px"
  style:top="{box.y}px"
  style:width="{box.width}px"
  style:height="{box.height}px"
>
  {@render children()}
</div>

<style>
  div {
    position: absolute;
    display: flex;
    flex-wrap: wrap;
    gap: 2px 6px;
    place-content: center;
    align-items: center;
  }
</style>
