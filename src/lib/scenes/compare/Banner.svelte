<!-- The verdict above the figure, with the failing input and the two answers. -->
<script lang="ts">
  import { verdictOf } from '../../check/verdict';
  import type { CompareTrace } from '../../compare/steps';
  import { headlineOf } from '../../compare/words';
  import { isNarrow, type Box } from '../../figures/geometry';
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
  /** In a low banner, lines are run together where they would not all be in view. */
  const isRoomy = $derived(lines > 3);
  const isStacked = $derived(isNarrow(box.width) && !isRoomy);
  const answerLines = $derived(isStacked ? 1 : lines);
  const texts = $derived([
    { label: isLarger ? 'A larger input' : 'Input', text: shown?.input, class: 'input' },
    { label: 'Yours', text: shown?.got, class: 'mine' },
    { label: 'Right', text: shown?.expected, class: 'right' },
  ]);

  const linesOf = (text: string) => shortened(text, LONGEST_SHOWN).trimEnd().split('\n');

  /** A press selects a whole text, and it is copied as it is, with its own line ends. */
  function copy(event: ClipboardEvent, text: string) {
    event.preventDefault();
    event.clipboardData?.setData('text/plain', text);
  }
  const focusableIfScrolled = (text: string) => (element: HTMLElement) => {
    void [text, box.width];
    element.tabIndex = element.scrollHeight > element.clientHeight + 1 ? 0 : -1;
  };
</script>

<div
  class={['banner', { stacked: isStacked, roomy: isRoomy }]}
  style:top="{box.y}px"
  style:height="{box.height}px"
  style:--lines={lines}
>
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
      <b>{label}</b>
      {#if text?.trim()}
        {const own = $derived(linesOf(text))}
        <samp
          class={{ 'run-on': !isRoomy && own.length > (part === 'input' ? lines : answerLines) }}
          translate="no"
          data-part={part}
          oncopy={(event) => copy(event, text)}
          {@attach focusableIfScrolled(text)}
        >
          {#each own as line, row (row)}<span>{line}</span>{/each}
        </samp>
      {:else}
        <i>{text === undefined ? 'not known' : 'nothing'}</i>
      {/if}
    </div>
  {/each}
</div>

<style>
  .banner {
    position: absolute;
    inset-inline: 0;
    display: grid;
    grid-template: 'verdict input mine right' / auto minmax(0, 1fr) fit-content(24%) fit-content(
        24%
      );
    gap: 0 16px;
    padding: 4px 10px;
    border-left: 4px solid var(--bad);
    border-radius: 4px 8px 8px 4px;
    background: var(--bad-wash);
  }
  .verdict {
    display: grid;
    grid-area: verdict;
    gap: 2px;
    place-content: space-between start;
    justify-items: start;
  }
  strong {
    font-size: 16px;
    line-height: 20px;
  }
  .text {
    min-width: 36px;
  }
  .input {
    grid-area: input;
  }
  .right {
    grid-area: right;
  }
  .mine {
    grid-area: mine;
    color: var(--bad);
  }
  b,
  i {
    display: block;
    color: var(--muted);
    font-size: 13px;
    font-weight: 400;
    line-height: 18px;
  }
  samp {
    display: block;
    max-height: calc(var(--lines) * 16px);
    overflow: hidden auto;
    font: 13px / 16px var(--mono);
    overflow-wrap: anywhere;
    user-select: all;
    scrollbar-width: thin;
  }
  :is(.right, .mine) samp {
    font-weight: 600;
  }
  span {
    display: block;
    min-height: 1lh;
  }
  .run-on span {
    display: inline-block;
    vertical-align: top;
  }
  .run-on span:not(:last-child)::after {
    content: '⏎';
    margin: 0 0.7ch;
    color: var(--muted);
  }
  /* With no figure under it, it is the figure. */
  .roomy {
    grid-template: 'verdict verdict verdict' auto 'input mine right' 1fr / 2fr 1fr 1fr;
    gap: 8px 16px;
    padding: 10px 14px;
  }
  .roomy strong {
    font: 600 24px / 28px var(--serif);
  }
  .roomy samp {
    max-height: calc(var(--lines) * 16px - 48px);
    font-size: 16px;
    line-height: 22px;
  }
  .stacked {
    grid-template:
      'verdict input mine' 1fr 'verdict input right' 1fr / auto minmax(0, 1fr)
      fit-content(36%);
    gap: 0 8px;
    padding-inline: 6px;
  }
  .stacked strong {
    font-size: 14px;
  }
  .stacked .button {
    padding-inline: 6px;
    font-size: 13px;
  }
  .stacked :is(.right, .mine) {
    display: flex;
    gap: 4px;
    align-items: center;
    justify-content: space-between;
    --lines: 1;
  }
  .stacked samp {
    font-size: 12px;
  }
</style>
