<!-- What the program on stage printed. Lines are not wrapped, so that printed columns stay columns. -->
<script lang="ts">
  import { grouped } from '../../base/numbers';
  import { LIMITS } from '../../program';
  import type { Printed } from '../../stage/scene';

  interface Props {
    /** Undefined while the program has no run. */
    printed?: Printed;
    isKeptBack: boolean;
    /** Whether the editor has changed since this was printed. */
    isStale: boolean;
  }
  const { printed, isKeptBack, isStale }: Props = $props();

  /** A browser takes too long to lay out more characters than this. */
  const LONGEST_SHOWN = 20_000;
  const id = $props.id();
</script>

{#snippet stream(text: string)}
  <pre translate="no">{text.slice(0, LONGEST_SHOWN).trimEnd()}</pre>
  {#if text.length > LONGEST_SHOWN}
    <p>These are the first {grouped(LONGEST_SHOWN)} of {grouped(text.length)} characters.</p>
  {/if}
{/snippet}

<div class="box">
  <span class="label" {id}>{isStale ? 'Output of the last run' : 'Output'}</span>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <div class="output" role="group" aria-labelledby={id} tabindex="0" data-output>
    {#if isKeptBack}
      <p>It is put away while you predict.</p>
    {:else if printed}
      {#if printed.output.trim()}
        {@render stream(printed.output)}
      {:else}
        <p>It printed nothing.</p>
      {/if}
      {#if printed.errorOutput.trim()}
        <p>
          {printed.isErrorOutputCut
            ? `Standard error, up to its limit of ${grouped(LIMITS.errorOutput)} bytes`
            : 'Standard error'}
        </p>
        {@render stream(printed.errorOutput)}
      {/if}
    {/if}
  </div>
</div>

<style>
  .box {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 2px;
  }
  .output {
    padding: 7px 9px;
    overflow: auto;
    border-radius: 8px;
    background: var(--paper);
    contain: strict;
    scrollbar-width: thin;
  }
  pre {
    margin: 0;
    font: 13px/1.4 var(--mono);
  }
  p {
    color: var(--muted);
    font-size: 13px;
  }
  pre + p {
    margin-top: 6px;
  }
</style>
