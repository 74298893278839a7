<!-- What a stage is waiting for, and how far that has got. -->
<script lang="ts">
  import type { Activity } from '../trace/program-run';

  const { activity, onstop }: { activity: Activity; onstop?: () => void } = $props();
</script>

<label>
  {activity.label}
  {#if activity.fraction === undefined}
    <progress></progress>
  {:else}
    <progress value={activity.fraction}></progress>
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
