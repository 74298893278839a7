<!-- A page with a scene: the stage, and the prose that walks through it. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { pressKey } from '../player/keys';
  import type { Scene } from '../stage/scene';
  import { Session } from '../stage/session.svelte';
  import Stage from '../stage/Stage.svelte';
  import { followAddressBar } from './address-bar.svelte';
  import Check from './Check.svelte';
  import { getCourse } from './course.svelte';
  import Onward from './Onward.svelte';
  import type { Page } from './page';
  import Prose from './Prose.svelte';

  const { page, scene }: { page: Page; scene: Scene } = $props();

  const course = getCourse();
  const session = new Session(
    untrack(() => scene),
    course,
  );
  const { presenter, progress, router } = course;
  followAddressBar(session, (fragment) => {
    router.replace(router.href(page.id, fragment));
    progress.visit(page.id, fragment);
  });
  onMount(() => presenter.follow(session));

  let stage: HTMLElement;
  /** The phrase that the reader was scrolled away from. */
  let leftOff = $state<HTMLElement>();

  const scrollTo = (element: HTMLElement, block: 'start' | 'center') =>
    element.scrollIntoView({ block, behavior: prefersReducedMotion.current ? 'auto' : 'smooth' });

  function showMoment(params: URLSearchParams, link: HTMLElement) {
    session.open(params);
    const figure = stage.querySelector('[data-figure]')?.getBoundingClientRect();
    if (figure && figure.top >= 0 && figure.bottom <= innerHeight) return;
    scrollTo(stage, 'start');
    leftOff = link;
  }
  function resumeReading(link: HTMLElement) {
    scrollTo(link, 'center');
    link.focus({ preventScroll: true });
    leftOff = undefined;
  }
  /** The arrows also step from the page itself, where they have no other use. */
  function onkeydown(event: KeyboardEvent) {
    const isIdle = event.target instanceof Element && event.target.matches('body, .moment');
    const isPlain = !event.altKey && !event.metaKey && !event.ctrlKey;
    if (isIdle && isPlain && event.key.startsWith('Arrow')) pressKey(session.player, event);
  }
</script>

<svelte:window {onkeydown} />

<article class={presenter.isOn ? 'slide' : 'chapter'}>
  <h1 class={presenter.isOn ? 'visually-hidden' : 'page-title'}>{page.title}</h1>
  <div class="stage-place" bind:this={stage}>
    <Stage
      {session}
      label="{page.title}: stage"
      isBare={presenter.isOn}
      isVeiled={presenter.isVeiled}
      onpresent={() => presenter.start()}
    />
  </div>
  <div class="text" hidden={presenter.isOn}>
    {#if session.isPredicting}
      <p class="prose">
        The text is put away while you predict, because it works through some of the answers.
      </p>
      <button class="button" onclick={() => (session.setup = { ...session.setup, predict: false })}>
        Stop predicting, and read
      </button>
    {:else}
      <Prose html={page.html} onmoment={showMoment}>
        {#if page.check}<Check check={page.check} />{/if}
      </Prose>
    {/if}
    <Onward pageId={page.id} marksRead={!scene.exercises} />
  </div>
  {#if leftOff && !presenter.isOn}
    {const link = $derived(leftOff)}
    <button class="button primary resume" onclick={() => resumeReading(link)}>
      Back to the text ↓
    </button>
  {/if}
</article>

<style>
  h1 {
    margin: 0 0 8px;
    font-size: 1.4rem;
  }
  .stage-place {
    scroll-margin-top: 4px;
    --stage-height: clamp(440px, 100svh - var(--header-height) - 44px, 720px);
  }
  .text {
    max-width: 42rem;
    margin: 20px auto 0;
  }
  .text > button {
    margin-block: 12px 20px;
  }
  .resume {
    position: fixed;
    right: 12px;
    bottom: 12px;
    z-index: 3;
    box-shadow: var(--shadow);
  }
  @media (width < 560px) {
    h1 {
      margin-bottom: 6px;
      font-size: 1.2rem;
    }
    .stage-place {
      margin-inline: -8px;
      --stage-height: clamp(440px, 100svh - var(--header-height) - 34px, 680px);
    }
  }
  @media (width >= 1100px) and (height >= 560px) {
    .chapter {
      display: grid;
      grid-template: auto 1fr / clamp(320px, 26vw, 460px) minmax(0, 1fr);
      column-gap: 24px;
    }
    h1 {
      margin: 14px 0 12px;
      font-size: 1.75rem;
    }
    .stage-place {
      position: sticky;
      top: 8px;
      grid-area: 1 / 2 / 3;
      align-self: start;
      --stage-height: min(100svh - var(--header-height) - 10px, 900px);
    }
    .text {
      margin: 0;
    }
  }
  .slide .stage-place {
    position: static;
    margin: 0;
    --stage-height: calc(var(--slide-height) - 6px);
  }
</style>
