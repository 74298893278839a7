<script lang="ts">
  import katex from 'katex';
  import { untrack } from 'svelte';
  import Html from '../ui/Html.svelte';
  import { mathOptions } from './math-options';

  const { lines }: { lines: string[] } = $props();

  /** MathML is for screen readers, who need only the step that is stopped at. It follows shortly. */
  const REST_MS = 120;
  let spoken = $state.raw(untrack(() => lines));
  $effect(() => {
    const shown = lines;
    const timer = setTimeout(() => (spoken = shown), REST_MS);
    return () => clearTimeout(timer);
  });

  const render = (line: string, output: 'html' | 'mathml') =>
    katex.renderToString(line, { ...mathOptions(), output });

  /** A host's policy may forbid style attributes in markup, but not styles that a script sets. */
  const isLive = typeof document !== 'undefined';
  const markupOf = (line: string) =>
    isLive ? render(line, 'html').replaceAll(' style="', ' data-style="') : render(line, 'html');
  const styling = (line: string) => (row: HTMLElement) => {
    void line;
    for (const part of row.querySelectorAll<HTMLElement>('[data-style]')) {
      part.style.cssText = part.dataset.style ?? '';
    }
  };
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<div
  class={['formula', { brief: lines.length < 3 && lines.every(({ length }) => length < 75) }]}
  role="group"
  aria-label="Formula"
  translate="no"
  tabindex="0"
>
  {#each lines as line, index (index)}
    <div {@attach styling(line)}><Html html={markupOf(line)} /></div>
  {/each}
  <div class="visually-hidden">
    {#each spoken as line, index (index)}<Html html={render(line, 'mathml')} />{/each}
  </div>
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

  /* Lines that wrap would let their fractions touch. */
  .formula :global(.base) {
    margin-block: 2px;
  }
  .brief {
    font-size: 17px;
  }
</style>
