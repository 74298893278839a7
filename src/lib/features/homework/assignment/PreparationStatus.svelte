<!-- How far the preparing of an assignment has got, or why it failed. -->
<script lang="ts">
  import ActivityBar from '../../../ui/ActivityBar.svelte';
  import type { Preparation } from './preparation.svelte';

  const { preparation, onretry }: { preparation: Preparation; onretry(): void } = $props();
</script>

{#if preparation.activity}
  <div data-preparing>
    <ActivityBar activity={preparation.activity} onstop={() => preparation.stop()} />
  </div>
{:else if preparation.failure}
  <div class="failed">
    <p role="alert">{preparation.failure}</p>
    <button class="button" onclick={() => onretry()}>Try again</button>
  </div>
{/if}

<style>
  div {
    display: grid;
    gap: 8px;
    justify-items: center;
    padding: 24px 12px;
    overflow-wrap: anywhere;
  }
  .failed {
    justify-items: start;
    padding-block: 8px;
    border: 1px solid var(--bad);
    border-radius: 10px;
    background: var(--bad-wash);
  }
</style>
