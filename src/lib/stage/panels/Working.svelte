<!-- Lines of code with their values put in. -->
<script lang="ts">
  import type { WorkingLine } from '../scene';

  interface Props {
    lines: WorkingLine[];
    /** Whether the lines follow each other across the pane, for one that is wide and low. */
    isRunOn?: boolean;
  }
  const { lines, isRunOn = false }: Props = $props();

  /** How much of the earlier lines stays in view above the current one, in px. */
  const CONTEXT_HEIGHT = 24;

  /** Scrolls to the first line of the current step. */
  function showCurrent(pane: HTMLElement) {
    const first = lines.findIndex(({ isQuiet }) => !isQuiet);
    const frame = requestAnimationFrame(() => {
      const { offsetTop = 0 } = (pane.children[first] ?? {}) as Partial<HTMLElement>;
      pane.scrollTop = offsetTop - CONTEXT_HEIGHT;
    });
    return () => cancelAnimationFrame(frame);
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<div
  class={['working', { 'run-on': isRunOn }]}
  role="group"
  aria-label="Working"
  translate="no"
  tabindex="0"
  data-working
  {@attach showCurrent}
>
  {#each lines as { pieces, isQuiet, isVerbatim }, row (row)}
    <code class={{ quiet: isQuiet, verbatim: isVerbatim }}>
      {#each pieces as { text, tone, isStrong, isWhole }, index (index)}<span
          class={[tone && `tone-${tone}`, { strong: isStrong, whole: isWhole }]}
        >
          {isRunOn && index === 0 ? text.trimStart() : text}
        </span>{/each}{isRunOn ? ' ' : ''}
    </code>
  {/each}
</div>

<style>
  .working {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: max-content;
    gap: 3px;
    align-content: safe center;
    height: 100%;
    padding: 6px 12px;
    overflow: auto;
    contain: strict;
    font-size: var(--working-size, var(--formula-size, 14.5px));
    line-height: 1.35;
    scrollbar-width: thin;
  }
  code {
    min-height: 1lh;
    padding-left: 2ch;
    letter-spacing: -0.3px;
    text-indent: -2ch;
    overflow-wrap: anywhere;
  }
  .run-on {
    display: block;
    font-family: var(--mono);
    padding: 2px 14px;
  }
  .run-on code {
    padding: 0;
  }
  .run-on :not(.quiet) + .quiet {
    margin-left: 1ch;
  }
  .run-on .quiet {
    margin-right: 1ch;
  }
  .quiet {
    color: var(--muted);
    font-size: 12.5px;
  }
  .verbatim + .quiet {
    margin-top: 10px;
  }
  span {
    white-space: pre-wrap;
  }
  .verbatim span,
  .whole {
    white-space: pre;
  }
  [class*='tone-'] {
    color: var(--tone);
    font-weight: 600;
  }
  .strong {
    background: var(--highlight-wash);
    box-shadow: 0 2px var(--gold-side);
  }
</style>
