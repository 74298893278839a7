<!-- Presenting: its keys, the magnified page, and the strip that stands in for the header. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { innerHeight, innerWidth } from 'svelte/reactivity/window';
  import { isSpokenFor } from '../player/keys';
  import IconButton from '../ui/IconButton.svelte';
  import KeyList from './KeyList.svelte';
  import type { Presenter } from './presenter.svelte';

  interface Props {
    presenter: Presenter;
    /** Without one, the page cannot be presented. */
    title?: string;
    /** Where the page stands among its neighbours, such as "5/11". */
    place?: string;
    /** The page is a stage and nothing else, so a clicker steps it even when not presenting. */
    isLone?: boolean;
    /** Takes a click that goes past an end of the stage. False leaves the key to the browser. */
    onpast(direction: 1 | -1): boolean;
    children: Snippet;
  }
  const { presenter, title, place, isLone = false, onpast, children }: Props = $props();

  let isListOpen = $state(false);
  let root: HTMLElement;

  /** The page is laid out about this small, and magnified for the back of the room. */
  const SLIDE = { width: 820, height: 640 };
  const zoom = $derived(
    Math.max(
      1,
      Math.min((innerWidth.current ?? 0) / SLIDE.width, (innerHeight.current ?? 0) / SLIDE.height),
    ),
  );

  /** A field that kept the focus would take the next key for itself. */
  function releaseField() {
    if (!document.activeElement?.matches('input, textarea, select')) return;
    root.querySelector<HTMLElement>('[data-scene]')?.focus({ preventScroll: true });
  }
  function click(direction: 1 | -1): boolean {
    if (!presenter.isBlank) {
      return (direction > 0 ? presenter.forward() : presenter.back()) || onpast(direction);
    }
    presenter.toggleBlank();
    return true;
  }

  const blank = () => presenter.toggleBlank();
  type Keys = Record<string, (() => boolean | void) | undefined>;
  const CLICKS: Keys = { pagedown: () => click(1), pageup: () => click(-1) };
  const KEYS: Keys = {
    ...CLICKS,
    b: blank,
    '.': blank,
    h: () => presenter.toggleAsking(),
    f: () => presenter.stop(),
    escape: () => presenter.stop(),
  };

  function actionFor(key: string) {
    if (key === '?') return () => void (isListOpen = true);
    if (presenter.isOn) return KEYS[key];
    if (key === 'f' && title) return () => presenter.start();
    return isLone ? CLICKS[key] : undefined;
  }
  /** The input is on stage and the caret rests after it: the teacher has finished typing. */
  const isAfterTyping = ({ target, key }: KeyboardEvent) =>
    target instanceof HTMLTextAreaElement &&
    target.matches('[data-resting]') &&
    target.selectionStart === target.value.length &&
    !/\s$/.test(target.value) &&
    key.length === 1;

  function onkeydown(event: KeyboardEvent) {
    const isFree = !isSpokenFor(event) || (presenter.isOn && isAfterTyping(event));
    const action =
      isFree && !event.ctrlKey && !event.metaKey && actionFor(event.key?.toLowerCase());
    if (action && action() !== false) event.preventDefault();
    const isEntered =
      event.key === 'Enter' &&
      event.defaultPrevented &&
      event.target instanceof HTMLTextAreaElement;
    if (presenter.isOn && (action || isEntered)) releaseField();
  }
  function onchange({ target }: Event) {
    if (presenter.isOn && target instanceof HTMLSelectElement && !target.closest('[data-figure]'))
      releaseField();
  }

  $effect(() => {
    if (!title) presenter.stop();
  });
</script>

<svelte:window {onkeydown} {onchange} />
<svelte:document onfullscreenchange={() => document.fullscreenElement || presenter.stop()} />

<div
  class={{ presenting: presenter.isOn }}
  style:--zoom={presenter.isOn ? zoom : undefined}
  bind:this={root}
>
  {#if presenter.isOn}
    <header>
      <p>
        {#if place}<span>{place}</span>{/if}
        {title}
      </p>
      <button
        class="button small"
        aria-pressed={presenter.isAsking}
        onclick={() => presenter.toggleAsking()}
      >
        Ask the room
      </button>
      <button class="button small" onclick={() => (isListOpen = true)}>Keys</button>
      <IconButton icon="close" label="Stop presenting" onclick={() => presenter.stop()} />
    </header>
    {#if presenter.isBlank}
      <button class="blank" aria-label="The screen is blank. Show it again" onclick={blank}
      ></button>
    {/if}
  {/if}
  {@render children()}
  {#if isListOpen}<KeyList onclose={() => (isListOpen = false)} />{/if}
</div>

<style>
  .presenting {
    position: fixed;
    top: 0;
    left: 0;
    width: calc(100vw / var(--zoom));
    height: calc(100dvh / var(--zoom));
    transform: scale(var(--zoom));
    transform-origin: 0 0;
    --header-height: 38px;
    --gutter: 4px;
    --slide-height: calc(100dvh / var(--zoom) - var(--header-height));
  }
  header {
    display: flex;
    gap: 6px;
    align-items: center;
    height: var(--header-height);
    padding-left: 14px;
  }
  p {
    flex: 1;
    overflow: hidden;
    font: 600 19px var(--serif);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  span {
    margin-right: 6px;
    color: var(--muted);
    font: 15px var(--sans);
  }
  .blank {
    position: fixed;
    inset: 0;
    z-index: 30;
    width: 100%;
    border: 0;
    background: #000;
    cursor: none;
    forced-color-adjust: none;
  }
</style>
