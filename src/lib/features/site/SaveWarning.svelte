<!-- Tells the reader that their work is not saved, until it is. -->
<script lang="ts">
  import { FAILURE_MESSAGES, workStorage } from '../../base/storage';
  import IconButton from '../../ui/IconButton.svelte';
  import { ownSaveWarning } from '../../ui/presence';
  import { getCourse } from '../course/course.svelte';

  const { progress, router } = getCourse();
  const storage = workStorage();

  let dismissedCause = $state<string>();
  const cause = $derived(
    progress.errorSavingAnswers ?? (storage.failure && FAILURE_MESSAGES[storage.failure]),
  );

  $effect(() => {
    if (!cause) dismissedCause = undefined;
  });
  function retry() {
    progress.sync();
    storage.retry();
  }
</script>

{#if cause && cause !== dismissedCause && !ownSaveWarning.isOnPage}
  <aside aria-label="Saving">
    <p role="alert" data-unsaved>
      <strong>Your work is not saved.</strong>
      {cause} Your work is kept while this tab stays open, and you can
      <a href={router.href('progress')}>export it</a>.
    </p>
    <button class="button small" onclick={retry}>Try again</button>
    <IconButton icon="close" label="Dismiss" onclick={() => (dismissedCause = cause)} />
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
  @media print {
    aside {
      display: none;
    }
  }
</style>
