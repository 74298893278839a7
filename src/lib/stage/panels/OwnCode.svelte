<!-- The reader's own program: numbered, and wrapped, as its lines were not written for this pane. -->
<script lang="ts" module>
  const LINE_HEIGHT = 16;
  /** About how many characters fit on a line of the pane. */
  const USUAL_WIDTH = 38;
  const PADDING = 12;
  /** A wrapped line hangs by its own indent, up to `MOST_INDENT`, plus `HANG`. Both are in characters. */
  const MOST_INDENT = 16;
  const HANG = 5;

  const textOf = ({ tokens }: Listing['lines'][number]) => tokens.map(([text]) => text).join('');

  /** Roughly the height that shows the whole program, in px. */
  export const ownCodeHeight = ({ lines }: Listing) =>
    sum(lines.map((line) => Math.ceil((textOf(line).length || 1) / USUAL_WIDTH))) * LINE_HEIGHT +
    PADDING;
</script>

<script lang="ts">
  import { sum } from '../../base/numbers';
  import type { Listing } from '../scene';
  import Tokens from './Tokens.svelte';

  const { listing, line = '' }: { listing: Listing; line?: string } = $props();

  const activeRow = $derived(listing.lines.findIndex(({ marks }) => marks.includes(line)));
  let hasBeenShown = false;

  /** Scrolls this pane alone, and only when the line is out of sight. */
  function showActive(pane: HTMLElement) {
    // Reading the listing runs this again for another program.
    void listing;
    const row = pane.children[activeRow];
    if (!(row instanceof HTMLElement)) return;
    const scroll = () => {
      const top = row.offsetTop - pane.scrollTop;
      const freeHeight = pane.clientHeight - row.offsetHeight;
      if (top < 0 || top > freeHeight) pane.scrollTop = row.offsetTop - Math.max(0, freeHeight / 2);
    };
    // A pane that is drawn for printing gets no animation frame, so the first scroll is made at
    // once.
    if (!hasBeenShown) scroll();
    hasBeenShown = true;
    const observer = new ResizeObserver(scroll);
    observer.observe(pane);
    return () => observer.disconnect();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<div
  class="lines"
  role="group"
  aria-label="Code of {listing.file}"
  translate="no"
  tabindex="0"
  style:line-height="{LINE_HEIGHT}px"
  {@attach showActive}
>
  {#each listing.lines as codeLine, row (row)}
    <code
      data-line={row + 1}
      aria-current={row === activeRow ? 'step' : undefined}
      style:--hang="{Math.min(MOST_INDENT, textOf(codeLine).search(/\S|$/)) + HANG}ch"
    >
      <Tokens tokens={codeLine.tokens} />
    </code>
  {/each}
</div>

<style>
  .lines {
    position: relative;
    height: 100%;
    padding-top: 4px;
    overflow: auto;
    background: var(--paper);
    contain: strict;
    scrollbar-width: thin;
  }
  code {
    display: block;
    padding: 0 4px 0 var(--hang);
    border-left: 3px solid var(--paper);
    font-size: 12px;
    letter-spacing: -0.3px;
    text-indent: calc(-1 * var(--hang));
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  code::before {
    display: inline-block;
    min-width: 2ch;
    margin-right: 1ch;
    color: var(--muted);
    text-align: right;
    text-indent: 0;
    content: attr(data-line);
  }
  [aria-current] {
    border-color: var(--ink);
    background: color-mix(in srgb, var(--gold) 22%, var(--surface));
  }
  @media (forced-colors: active) {
    code:not([aria-current]) {
      border-color: Canvas;
    }
  }
</style>
