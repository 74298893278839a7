<!-- Tells the student that their work is not saved, until it is. -->
<script lang="ts">
  import IconButton from '../ui/IconButton.svelte';
  import { getCourse } from './course.svelte';

  const { progress, router } = getCourse();

  let dismissed = $state<string>();
  /** A reader is not interrupted for the sake of a bookmark. */
  const hasWork = $derived(progress.record.sets.length > 0);

  $effect(() => {
    if (!progress.saveError) dismissed = undefined;
  });
</script>

{#if progress.saveError && progress.saveError !== dismissed && hasWork}
  <aside aria-label="Saving">
    <p role="alert" data-unsaved>
      <strong>Your work is not saved.</strong>
      {progress.saveError} Your work is kept while this page stays open, and you can
      <a href={router.href('progress')}>export it</a>.
    </p>
    <button class="button small" onclick={() => progress.sync()}>Try again</button>
    <IconButton icon="close" label="Dismiss" onclick={() => (dismissed = progress.saveError)} />
  </aside>
{/if}

<style>
  aside {
    position: fixed;
    top: 4px;
    left: 4px;
    z-index: 5;
    display: flex;
    gap: 6px;
    align-items: center;
    max-width: min(640px, 100vw - 8px);
    padding: 4px 2px 4px 12px;
    border: 1px solid var(--bad);
    border-radius: 10px;
    background: var(--bad-wash);
    box-shadow: var(--shadow);
    font-size: 14px;
    line-height: 1.25;
  }
</style>
