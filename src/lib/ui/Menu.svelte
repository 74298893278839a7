<!-- A button that opens a list of links or buttons beneath it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    /** What the button shows. */
    face: Snippet;
    onopen?: () => void;
    children: Snippet;
  }
  const { label, face, onopen, children }: Props = $props();

  let isOpen = $state(false);
  let menu: HTMLElement;
  let opener: HTMLElement;

  function close() {
    isOpen = false;
    opener.focus({ preventScroll: true });
  }
  function closeIfOutside(event: Event) {
    if (isOpen && !event.composedPath().includes(menu)) isOpen = false;
  }
  function onkeydown(event: KeyboardEvent) {
    if (!isOpen || event.key !== 'Escape') return;
    event.preventDefault();
    close();
  }
  function onclick({ target }: MouseEvent) {
    if (target instanceof Element && target.closest('.list :is(a, button)')) close();
  }
</script>

<svelte:document onpointerdown={closeIfOutside} onfocusin={closeIfOutside} />

<!-- svelte-ignore a11y_no_static_element_interactions (it hears the controls inside) -->
<div class="menu" bind:this={menu} {onkeydown} {onclick}>
  <button
    class="button quiet opener"
    aria-label={label}
    aria-expanded={isOpen}
    bind:this={opener}
    onclick={() => (isOpen = !isOpen) && onopen?.()}
  >
    {@render face()}
  </button>
  {#if isOpen}
    <div class="list">{@render children()}</div>
  {/if}
</div>

<style>
  /* The list hangs from the nearest positioned ancestor, so it never leaves the stage or page. */
  .menu {
    display: flex;
    min-width: 0;
  }
  .opener {
    gap: 2px;
    min-width: 0;
    padding-inline: 8px;
  }
  .list {
    position: absolute;
    top: 100%;
    right: var(--menu-right, 8px);
    left: var(--menu-left, auto);
    z-index: 20;
    min-width: 230px;
    max-width: calc(100% - 16px);
    max-height: var(--menu-height, 360px);
    padding: 6px;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--surface);
    box-shadow: var(--shadow);
  }
  .list :global(:is(a, button)) {
    display: flex;
    gap: 16px;
    align-items: center;
    justify-content: space-between;
    width: 100%;
    min-height: 36px;
    padding: 4px 10px;
    border: 0;
    border-radius: 6px;
    background: none;
    color: inherit;
    text-align: left;
    text-decoration: none;
    cursor: pointer;
  }
  .list :global(:is(a, button):is(:hover, [aria-current='true'], [aria-current='page'])) {
    background: var(--wash);
  }
  .list :global(small) {
    color: var(--muted);
    font-size: 13px;
  }
</style>
