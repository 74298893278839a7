<!-- Copies text and says so. Where the clipboard is blocked, it shows the text to copy by hand. -->
<script lang="ts">
  import IconButton from './IconButton.svelte';

  const { isAbove = false }: { isAbove?: boolean } = $props();

  const SHOWN_MS = 2500;

  let notice = $state.raw<{ what: string; textToCopyByHand?: string }>();

  export async function copy(text: string, what: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      notice = { what };
    } catch {
      notice = { what, textToCopyByHand: text };
    }
  }

  $effect(() => {
    if (!notice || notice.textToCopyByHand) return;
    const timer = setTimeout(() => (notice = undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  });
</script>

<div class={{ notice, above: isAbove }} role="status">
  {#if notice?.textToCopyByHand}
    <label>
      Copy this:
      <input readonly value={notice.textToCopyByHand} {@attach (field) => field.select()} />
    </label>
    <IconButton icon="close" label="Dismiss" onclick={() => (notice = undefined)} />
  {:else if notice}
    {notice.what} copied
  {/if}
</div>

<style>
  .notice {
    position: absolute;
    top: 100%;
    right: 8px;
    z-index: 20;
    display: flex;
    align-items: center;
    padding: 6px 12px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--surface);
    box-shadow: var(--shadow);
  }
  .above {
    top: auto;
    bottom: 100%;
  }
  input {
    width: 150px;
  }
</style>
