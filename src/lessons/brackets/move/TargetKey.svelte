<!-- Says what the tree's two marks mean: the tag on a node, and the box around a level. -->
<script lang="ts">
  import { clamp, grouped } from '$lib/base/numbers';
  import type { Box } from '$lib/figures/geometry';
  import Pane from '$lib/figures/Pane.svelte';
  import LevelOutline from './LevelOutline.svelte';

  const { box, target }: { box: Box; target?: number } = $props();

  const size = $derived(clamp(box.width / 30, 12, 15));
  const TAG = 'must become';
  const levelText = $derived(target === undefined ? '' : `level must come to ${grouped(target)}`);
  const left = $derived(Math.max(2, box.width / 2 - 12.5 * size));
  const middle = $derived(box.height / 2);
</script>

<Pane {box} label="A tag shows what a value must become. {levelText && `The boxed ${levelText}.`}">
  <g transform="translate({left} {middle})" font-size={size}>
    <rect class="tag" y="-8" width="24" height="16" rx="8" />
    <text class="arrow middle strong" x="12" font-size="12">→</text>
    <text class="tone-4 toned strong" x="29">{TAG}</text>
    {#if levelText}
      <g transform="translate({36 + 7 * size})">
        <LevelOutline y="-8" width="24" height="16" rx="4" />
        <text class="tone-3 toned strong" x="29">{levelText}</text>
      </g>
    {/if}
  </g>
</Pane>

<style>
  .tag {
    fill: var(--tone-4);
  }
  .arrow {
    fill: var(--surface);
  }
</style>
