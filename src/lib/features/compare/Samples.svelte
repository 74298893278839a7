<!-- Under the description: some of its inputs, or why it has none. -->
<script lang="ts">
  import type { Preview } from './samples';

  const { preview, onpropose }: { preview: Preview; onpropose(text: string): void } = $props();
</script>

<div class="samples" data-samples>
  {#if preview.kind === 'samples'}
    <p>{preview.doubt ?? 'These are some of its inputs.'}</p>
    <div class="row">
      {#each preview.samples as sample (sample)}<pre translate="no">{sample}</pre>{/each}
    </div>
  {:else if preview.kind === 'proposal'}
    <p>This looks like a sample input. A description can be guessed from it, for you to correct.</p>
    <button class="button small primary" onclick={() => onpropose(preview.description)}>
      Propose a description
    </button>
  {:else if preview.kind === 'fault'}
    <p class="fault" role="status">{preview.message}</p>
  {:else if preview.kind === 'generator'}
    <p>This is a Python generator. Each run of it should print one input, drawn with random.</p>
  {:else}
    <p>Some inputs will appear here as you type.</p>
  {/if}
</div>

<style>
  .samples {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 4px;
    align-items: start;
    height: clamp(96px, var(--stage-height) * 0.22, 200px);
    padding: 4px 12px 8px;
  }
  p {
    color: var(--muted);
    font-size: 14px;
    line-height: 18px;
    overflow-wrap: anywhere;
  }
  .fault {
    color: var(--bad);
  }
  .row {
    display: grid;
    flex: 1;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 6px;
    width: 100%;
    min-height: 0;
  }
  pre {
    margin: 0;
    padding: 3px 8px;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 8px;
    font: 13px / 16px var(--mono);
    text-overflow: ellipsis;
  }
</style>
