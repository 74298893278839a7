<script lang="ts">
  import type { Snippet } from 'svelte';
  import IconButton from './IconButton.svelte';

  interface Props {
    title: string;
    width: number;
    onclose: () => void;
    children: Snippet;
  }
  const { title, width, onclose, children }: Props = $props();

  let dialog: HTMLDialogElement;

  /** Whether the dialog is closed or removed, the focus returns to where it came from. */
  function show(element: HTMLDialogElement) {
    const opener = (element.getRootNode() as Document | ShadowRoot).querySelector<HTMLElement>(
      ':focus',
    );
    element.showModal();
    return () => {
      element.close();
      opener?.focus({ preventScroll: true });
    };
  }
</script>

<dialog aria-label={title} style:width="{width}px" bind:this={dialog} {onclose} {@attach show}>
  <div class="head">
    <h2>{title}</h2>
    <IconButton icon="close" label="Close" onclick={() => dialog.close()} />
  </div>
  {@render children()}
</dialog>

<style>
  dialog {
    max-width: calc(100vw - 16px);
    max-height: calc(100dvh - 16px);
    padding: 8px 16px 16px;
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--paper);
    color: var(--ink);
    box-shadow: var(--shadow);
  }
  dialog::backdrop {
    background: rgb(10 16 18 / 60%);
  }
  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  h2 {
    font: 600 20px var(--serif);
  }
</style>
