<script lang="ts">
  import type { Host } from './host';
  import type { Language, Listing, Tone } from './scene';

  interface Props {
    listings: Listing[];
    host: Pick<Host, 'language' | 'setLanguage'>;
    /** The mark of the active lines. */
    line?: string;
    tone?: Tone;
  }
  const { listings, host, line = '', tone }: Props = $props();

  const NAMES: Record<Language, string> = { cpp: 'C++', python: 'Python' };
  const LINE_HEIGHT = 18;

  const listing = $derived(listings.find((one) => one.language === host.language) ?? listings[0]);
  const active = $derived(
    listing.lines.flatMap(({ marks }, row) => (marks.includes(line) ? [row] : [])),
  );
  let height = $state(0);

  /** Scrolls this pane alone: `scrollIntoView` would move the host page too. */
  function centreActive(pane: HTMLElement) {
    const middle = active.length ? (active[0] + active[active.length - 1] + 1) / 2 : 0;
    const top = Math.min(middle * LINE_HEIGHT - height / 2, (active[0] ?? 0) * LINE_HEIGHT);
    const frame = requestAnimationFrame(() => {
      pane.scrollTop = Math.round(top / LINE_HEIGHT) * LINE_HEIGHT;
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
      {const isActive = $derived(active.includes(row))}
      <!-- The tone is inherited, so on the whole pane it would restyle every token at each step. -->
      <code
        class={isActive && tone ? `tone-${tone}` : undefined}
        aria-current={isActive ? 'step' : undefined}
        style:height="{LINE_HEIGHT}px"
      >
        {#each tokens as [text, kind], index (index)}<span class={kind}>{text}</span>{/each}
      </code>
    {/each}
  </div>
  <select
    aria-label="Language"
    bind:value={() => host.language, (language) => host.setLanguage(language)}
  >
    {#each listings as { language } (language)}
      <option value={language}>{NAMES[language]}</option>
    {/each}
  </select>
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
  span {
    white-space: pre;
  }
  [aria-current] {
    border-color: var(--tone, var(--ink));
    background: color-mix(in srgb, var(--tone, var(--gold)) 16%, var(--surface));
  }
  .keyword {
    color: var(--accent);
    font-weight: 600;
  }
  .comment,
  .literal {
    color: var(--muted);
  }
  .removed {
    color: var(--bad);
  }
  select {
    position: absolute;
    top: 3px;
    right: 12px;
    height: 26px;
    font-size: 13px;
  }
  @media (forced-colors: active) {
    code:not([aria-current]) {
      border-color: Canvas;
    }
  }
</style>
