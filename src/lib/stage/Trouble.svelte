<!-- Why an input was refused or part of a link ignored, and how to mend it. -->
<script lang="ts">
  import type { Fix } from '../trace/refusal';
  import IconButton from '../ui/IconButton.svelte';
  import type { Session } from './session.svelte';

  const { session }: { session: Session } = $props();

  const { source } = $derived(session);
  const { complaint } = $derived(source);

  function mend({ text }: Fix) {
    const { at = 0, length = Infinity } = complaint?.span ?? {};
    session.setInput(source.text.slice(0, at) + text + source.text.slice(at + length));
  }
  function dismiss() {
    source.complaint = undefined;
    session.problems = [];
  }
</script>

{#if complaint || session.problems.length > 0}
  <div class="trouble">
    <div class="words">
      <div role="alert">
        {#each session.problems.slice(0, 3) as problem, index (index)}<p>{problem}</p>{/each}
        {#if complaint}<p>{complaint.message}</p>{/if}
      </div>
      {#if complaint?.excerpt}
        {const { before, marked, after } = $derived(complaint.excerpt)}
        <code>{before}<mark>{marked}</mark>{after}</code>
      {/if}
      {#each complaint?.fixes ?? [] as fix (fix.label)}
        <button class="button small" onclick={() => mend(fix)}>{fix.label}</button>
      {/each}
    </div>
    <IconButton icon="close" label="Dismiss" onclick={dismiss} />
  </div>
{/if}

<style>
  .trouble {
    position: absolute;
    inset: 2px 8px auto;
    z-index: 10;
    display: flex;
    padding: 2px 2px 8px 12px;
    border: 1px solid var(--bad);
    border-radius: 10px;
    background: var(--bad-wash);
    box-shadow: var(--shadow);
  }
  .words {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 6px 8px;
    align-items: center;
    min-width: 0;
    padding-top: 8px;
    overflow-wrap: anywhere;
  }
  [role='alert'] {
    width: 100%;
  }
  code {
    white-space: pre-wrap;
  }
  mark {
    padding: 1px 2px;
    border-radius: 3px;
    background: var(--bad);
    color: var(--surface);
  }
</style>
