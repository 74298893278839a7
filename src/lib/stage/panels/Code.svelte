<script lang="ts" module>
  const LINE_HEIGHT = 16;
  const MARGIN = 4;

  /** The first and last line of the function around a line. Blank lines separate the functions. */
  function functionAt({ lines }: Listing, row: number): [number, number] {
    const isBlank = (at: number) => lines[at].tokens.every(([text]) => !text.trim());
    const end = lines.findIndex((_, at) => at > row && isBlank(at));
    const start = lines.findLastIndex((_, at) => at < row && isBlank(at));
    return [start + 1, (end < 0 ? lines.length : end) - 1];
  }

  /** The room that shows any function of a listing whole, in px. */
  export function functionHeight(listing: Listing): number {
    const markedRows = [...listing.lines.keys()].filter(
      (row) => listing.lines[row].marks.length > 0,
    );
    const spans = markedRows.map((row) => functionAt(listing, row));
    return Math.max(...spans.map(([first, last]) => last - first + 1)) * LINE_HEIGHT + 2 * MARGIN;
  }
</script>

<script lang="ts">
  import type { Host } from '../host';
  import type { Tone } from '../../figures/tone';
  import { LANGUAGE_NAMES } from '../../trace/program-run';
  import type { Listing } from '../scene';
  import Tokens from './Tokens.svelte';

  interface Props {
    listings: Listing[];
    host: Pick<Host, 'language' | 'setLanguage' | 'address' | 'isGuest'>;
    /** The mark of the active lines. */
    line?: string;
    tone?: Tone;
  }
  const { listings, host, line = '', tone }: Props = $props();

  const listing = $derived(
    listings.find(({ language }) => language === host.language) ?? listings[0],
  );
  const activeRows = $derived(
    [...listing.lines.keys()].filter((row) => listing.lines[row].marks.includes(line)),
  );
  let height = $state(0);
  let hasBeenPainted = false;

  /** Where to scroll to, so that the whole function shows if it fits, or else the active lines. */
  const scrollTarget = $derived.by(() => {
    if (activeRows.length === 0) return 0;
    const [first, last] = functionAt(listing, activeRows[0]);
    if ((last - first + 1) * LINE_HEIGHT <= height) return first * LINE_HEIGHT - MARGIN;
    const middle = (activeRows[0] + activeRows[activeRows.length - 1] + 1) / 2;
    return Math.min(Math.round(middle - height / 2 / LINE_HEIGHT), activeRows[0]) * LINE_HEIGHT;
  });

  function labAddress(input: string): string {
    const lines = listing.lines.map(({ tokens }) => tokens.map(([text]) => text).join(''));
    const keys = { program: lines.join('\n'), input, language: listing.language };
    return host.address('lab/table', new URLSearchParams(keys));
  }

  /** Scrolls this pane alone: `scrollIntoView` would move the host page too. */
  function centreActive(pane: HTMLElement) {
    const target = scrollTarget;
    // Reading the active rows makes the pane scroll back whenever they change.
    void activeRows;
    // A pane that is drawn for printing gets no animation frame, so the first scroll is made at
    // once.
    if (!hasBeenPainted) pane.scrollTop = target;
    const frame = requestAnimationFrame(() => {
      hasBeenPainted = true;
      pane.scrollTop = target;
    });
    return () => cancelAnimationFrame(frame);
  }
</script>

<div class="code">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <div
    class="lines"
    role="group"
    aria-label="Code of {listing.file}"
    translate="no"
    tabindex="0"
    style:line-height="{LINE_HEIGHT}px"
    bind:offsetHeight={height}
    {@attach centreActive}
  >
    {#each listing.lines as { tokens }, row (row)}
      {const isActive = $derived(activeRows.includes(row))}
      <!-- The tone is inherited, so on the whole pane it would restyle every token at each step. -->
      <code
        class={isActive && tone ? `tone-${tone}` : undefined}
        aria-current={isActive ? 'step' : undefined}
        style:height="{LINE_HEIGHT}px"
      >
        <Tokens {tokens} />
      </code>
    {/each}
    <!--
      This space lets the last function scroll to the top too, clear of the list of languages.
    -->
    <div style:height="{Math.max(0, height - 4 * LINE_HEIGHT)}px"></div>
  </div>
  <div class="corner">
    {#if listing.sample !== undefined && !host.isGuest && !import.meta.env.SSR}
      <a class="button small" href={labAddress(listing.sample)}>Open in the lab</a>
    {/if}
    <select
      aria-label="Language"
      bind:value={() => host.language, (language) => host.setLanguage(language)}
    >
      {#each listings as { language } (language)}
        <option value={language}>{LANGUAGE_NAMES[language]}</option>
      {/each}
    </select>
  </div>
</div>

<style>
  .code {
    position: relative;
    height: 100%;
    contain: strict;
    background: var(--paper);
  }
  .lines {
    display: grid;
    grid-template-columns: minmax(max-content, 1fr);
    align-content: start;
    height: 100%;
    overflow: auto;
    scrollbar-width: thin;
  }
  code {
    padding: 0 8px 0 5px;
    border-left: 3px solid var(--paper);
    font-size: 12px;
    letter-spacing: -0.3px;
  }
  code > :global(span) {
    white-space: pre;
  }
  [aria-current] {
    border-color: var(--tone, var(--ink));
    background: color-mix(in srgb, var(--tone, var(--gold)) 16%, var(--surface));
  }
  .corner {
    position: absolute;
    right: 12px;
    bottom: 6px;
    display: flex;
    gap: 6px;
  }
  .corner > :is(select, .button) {
    height: 26px;
    min-height: 0;
    font-size: 13px;
  }
  @media (forced-colors: active) {
    code:not([aria-current]) {
      border-color: Canvas;
    }
  }
</style>
