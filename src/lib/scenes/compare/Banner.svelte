<!-- The verdict above the figure, with the failing input and the two answers. -->
<script lang="ts">
  import { verdictOf } from '../../check/verdict';
  import type { CompareTrace } from '../../compare/steps';
  import { headlineOf } from '../../compare/words';
  import type { Box } from '../../figures/geometry';
  import { shortened } from '../../base/text';

  interface Props {
    box: Box;
    trace: CompareTrace;
    /** How many lines each text has room for. */
    lines: number;
    onsize(size: 'smallest' | 'larger'): void;
  }
  const { box, trace, lines, onsize }: Props = $props();

  const LONGEST_SHOWN = 5000;

  const { report, shown, hasLarger, isLarger } = $derived(trace);
  const texts = $derived([
    { label: isLarger ? 'A larger input' : 'Input', text: shown?.input, class: 'input' },
    { label: 'Right', text: shown?.expected, class: 'right' },
    { label: 'Yours', text: shown?.got, class: 'mine' },
  ]);

  /** A few lines too many are run together, so that all of them are in view. */
  function fitted(text: string): string {
    const own = shortened(text, LONGEST_SHOWN).trimEnd().split('\n');
    return own.join(own.length > lines && lines < 5 ? ' ⏎ ' : '\n');
  }
  /** The page's keys must not step the player while this is scrolled. */
  const focusableIfScrolled = (text?: string) => (element: HTMLElement) => {
    void [text, box.width];
    element.tabIndex = element.scrollHeight > element.clientHeight + 1 ? 0 : -1;
  };
</script>

<div class="banner" style:height="{box.height}px" style:--lines={lines}>
  <div class="verdict">
    <strong role="status" data-verdict={verdictOf(report)}>✕ {headlineOf(report)}</strong>
    {#if hasLarger}
      <button class="button small" onclick={() => onsize(isLarger ? 'smallest' : 'larger')}>
        {isLarger ? 'Smallest input' : 'See it spread'}
      </button>
    {/if}
  </div>
  {#each texts as { label, text, class: part } (part)}
    <div class={['text', part]}>
      <span>{label}</span>
      {#if text?.trim()}
        <pre translate="no" data-part={part} {@attach focusableIfScrolled(text)}>{fitted(
            text,
          )}</pre>
      {:else}
        <i>{text === undefined ? 'not known' : 'nothing'}</i>
      {/if}
    </div>
  {/each}
</div>

<style>
  .banner {
    position: absolute;
    inset: 0 0 auto;
    display: flex;
    gap: 4px 14px;
    padding: 4px 10px;
    border-left: 4px solid var(--bad);
    border-radius: 4px 8px 8px 4px;
    background: var(--bad-wash);
  }
  .verdict {
    display: grid;
    flex: none;
    gap: 2px;
    place-content: space-between start;
    justify-items: start;
    margin-right: 4px;
  }
  strong {
    font-size: 16px;
    line-height: 20px;
  }
  .text {
    min-width: 36px;
    max-width: 26%;
  }
  .input {
    flex: 1;
    max-width: none;
  }
  span,
  i {
    display: block;
    color: var(--muted);
    font-size: 13px;
    line-height: 18px;
  }
  pre {
    max-height: calc(var(--lines) * 16px);
    margin: 0;
    overflow: hidden auto;
    font: 13px / 16px var(--mono);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
    scrollbar-width: thin;
  }
  .right pre,
  .mine pre {
    font-weight: 600;
  }
  .mine pre {
    color: var(--bad);
  }
  @container figure (width < 560px) {
    .banner {
      gap: 8px;
      padding-inline: 6px;
    }
    .verdict {
      margin: 0;
    }
    strong {
      font-size: 14px;
    }
    .verdict .button {
      padding-inline: 6px;
      font-size: 13px;
    }
    pre {
      font-size: 12px;
    }
  }
</style>
