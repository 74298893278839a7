<!-- Why an input was refused or part of a link ignored, why a run ended, or which of two readings was taken. -->
<script lang="ts">
  import type { InputMessage } from '../../base/input-error';
  import IconButton from '../../ui/IconButton.svelte';
  import type { Session } from '../session/session.svelte';

  const { session }: { session: Session } = $props();

  const MOST_PROBLEMS_SHOWN = 3;

  const { source, notices, fault } = $derived(session);
  const { refusal, problems } = $derived(notices);
  /**
   * This is derived from the trace so that it goes back to false, and a new trace shows its fault.
   */
  let isFaultDismissed = $derived(!session.trace);
  /** The text whose doubt the reader has dismissed. */
  let dismissedText = $state<string>();
  const doubt = $derived.by(() => {
    const isCurrent = source.text === source.job.text && source.text !== dismissedText;
    return isCurrent && session.setup.panels.includes('input') ? source.recording.doubt : undefined;
  });
</script>

{#snippet fixes(message: InputMessage)}
  {#each message.fixes as fix (fix.label)}
    <button class="button small" onclick={() => session.setInput(source.textWithFix(message, fix))}>
      {fix.label}
    </button>
  {/each}
{/snippet}

{#if refusal || problems.length > 0}
  <div
    class={[
      'message bad',
      { 'of-a-line': refusal?.line && !refusal.part && problems.length === 0 },
    ]}
  >
    <div class="words">
      <div role="alert">
        {#each problems.slice(0, MOST_PROBLEMS_SHOWN) as problem, index (index)}<p>
            {problem}
          </p>{/each}
        {#if refusal}<p>{refusal.message}</p>{/if}
      </div>
      {#if refusal?.excerpt}
        {const { before, marked, after } = $derived(refusal.excerpt)}
        <code translate="no">{before}<mark>{marked}</mark>{after}</code>
      {/if}
      {#if refusal}{@render fixes(refusal)}{/if}
    </div>
    <IconButton icon="close" label="Dismiss" onclick={() => notices.clear()} />
  </div>
{:else if fault && !isFaultDismissed}
  <div class={['message bad', { 'of-a-line': fault.line }]}>
    <div class="words"><p role="alert">{fault.message}</p></div>
    <IconButton icon="close" label="Dismiss" onclick={() => (isFaultDismissed = true)} />
  </div>
{:else if doubt}
  <div class="message" data-doubt>
    <div class="words">
      <p role="status">{doubt.message}</p>
      {@render fixes(doubt)}
    </div>
    <IconButton icon="close" label="Dismiss" onclick={() => (dismissedText = source.text)} />
  </div>
{/if}

<style>
  .message {
    display: flex;
    margin: 2px 8px;
    padding: 0 2px 0 12px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--highlight-wash);
    line-height: 1.25;
  }
  .bad {
    border-color: var(--bad);
    background: var(--bad-wash);
  }
  .words {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 6px 8px;
    align-items: center;
    min-width: 0;
    padding-block: 5px;
    overflow-wrap: anywhere;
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
