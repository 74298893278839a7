<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import Html from '../../ui/Html.svelte';
  import { trailing } from './trailing.svelte';
  import { canTypeset, loadKatex, typeset } from './typeset.svelte';

  interface Props {
    lines: string[];
    /** On the wall no one scrolls it. */
    shrinksToFit?: boolean;
  }
  const { lines, shrinksToFit = false }: Props = $props();

  /** In px. KaTeX sets its letters a fifth larger. */
  const SMALLEST_SIZE = 10;

  /** As one string, so that steps with the same formula leave it alone. */
  const wanted = $derived(JSON.stringify(lines));
  const linesOf = (formula: string): string[] => JSON.parse(formula);

  /** The figure is painted first, and the old formula stands until the new one replaces it. */
  const seen = trailing(() => wanted, { restMs: 40, everyMs: 250 });
  /** MathML is for screen readers, who need only the step that is stopped at. */
  const spoken = trailing(() => wanted, { restMs: 120 });

  let isLost = $state(false);
  onMount(() => void loadKatex().catch(() => (isLost = true)));

  /** Until KaTeX comes, there is only the formula that the page may have been prerendered with. */
  const opening = untrack(() => wanted);
  const isOnHand = $derived(canTypeset() || (wanted === opening && !isLost));
  const shown = $derived(isOnHand ? linesOf(seen.current) : []);
  /** Hydration keeps the prerendered markup in the place of this. */
  const PENDING = '<span></span>';

  /** A host's policy may forbid style attributes in markup, but not styles that a script sets. */
  function markupOf(line: string) {
    const markup = typeset(line, 'html') ?? PENDING;
    return import.meta.env.SSR ? markup : markup.replaceAll(' style="', ' data-style="');
  }
  const styling = (markup: string) => (row: HTMLElement) => {
    void markup;
    for (const part of row.querySelectorAll<HTMLElement>('[data-style]')) {
      part.style.cssText = part.dataset.style ?? '';
    }
  };

  function shrink(pane: HTMLElement) {
    void shown;
    const fit = () => {
      pane.style.fontSize = '';
      const overflows = () =>
        pane.scrollHeight > pane.clientHeight || pane.scrollWidth > pane.clientWidth;
      let size = parseFloat(getComputedStyle(pane).fontSize);
      while (size > SMALLEST_SIZE && overflows()) {
        size -= 0.5;
        pane.style.fontSize = `${size}px`;
      }
    };
    // After its lines have been given their styles.
    queueMicrotask(fit);
    const observer = new ResizeObserver(fit);
    observer.observe(pane, { box: 'border-box' });
    return () => observer.disconnect();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<div
  class={['formula', { brief: shown.length < 3 && shown.every(({ length }) => length < 75) }]}
  role="group"
  aria-label="Formula"
  aria-busy={canTypeset() ? seen.current !== wanted : !isLost}
  translate="no"
  tabindex="0"
  {@attach shrinksToFit && shrink}
>
  {#each shown as line, index (index)}
    {const markup = $derived(markupOf(line))}
    <div {@attach styling(markup)}><Html html={markup} /></div>
  {:else}
    {#if isLost}<p translate="yes">The formula could not be fetched. Reload to see it.</p>{/if}
  {/each}
  <div class="visually-hidden">
    {#each isOnHand ? linesOf(spoken.current) : [] as line, index (index)}
      <Html html={typeset(line, 'mathml') ?? PENDING} />
    {/each}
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
  .formula :global(.katex-base) {
    margin-block: 2px;
  }
  .brief {
    font-size: 17px;
  }
</style>
