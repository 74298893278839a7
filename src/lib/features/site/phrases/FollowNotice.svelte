<!-- Says that the stage has stopped following the text, and offers to follow it again. -->
<script lang="ts">
  import IconButton from '../../../ui/IconButton.svelte';
  import type { PhraseFollower } from './follower.svelte';

  const { follower }: { follower: PhraseFollower } = $props();

  const MESSAGES = {
    game: 'The picture stays on your game.',
    input: 'The picture stays on your input.',
  };
</script>

<div aria-live="polite">
  {#if follower.kept}
    <p>
      <span>{MESSAGES[follower.kept]}</span>
      <button class="button small primary" onclick={() => follower.resume()}>
        Follow the text
      </button>
      <IconButton icon="close" label="Hide this notice" onclick={() => follower.dismiss()} />
    </p>
  {/if}
</div>

<style>
  p {
    position: fixed;
    bottom: 6px;
    left: 6px;
    z-index: 2;
    display: flex;
    align-items: center;
    max-width: calc(100vw - 12px);
    padding: 2px 0 2px 10px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--surface);
    box-shadow: var(--shadow);
    font-size: 14px;
    line-height: 1.2;
  }
  span {
    margin-right: 8px;
  }
  @media print {
    p {
      display: none;
    }
  }
</style>
