<script lang="ts">
  import katex from 'katex';
  import Html from '../ui/Html.svelte';
  import { mathOptions } from './math-options.js';

  const { lines }: { lines: string[] } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<div
  class={['formula', { brief: lines.length < 3 && lines.every(({ length }) => length < 75) }]}
  role="group"
  aria-label="Formula"
  tabindex="0"
>
  {#each lines as line, index (index)}
    <div><Html html={katex.renderToString(line, mathOptions())} /></div>
  {/each}
</div>

<style>
  .formula {
    position: relative;
    display: grid;
    gap: 3px;
    align-content: safe center;
    height: 100%;
    padding: 4px 14px;
    overflow: auto;
    contain: strict;
    font-size: var(--formula-size, 14.5px);
    scrollbar-width: thin;
  }
  .brief {
    font-size: 17px;
  }
</style>
