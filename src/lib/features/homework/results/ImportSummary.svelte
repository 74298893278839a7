<!-- What became of every row and file: counted, reported or passed over. -->
<script lang="ts">
  import { grouped } from '../../../base/numbers';
  import type { Results } from './results';

  const { results, refusal }: { results: Results; refusal?: string } = $props();

  const INITIAL_LINE_LIMIT = 200;
  const { students, problems, passedOver, namesakes } = $derived(results);
  const total = $derived(students.length + problems.length + passedOver.length);
  const alerts = $derived([...(refusal ? [refusal] : []), ...problems, ...namesakes]);
  let lineLimit = $state(INITIAL_LINE_LIMIT);
</script>

{#snippet list(lines: string[])}
  {#each lines.slice(0, lineLimit) as line, index (index)}<p>{line}</p>{/each}
  {#if lines.length > lineLimit}
    <button class="button small" onclick={() => (lineLimit = Infinity)}>
      Show all {grouped(lines.length)}
    </button>
  {/if}
{/snippet}

{#if total > 0}
  <p class="tally" data-tally>
    <span>Rows and files read: <strong>{grouped(total)}</strong></span>
    <span>Counted: <strong>{grouped(students.length)}</strong></span>
    <span>Reported: <strong>{grouped(problems.length)}</strong></span>
    <span>Passed over: <strong>{grouped(passedOver.length)}</strong></span>
  </p>
{/if}
{#if alerts.length > 0}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <div class="problems" role="alert" tabindex="0">{@render list(alerts)}</div>
{/if}
{#if passedOver.length > 0}
  <details>
    <summary>What was passed over</summary>
    {@render list(passedOver)}
  </details>
{/if}

<style>
  .tally {
    display: flex;
    flex-wrap: wrap;
    gap: 0 16px;
  }
  .tally,
  details {
    color: var(--muted);
    font-size: 14px;
  }
  summary {
    cursor: pointer;
  }
  .problems {
    max-height: 130px;
    padding: 6px 12px;
    overflow: auto;
    border: 1px solid var(--bad);
    border-radius: 10px;
    background: var(--bad-wash);
    font-size: 14px;
  }
</style>
