<!-- What is wrong with a text. Pressing a problem goes to its line. -->
<script lang="ts">
  import { grouped } from '../../base/numbers';
  import type { TextProblem } from '../markdown/problem';

  interface Props {
    /** A problem of the text as a whole. */
    message?: string;
    problems: TextProblem[];
    ongotoline(line: number): void;
  }
  const { message, problems, ongotoline }: Props = $props();

  const MOST_LISTED = 50;
  const hasOnlyRemarks = $derived(!message && problems.every(({ isRemark }) => isRemark));
</script>

{#if message || problems.length > 0}
  <div class={{ calm: hasOnlyRemarks }} role={hasOnlyRemarks ? 'status' : 'alert'}>
    {#if message}<p>{message}</p>{/if}
    {#each problems.slice(0, MOST_LISTED) as { line, message }, at (at)}
      <button onclick={() => ongotoline(line)}>Line {line}: {message}</button>
    {/each}
    {#if problems.length > MOST_LISTED}
      <p>These are the first {MOST_LISTED} of {grouped(problems.length)}.</p>
    {/if}
  </div>
{/if}

<style>
  div {
    flex: none;
    max-height: 30%;
    padding: 6px 10px;
    overflow: auto;
    border: 1px solid var(--bad);
    border-radius: 8px;
    background: var(--bad-wash);
  }
  .calm {
    border-color: var(--line);
    background: var(--highlight-wash);
  }
  button {
    display: block;
    min-height: 24px;
    padding: 0;
    border: 0;
    background: none;
    text-align: left;
    overflow-wrap: anywhere;
    cursor: pointer;
  }
</style>
