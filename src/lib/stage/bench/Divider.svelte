<!-- Shares a workbench's width between the editor and the figure. A double click resets it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { clamp } from '../../base/numbers';
  import { smallStorage } from '../../base/storage';

  /** An embed stores nothing, and leaves its host's page alone. */
  const { isGuest = false }: { isGuest?: boolean } = $props();

  /** The editor's share of the width, in percent. The style sheets and `app.html` know the usual one and the key. */
  const SHARE = { least: 25, usual: 43, most: 65, step: 2 };
  const STORAGE_KEY = 'chalktrace:editor-share';

  let share = $state(SHARE.usual);
  let divider: HTMLElement;

  function setShare(wanted: number) {
    share = clamp(Math.round(10 * wanted) / 10, SHARE.least, SHARE.most);
    // The page's text runs on under the editor, and takes the same width.
    const scope = isGuest ? divider.parentElement : document.documentElement;
    scope?.style.setProperty('--editor-share', String(share));
  }
  function remember() {
    if (!isGuest) smallStorage.write(STORAGE_KEY, String(share));
  }
  function choose(wanted: number) {
    setShare(wanted);
    remember();
  }
  onMount(() => setShare((!isGuest && Number(smallStorage.read(STORAGE_KEY))) || SHARE.usual));

  function onpointermove({ pointerId, clientX }: PointerEvent) {
    const bench = divider.hasPointerCapture(pointerId) && divider.parentElement;
    if (!bench) return;
    const { left, width } = bench.getBoundingClientRect();
    setShare((100 * (clientX - divider.offsetWidth / 2 - left)) / width);
  }
  function onkeydown(event: KeyboardEvent) {
    const shares: Record<string, number | undefined> = {
      ArrowLeft: share - SHARE.step,
      ArrowRight: share + SHARE.step,
      Home: SHARE.least,
      End: SHARE.most,
      Enter: SHARE.usual,
    };
    const wanted = shares[event.key];
    if (wanted === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    choose(wanted);
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (a separator that takes the focus is a control) -->
<div
  class="bench-divider"
  role="separator"
  aria-label="Width of the editor"
  aria-orientation="vertical"
  aria-valuemin={SHARE.least}
  aria-valuemax={SHARE.most}
  aria-valuenow={Math.round(share)}
  tabindex="0"
  data-repeats
  bind:this={divider}
  onpointerdown={({ pointerId }) => divider.setPointerCapture(pointerId)}
  {onpointermove}
  onlostpointercapture={remember}
  ondblclick={() => choose(SHARE.usual)}
  {onkeydown}
></div>

<style>
  div {
    z-index: 1;
    place-content: center;
    border-radius: 4px;
    cursor: col-resize;
    touch-action: none;
    user-select: none;
  }
  div::after {
    width: 4px;
    height: 40px;
    border-radius: 2px;
    background: var(--edge);
    content: '';
    forced-color-adjust: none;
  }
  /* A finger needs more to aim at than the gap. */
  div::before {
    position: absolute;
    inset: calc(50% - 30px) -8px;
    content: '';
  }
  div:is(:hover, :focus-visible)::after {
    background: var(--accent);
  }
</style>
