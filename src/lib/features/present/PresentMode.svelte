<!-- Presents a page: it handles the keys, magnifies the page and shows a bar in place of the header. -->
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
    /** A page without a title cannot be presented. */
    title?: string;
    /** Where the page stands among its neighbours, such as "5/11". */
    place?: string;
    /** The page is a stage and nothing else, so a clicker steps it even when not presenting. */
    isStageOnly?: boolean;
    /** Handles a click that the stage did not take. Returning false leaves it to the browser. */
    onadvance(direction: 1 | -1): boolean;
    /** A deck takes every click and some keys of its own, and outlasts the full screen. */
    deck?: { keys: KeyActions; heading?: Snippet; tools?: Snippet; close(): void };
    children: Snippet;
  }
  /** Actions by key name, in lower case. An action that returns false leaves the key to the browser. */
  type KeyActions = Record<string, (() => boolean | void) | undefined>;
  const {
    presenter,
    title,
    place,
    isStageOnly = false,
    onadvance,
    deck,
    children,
  }: Props = $props();

  const TEXT_FIELD = 'textarea, input:not([type=range])';

  let isKeyListOpen = $state(false);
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
    if (presenter.isBlank) {
      presenter.toggleBlank();
      return true;
    }
    if (!deck && presenter.click(direction)) return true;
    return onadvance(direction);
  }

  const toggleBlank = () => presenter.toggleBlank();
  async function toggleInput() {
    presenter.toggle('input');
    await tick();
    const field = root.querySelector<HTMLTextAreaElement>(':is(.present, main) [data-input]');
    field?.focus();
    field?.select();
  }
  const CLICKER_KEYS: KeyActions = { pagedown: () => click(1), pageup: () => click(-1) };
  const PRESENTING_KEYS: KeyActions = {
    ...CLICKER_KEYS,
    b: toggleBlank,
    '.': toggleBlank,
    h: () => presenter.toggleAsking(),
    i: () => {
      toggleInput();
    },
    m: () => presenter.toggle('formula'),
    c: () => presenter.toggle('code'),
    p: () => ink.toggleTool('pen'),
    l: () => ink.toggleTool('pointer'),
    z: () => ink.undo(),
    x: () => ink.clear(),
    f: () => presenter.stop(),
    escape: () => presenter.stop(),
  };

  function openKeyList() {
    isKeyListOpen = true;
  }
  function putToolAway() {
    ink.tool = undefined;
  }
  function actionFor(key: string) {
    if (key === '?') return openKeyList;
    if (presenter.isOn && key === 'escape' && ink.tool) return putToolAway;
    if (presenter.isOn) return deck?.keys[key] ?? PRESENTING_KEYS[key];
    if (key === 'f' && title) return () => presenter.start();
    return isStageOnly ? CLICKER_KEYS[key] : undefined;
  }

  /** Does what a key would, for a press that was made in another window. */
  export function press(key: string): void {
    actionFor(key)?.();
  }

  function onkeydown(event: KeyboardEvent) {
    const isInField = event.target instanceof Element && event.target.matches(TEXT_FIELD);
    // In a field, Esc only gives the keys back to the wall.
    const endsTyping = presenter.isOn && isInField && event.key === 'Escape';
    const action =
      !isKeyReserved(event) && (endsTyping ? releaseField : actionFor(event.key?.toLowerCase()));
    if (action && action() !== false) event.preventDefault();
    const hasSubmittedField =
      event.key === 'Enter' &&
      event.defaultPrevented &&
      event.target instanceof HTMLTextAreaElement;
    if (presenter.isOn && (action || hasSubmittedField)) releaseField();
  }
  function onchange({ target }: Event) {
    if (presenter.isOn && target instanceof HTMLSelectElement && !target.closest('[data-figure]'))
      releaseField();
  }

  function onfullscreenchange() {
    if (!document.fullscreenElement && !deck) presenter.stop();
  }
  $effect(() => {
    if (!title && !deck) presenter.stop();
  });
</script>

<svelte:window {onkeydown} {onchange} />
<svelte:document {onfullscreenchange} />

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
      onkeys={openKeyList}
      onclose={() => (deck ? deck.close() : presenter.stop())}
    />
    {#await import('./InkLayer.svelte') then { default: InkLayer }}<InkLayer
        {ink}
      />{:catch}<!-- The pen is then missing, and the rest works. -->{/await}
    {#if presenter.isBlank}
      <button class="blank" aria-label="The screen is blank. Show it again" onclick={toggleBlank}
      ></button>
    {/if}
  {/if}
  {@render children()}
  {#if isKeyListOpen}<KeyList onclose={() => (isKeyListOpen = false)} />{/if}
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
