<!-- Presenting: its keys, the magnified page, and the strip that stands in for the header. -->
<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import { innerHeight, innerWidth } from 'svelte/reactivity/window';
  import { isKeyReserved } from '../../stage/player/keys';
  import { fingerprintOf } from '../../trace/recording';
  import { Ink } from './ink.svelte';
  import KeyList from './KeyList.svelte';
  import type { Presenter } from './presenter.svelte';
  import WallBar from './WallBar.svelte';
  import { WALL_BAR_HEIGHT, zoomFor } from './zoom';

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
    /** A deck takes every click and some keys of its own, and outlasts the full screen. */
    deck?: { keys: Keys; heading?: Snippet; tools?: Snippet; close(): void };
    children: Snippet;
  }
  type Keys = Record<string, (() => boolean | void) | undefined>;
  const { presenter, title, place, isLone = false, onpast, deck, children }: Props = $props();

  const TEXT_FIELD = 'textarea, input:not([type=range])';

  let isListOpen = $state(false);
  let root: HTMLElement;

  const zoom = $derived(zoomFor(innerWidth.current ?? 0, innerHeight.current ?? 0));
  const stepKey = $derived.by(() => {
    const { session } = presenter;
    const step = session && [
      fingerprintOf(session.scene.tracer, session.source.job),
      session.player.step,
    ];
    return JSON.stringify([title, place, step]);
  });
  const ink = new Ink(() => stepKey);

  /** A field that kept the focus would take the next key for itself. */
  function releaseField() {
    if (!document.activeElement?.matches('input, textarea, select')) return;
    if (deck && document.activeElement instanceof HTMLElement) document.activeElement.blur();
    else root.querySelector<HTMLElement>('[data-scene]')?.focus({ preventScroll: true });
  }
  function click(direction: 1 | -1): boolean {
    if (!presenter.isBlank) {
      return (!deck && presenter.click(direction)) || onpast(direction);
    }
    presenter.toggleBlank();
    return true;
  }

  const blank = () => presenter.toggleBlank();
  async function toggleInput() {
    presenter.toggle('input');
    await tick();
    const field = root.querySelector<HTMLTextAreaElement>(':is(.present, main) [data-input]');
    field?.focus();
    field?.select();
  }
  const CLICKS: Keys = { pagedown: () => click(1), pageup: () => click(-1) };
  const KEYS: Keys = {
    ...CLICKS,
    b: blank,
    '.': blank,
    h: () => presenter.toggleAsking(),
    i: () => void toggleInput(),
    m: () => presenter.toggle('formula'),
    c: () => presenter.toggle('code'),
    p: () => ink.take('pen'),
    l: () => ink.take('pointer'),
    z: () => ink.undo(),
    x: () => ink.clear(),
    f: () => presenter.stop(),
    escape: () => presenter.stop(),
  };

  function actionFor(key: string) {
    if (key === '?') return () => void (isListOpen = true);
    if (presenter.isOn && key === 'escape' && ink.tool) return () => void (ink.tool = undefined);
    if (presenter.isOn) return deck?.keys[key] ?? KEYS[key];
    if (key === 'f' && title) return () => presenter.start();
    return isLone ? CLICKS[key] : undefined;
  }

  /** Does what a key would, for a press that was made in another window. */
  export const press = (key: string) => void actionFor(key)?.();

  function onkeydown(event: KeyboardEvent) {
    const isInField = event.target instanceof Element && event.target.matches(TEXT_FIELD);
    // In a field, Esc only gives the keys back to the wall.
    const endsTyping = presenter.isOn && isInField && event.key === 'Escape';
    const action =
      !isKeyReserved(event) && (endsTyping ? releaseField : actionFor(event.key?.toLowerCase()));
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
    if (!title && !deck) presenter.stop();
  });
</script>

<svelte:window {onkeydown} {onchange} />
<svelte:document
  onfullscreenchange={() => document.fullscreenElement || deck || presenter.stop()}
/>

<div
  class={{ presenting: presenter.isOn }}
  style:--zoom={presenter.isOn ? zoom : undefined}
  style:--header-height={presenter.isOn ? `${WALL_BAR_HEIGHT}px` : undefined}
  bind:this={root}
>
  {#if presenter.isOn}
    <WallBar
      {presenter}
      {ink}
      {title}
      {place}
      heading={deck?.heading}
      tools={deck?.tools}
      onkeys={() => (isListOpen = true)}
      onclose={() => (deck ? deck.close() : presenter.stop())}
    />
    {#await import('./InkLayer.svelte') then { default: InkLayer }}<InkLayer
        {ink}
      />{:catch}<!-- The pen is then missing, and the rest works. -->{/await}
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
    background: var(--surface);
    --gutter: 0px;
    --slide-height: calc(100dvh / var(--zoom) - var(--header-height));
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
