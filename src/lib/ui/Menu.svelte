<!-- A button that opens a list of links or buttons, or a small form. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { attachToToolbar } from './attach-to-toolbar';

  interface Props {
    label: string;
    /** What the button shows. */
    face: Snippet;
    /** A form stays open while its controls are used. A list closes once an item is pressed. */
    isForm?: boolean;
    onopen?: () => void;
    children: Snippet;
  }
  const { label, face, isForm = false, onopen, children }: Props = $props();

  const id = $props.id();
  let isOpen = $state(false);
  let menu: HTMLElement;
  let opener: HTMLElement;
  let popover: HTMLElement;

  function onbeforetoggle({ newState }: ToggleEvent) {
    isOpen = newState === 'open';
    if (isOpen) onopen?.();
  }
  function close() {
    opener.focus({ preventScroll: true });
    popover.hidePopover();
  }
  function onfocusin(event: Event) {
    if (isOpen && !event.composedPath().includes(menu)) popover.hidePopover();
  }
  /** The browser would close the menu on Escape too, but the same key would then end a presentation. */
  function onkeydown(event: KeyboardEvent) {
    if (!isOpen || event.key !== 'Escape') return;
    event.preventDefault();
    close();
  }
  function onclick({ target }: MouseEvent) {
    if (target instanceof Element && target.closest('.list :is(a, button)')) close();
  }

  // The menu may have been opened before the page's script arrived.
  onMount(() => {
    isOpen = popover.matches(':popover-open');
  });
  $effect(() => {
    if (isOpen) return attachToToolbar(popover, menu);
  });
</script>

<svelte:document {onfocusin} />

<!-- svelte-ignore a11y_no_static_element_interactions (it hears the controls inside) -->
<div class="menu" bind:this={menu} {onkeydown} {onclick}>
  <button
    class="button quiet opener"
    aria-label={label}
    title={isForm ? label : undefined}
    aria-expanded={isOpen}
    popovertarget={id}
    bind:this={opener}
  >
    {@render face()}
  </button>
  <div {id} popover="auto" bind:this={popover} {onbeforetoggle}>
    {#if isOpen}<div class={['content', isForm ? 'form' : 'list']}>{@render children()}</div>{/if}
  </div>
</div>

<style>
  .menu {
    display: flex;
    min-width: 0;
  }
  .opener {
    gap: 2px;
    min-width: 0;
    padding-inline: 8px;
  }
  /* The popover is as wide as the menu's toolbar and has no height, so the list stays between its sides. */
  [popover] {
    position: absolute;
    inset: 0 auto auto 0;
    margin: 0;
    padding: 0;
    overflow: visible;
    border: 0;
    color: inherit;
    transform-origin: 0 0;
  }
  .content {
    position: absolute;
    top: 0;
    right: var(--menu-right, 8px);
    left: var(--menu-left, auto);
    max-width: calc(100% - 16px);
    max-height: var(--menu-height, 360px);
    padding: 6px;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--surface);
    box-shadow: var(--shadow);
  }
  [popover]:global([data-above]) > .content {
    top: auto;
    bottom: 0;
  }
  .form {
    display: grid;
    gap: 8px;
    padding: 8px;
  }
  .list {
    min-width: 230px;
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
