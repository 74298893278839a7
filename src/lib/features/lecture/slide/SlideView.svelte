<!-- One slide: words alone, or a stage under a line or two of them. -->
<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import { WALL, WALL_BAR_HEIGHT } from '../../present/zoom';
  import Html from '../../../ui/Html.svelte';
  import type { RenderedSlide } from '../renderer';
  import { fitWords } from './fit-words';
  import { setWordsPosition } from './words-clicker';
  import './words.css';

  interface Props {
    slide: RenderedSlide;
    /** False where the strip above the wall has the title. */
    isTitled?: boolean;
    /**
     * Whether to show the whole slide at once: nothing is folded, and it grows where the wall would
     * scroll.
     */
    isWhole?: boolean;
    /** The element that scrolls if the words are too long. */
    pane?: HTMLElement;
    /** Called with whether the words are too long for the wall, even in the smallest type. */
    onfit?(isTooLong: boolean): void;
    /** The phrase that the clicks have reached, which is marked and kept in view. */
    phraseIndex?: number;
    onphrase?(keys: string): void;
    /** The stage, or whatever stands in for it. */
    children: Snippet;
  }
  let {
    slide,
    isTitled = true,
    isWhole = false,
    pane = $bindable(),
    onfit,
    phraseIndex = -1,
    onphrase,
    children,
  }: Props = $props();

  /** The largest share of the height that the words take on a slide with a stage. */
  const SHARE_OVER_A_STAGE = 0.35;
  /** A slide with no stage and fewer characters than this is centred, like a cover. */
  const LONGEST_COVER = 160;
  /** The largest type, in px. */
  const FONT_SIZES = { overStage: 16, alone: 22 };

  const hasStage = $derived(!!slide.stage);
  let isUpright = $state(false);
  /** An editorial has more words than fit over a stage, but an upright phone has no room beside one. */
  const isBeside = $derived(!!slide.stage?.clicks && !isUpright);
  const title = $derived(isTitled && slide.titleHtml ? `<h2>${slide.titleHtml}</h2>` : '');
  const html = $derived(title + slide.bodyHtml);
  const isCover = $derived(
    !hasStage &&
      slide.body.trim().length < LONGEST_COVER &&
      !/<(li|pre|table|blockquote|details)/.test(html),
  );
  let view: HTMLElement;
  let words = $state<HTMLElement>();
  let excessHeight = $state(0);

  function fit() {
    isUpright = !isWhole && view.clientHeight > view.clientWidth;
    const height = isWhole ? WALL.height - WALL_BAR_HEIGHT : view.clientHeight;
    const availableHeight = hasStage && !isBeside ? SHARE_OVER_A_STAGE * height : height;
    if (isWhole && pane) setWordsPosition(pane, { unfolded: Infinity, scrolled: 0 });
    const largest = hasStage ? FONT_SIZES.overStage : FONT_SIZES.alone;
    excessHeight = words ? fitWords(words, availableHeight, largest) : 0;
    onfit?.(excessHeight > 0);
  }
  $effect(() => {
    void [html, hasStage, words, isBeside];
    untrack(fit);
  });
  onMount(() => {
    const observer = new ResizeObserver(fit);
    if (!isWhole) observer.observe(view);
    const stops = [
      on(document.fonts, 'loadingdone', fit),
      on(view, 'load', fit, { capture: true }),
      () => observer.disconnect(),
    ];
    return () => stops.forEach((stop) => stop());
  });

  $effect(() => {
    const phrase = words?.querySelectorAll('[data-phrase]')[phraseIndex];
    phrase?.closest('details')?.setAttribute('open', '');
    phrase?.setAttribute('aria-current', 'true');
    if (phrase && pane) {
      const above = phrase.getBoundingClientRect().top - pane.getBoundingClientRect().top;
      const scale = pane.clientHeight / pane.getBoundingClientRect().height;
      pane.scrollTop += above * scale - pane.clientHeight / 2;
    }
    return () => phrase?.removeAttribute('aria-current');
  });

  function followPhrase(event: MouseEvent) {
    const link = event.target instanceof Element && event.target.closest('[data-phrase]');
    if (!link) return;
    event.preventDefault();
    onphrase?.(link.getAttribute('data-phrase') ?? '');
  }
</script>

<div
  class={[
    'slide-view',
    hasStage ? 'staged' : 'worded',
    { cover: isCover, whole: isWhole, beside: isBeside },
  ]}
  style:height={isWhole ? `${WALL.height + excessHeight}px` : undefined}
  style:--share={SHARE_OVER_A_STAGE}
  bind:this={view}
>
  {#if html}
    <!-- Clicks are captured, to come before the site's router. -->
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
    <div
      class="pane"
      tabindex={excessHeight > 0 && !isWhole ? 0 : undefined}
      onclickcapture={followPhrase}
      bind:this={pane}
    >
      <div class="slide-words" bind:this={words}><Html {html} /></div>
    </div>
  {/if}
  {#if hasStage}<div class="place">{@render children()}</div>{/if}
</div>

<style>
  .slide-view {
    display: flex;
    flex-direction: column;
    height: 100%;
    background: var(--surface);
    color: var(--ink);
    text-align: left;
  }
  .pane {
    overflow: hidden auto;
    scrollbar-width: thin;
  }
  .worded .pane {
    margin-block: auto;
  }
  .staged .pane {
    flex: none;
    max-height: calc(100% * var(--share) + 1px);
  }
  .whole .pane.pane {
    max-height: none;
    overflow: visible;
  }
  .slide-words {
    padding: 12px 7%;
    font: 22px/1.35 var(--serif);
  }
  .cover {
    text-align: center;
  }
  .staged .slide-words {
    padding: 3px 14px 0;
    font-size: 16px;
    --gap: 0.15em;
  }
  .staged .slide-words > :global(h2) {
    font-size: 1.06em;
  }
  .beside {
    flex-direction: row;
  }
  .beside.staged .pane {
    width: 34%;
    max-height: none;
  }
  .beside.staged .slide-words {
    padding: 8px 10px 8px 14px;
    --gap: 0.5em;
  }
  .place {
    flex: 1;
    min-width: 0;
    min-height: 0;
    overflow: clip;
    contain: size layout;
    /* Not in container units, which Firefox does not work out for a printer. */
    --stage-height: 100%;
  }
  .place :global(.stage) {
    height: 100%;
  }
</style>
