<!-- The keys of presenting, and the strip that stands in for the header meanwhile. -->
<script lang="ts">
  import { isSpokenFor } from '../player/keys';
  import IconButton from '../ui/IconButton.svelte';
  import { getCourse } from './course.svelte';
  import KeyList from './KeyList.svelte';
  import { placeOf } from './page';

  /** `page` is what scrolls when a page has no stage. */
  const { pageId, page }: { pageId: string; page?: HTMLElement } = $props();

  const { lessons, router, presenter } = getCourse();
  const { lesson, number, previous, next } = $derived(placeOf(lessons, pageId));
  let isListOpen = $state(false);

  function scroll(direction: 1 | -1): boolean {
    if (!page || presenter.session) return false;
    const before = page.scrollTop;
    page.scrollBy(0, direction * page.clientHeight * 0.8);
    return Math.abs(page.scrollTop - before) >= 1;
  }
  function click(direction: 1 | -1) {
    if (presenter.isBlank) return (presenter.isBlank = false);
    if ((direction > 0 ? presenter.forward() : presenter.back()) || scroll(direction)) return;
    if (direction > 0 && next) router.go(next.id);
    if (direction < 0 && previous) router.go(previous.id, 'step=end');
  }

  const blank = () => (presenter.isBlank = !presenter.isBlank);
  const KEYS: Record<string, (() => void) | undefined> = {
    pagedown: () => click(1),
    pageup: () => click(-1),
    b: blank,
    '.': blank,
    h: () => presenter.hide(!presenter.isHiding),
    f: () => presenter.stop(),
    escape: () => presenter.stop(),
  };

  function actionFor(key: string) {
    if (key === '?') return () => (isListOpen = true);
    if (presenter.isOn) return KEYS[key];
    return key === 'f' && number >= 0 ? () => presenter.start() : undefined;
  }
  function onkeydown(event: KeyboardEvent) {
    // A clicker must work even while a field has the focus.
    const isClick = /^Page/.test(event.key) && !document.querySelector('dialog[open]');
    const action = (isClick || !isSpokenFor(event)) && actionFor(event.key?.toLowerCase());
    if (!action) return;
    event.preventDefault();
    action();
  }

  $effect(() => {
    if (number < 0) presenter.stop();
    page?.scrollTo(0, 0);
  });
</script>

<svelte:window {onkeydown} />
<svelte:document onfullscreenchange={() => document.fullscreenElement || presenter.stop()} />

{#if presenter.isOn && lesson}
  <header>
    <p>
      {#if number > 0}<span>{number}/{lesson.chapters.length}</span>{/if}
      {[lesson, ...lesson.chapters][number]?.title}
    </p>
    <button
      class="button small"
      aria-pressed={presenter.isHiding}
      onclick={() => presenter.hide(!presenter.isHiding)}
    >
      Ask the room
    </button>
    <button class="button small" onclick={() => (isListOpen = true)}>Keys</button>
    <IconButton icon="close" label="Stop presenting" onclick={() => presenter.stop()} />
  </header>
  {#if presenter.isBlank}
    <button class="blank" aria-label="The screen is blank. Show it again" onclick={blank}></button>
  {/if}
{/if}
{#if isListOpen}<KeyList onclose={() => (isListOpen = false)} />{/if}

<style>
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
