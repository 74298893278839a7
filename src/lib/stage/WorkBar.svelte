<!-- What a stage is waiting for, and how far that has got. -->
<script lang="ts">
  import type { Work } from '../trace/python';

  const { work, onstop }: { work: Work; onstop?: () => void } = $props();
</script>

<label>
  {work.label}
  {#if work.fraction === undefined}
    <progress></progress>
  {:else}
    <progress value={work.fraction}></progress>
  {/if}
</label>
{#if onstop}<button type="button" class="button" onclick={onstop}>Stop</button>{/if}

<style>
  label {
    display: grid;
    gap: 2px;
    justify-items: center;
    accent-color: var(--accent);
  }
</style>
