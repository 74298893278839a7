<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import Html from '../../ui/Html.svelte';
  import { debounced, SPOKEN_REST_MS } from './debounced.svelte';
  import { canTypeset, loadKatex, typeset } from './typeset.svelte';

  interface Props {
    lines: string[];
    /** Whether the type shrinks until all of it shows, as on the wall, where no one scrolls. */
    shrinksToFit?: boolean;
  }
  const { lines, shrinksToFit = false }: Props = $props();

  /** The smallest font size, in px. KaTeX sets its letters a fifth larger. */
  const SMALLEST_SIZE = 10;
  const SHRINK_STEP = 0.5;
  /** A formula with fewer lines than this, all shorter than this, is set in larger type. */
  const BRIEF = { lines: 3, characters: 75 };

  /** The lines as one string, so that a step with the same formula causes no update. */
  const latest = $derived(JSON.stringify(lines));
  const linesOf = (formula: string): string[] => JSON.parse(formula);

  /** The figure is painted first, and the old formula stands until the new one replaces it. */
  const visibleFormula = debounced(() => latest, 40);
  /** MathML is for screen readers, who need only the step that is stopped at. */
  const spokenFormula = debounced(() => latest, SPOKEN_REST_MS);
  const isBehind = $derived(visibleFormula.current !== latest);
  /** While the steps rush by, as in a drag, the old formula is faded until they stop. */
  const hasLongBeenBehind = debounced(() => isBehind, 200);

  let hasLoadFailed = $state(false);
  onMount(() => {
    loadKatex().catch(() => (hasLoadFailed = true));
  });

  /**
   * Until KaTeX has loaded, only the first formula can be shown, as the page may be prerendered
   * with it.
   */
  const firstFormula = untrack(() => latest);
  const canShow = $derived(canTypeset() || (latest === firstFormula && !hasLoadFailed));
  const shownLines = $derived(canShow ? linesOf(visibleFormula.current) : []);
  const isBrief = $derived(
    shownLines.length < BRIEF.lines && shownLines.every(({ length }) => length < BRIEF.characters),
  );
  /** Stands for markup that is not typeset yet. Hydration keeps the prerendered markup instead. */
  const PENDING = '<span></span>';

  /** A host's policy may forbid style attributes in markup, but not styles that a script sets. */
  function markupOf(line: string) {
    const markup = typeset(line, 'html') ?? PENDING;
    return import.meta.env.SSR ? markup : markup.replaceAll(' style="', ' data-style="');
  }
  const applyStyles = (markup: string) => (row: HTMLElement) => {
    // Reading the markup runs this again whenever it changes.
    void markup;
    for (const part of row.querySelectorAll<HTMLElement>('[data-style]')) {
      part.style.cssText = part.dataset.style ?? '';
    }
  };

  function shrink(pane: HTMLElement) {
    // Reading the lines runs this again whenever they change.
    void shownLines;
    const fit = () => {
      pane.style.fontSize = '';
      const overflows = () =>
        pane.scrollHeight > pane.clientHeight || pane.scrollWidth > pane.clientWidth;
      let size = parseFloat(getComputedStyle(pane).fontSize);
      while (size > SMALLEST_SIZE && overflows()) {
        size -= SHRINK_STEP;
        pane.style.fontSize = `${size}px`;
      }
    };
    // The first fit waits until the lines have been given their styles.
    queueMicrotask(fit);
    const observer = new ResizeObserver(fit);
    observer.observe(pane, { box: 'border-box' });
    return () => observer.disconnect();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<div
  class={['formula', { brief: isBrief, outdated: isBehind && hasLongBeenBehind.current }]}
  role="group"
  aria-label="Formula"
  aria-busy={canTypeset() ? isBehind : !hasLoadFailed}
  translate="no"
  tabindex="0"
  {@attach shrinksToFit && shrink}
>
  {#each shownLines as line, index (index)}
    {const markup = $derived(markupOf(line))}
    <div {@attach applyStyles(markup)}><Html html={markup} /></div>
  {:else}
    {#if hasLoadFailed}<p translate="yes">
        The formula could not be fetched. Reload to see it.
      </p>{/if}
  {/each}
  <div class="visually-hidden">
    {#each canShow ? linesOf(spokenFormula.current) : [] as line, index (index)}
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
  .outdated {
    opacity: 0.15;
  }
  .brief {
    font-size: 17px;
  }
</style>
