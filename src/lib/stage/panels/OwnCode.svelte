<!-- The reader's own program: numbered, and wrapped, as its lines were not written for this pane. -->
<script lang="ts" module>
  const LINE_HEIGHT = 16;
  const USUAL_WIDTH = 38;

  const textOf = ({ tokens }: Listing['lines'][number]) => tokens.map(([text]) => text).join('');

  /** About the room that shows it whole, in px. */
  export const ownHeight = ({ lines }: Listing) =>
    sum(lines.map((line) => Math.ceil((textOf(line).length || 1) / USUAL_WIDTH))) * LINE_HEIGHT +
    12;
</script>

<script lang="ts">
  import { sum } from '../../base/numbers';
  import type { Listing } from '../scene';
  import Tokens from './Tokens.svelte';

  const { listing, line = '' }: { listing: Listing; line?: string } = $props();

  const active = $derived(listing.lines.findIndex(({ marks }) => marks.includes(line)));
  let hasBeenShown = false;

  /** Scrolls this pane alone, and only when the line is out of sight. */
  function showActive(pane: HTMLElement) {
    const row = (void listing, pane.children[active]);
    if (!(row instanceof HTMLElement)) return;
    const scroll = () => {
      const top = row.offsetTop - pane.scrollTop;
      const spare = pane.clientHeight - row.offsetHeight;
      if (top < 0 || top > spare) pane.scrollTop = row.offsetTop - Math.max(0, spare / 2);
    };
    // A pane that is drawn for the printer is given no further frame.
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
  {#each listing.lines as one, row (row)}
    <code
      data-line={row + 1}
      aria-current={row === active ? 'step' : undefined}
      style:--hang="{Math.min(16, textOf(one).search(/\S|$/)) + 5}ch"
    >
      <Tokens tokens={one.tokens} />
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
