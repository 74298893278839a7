<!-- A page with a scene: the stage, and the prose that walks through it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { handlePageKey } from '../../stage/player/keys';
  import type { Scene, Side } from '../../stage/scene';
  import { Session } from '../../stage/session/session.svelte';
  import ShareToolbar from '../toolbar/ShareToolbar.svelte';
  import Stage from '../../stage/Stage.svelte';
  import { fragmentParams } from '../course/address-bar.svelte';
  import { followChapterAddress } from './chapter-address.svelte';
  import { getCourse } from '../course/course.svelte';
  import FollowNotice from './phrases/FollowNotice.svelte';
  import { linkOf, PhraseFollower } from './phrases/follower.svelte';
  import { isPhraseFor } from './phrases/links';
  import { ReadingPosition } from './phrases/reading-position';
  import NextLink from './NextLink.svelte';
  import { placeOf, type Page } from '../course/page';
  import Prose from './Prose.svelte';
  import SetList from './SetList.svelte';
  import './workbench-page.css';

  const { page, scene }: { page: Page; scene: Scene } = $props();

  const course = getCourse();
  const session = new Session(
    untrack(() => scene),
    course,
  );
  const { lessons, presenter, router } = course;
  const address = followChapterAddress(
    session,
    untrack(() => page),
    course,
  );
  const [backId, backFragment] = $derived(address.back?.split('#') ?? []);
  const backPage = $derived(
    placeOf(lessons, page.id).lesson?.chapters.find(({ id }) => id === backId),
  );
  const follower = new PhraseFollower(session, address.keepForBack);
  presenter.follow(() => ({ session, fragment: address.fragment }));

  let stage: HTMLElement;
  let head: HTMLElement;
  let side = $state<Side>('figure');
  let hideableHeight = $state<number>();
  const isWorkbench = $derived(session.isWorkbench && !presenter.isOn);
  const isBesideText = $derived(
    !presenter.isOn &&
      !isWorkbench &&
      !session.questions.isAsking &&
      session.setup.panels.includes('controls'),
  );
  // A stage that was pinned far down the text would otherwise be left above the window.
  $effect(() => {
    if (!isBesideText && !isWorkbench && stage.getBoundingClientRect().top < 0)
      stage.scrollIntoView();
  });
  /** The phrase that the reader was scrolled away from. */
  let phraseToResume = $state<HTMLElement>();

  const scrollTo = (element: HTMLElement, block: 'start' | 'center') =>
    element.scrollIntoView({ block, behavior: prefersReducedMotion.current ? 'auto' : 'smooth' });

  function showMoment(phrase: HTMLElement) {
    follower.press(phrase);
    side = 'figure';
    const figure = stage.querySelector('[data-figure]')?.getBoundingClientRect();
    if (figure && figure.top >= -1 && figure.bottom <= innerHeight) return;
    scrollTo(stage, 'start');
    phraseToResume = phrase;
  }

  /**
   * The reading line is a little way into the part of the window that the pinned stage leaves to
   * the text.
   */
  function readingLine(): number | undefined {
    const pinned = getComputedStyle(stage).getPropertyValue('--pinned');
    if (!pinned) return undefined;
    const top = pinned === 'above' ? stage.getBoundingClientRect().bottom : 0;
    return top + Math.min(0.45 * (innerHeight - top), 180);
  }
  const reading = new ReadingPosition({
    line: readingLine,
    shown: () => follower.shown,
    onreach: (phrase, phrases) => follower.reach(phrase, phrases),
  });

  /** A link with the key `text` also opens the text, at the phrase for its moment. */
  function openText(text: HTMLElement) {
    const link = fragmentParams();
    if (!link.has('text')) return;
    const phrases = [...text.querySelectorAll<HTMLElement>('a.moment')];
    const phrase = phrases.find((one) => isPhraseFor(scene, link, linkOf(one), one.textContent));
    if (!phrase) return;
    // This waits for a frame, so that it comes after the router's scroll to the top.
    const frame = requestAnimationFrame(() => {
      phrase.closest('details')?.setAttribute('open', '');
      follower.open(phrase, link);
      const style = getComputedStyle(stage);
      const block = style.getPropertyValue('--pinned') === 'above' ? 'start' : 'center';
      // A workbench is not scrolled away, unless the link asks for some words of the text.
      const isScrolledTo = isWorkbench ? link.get('text') : style.position === 'sticky';
      if (isScrolledTo) phrase.scrollIntoView({ block });
      reading.stayHere();
    });
    return () => cancelAnimationFrame(frame);
  }
  function resumeReading(link: HTMLElement) {
    scrollTo(link, 'center');
    link.focus({ preventScroll: true });
    phraseToResume = undefined;
  }
</script>

<svelte:window onkeydown={(event) => handlePageKey(session.player, event)} />

<article
  class={[
    presenter.isOn ? 'slide' : 'chapter',
    { together: isBesideText, 'with-workbench': isWorkbench },
  ]}
>
  <div class={presenter.isOn ? 'visually-hidden' : 'head'} bind:this={head}>
    <h1 class="page-title" lang={page.lang}>{page.title}</h1>
    {#if backPage && !presenter.isOn}
      <a class="button small" href={router.href(backPage.id, backFragment)}>
        ← Back to {backPage.title}
      </a>
    {:else if isWorkbench}
      <button class="button small quiet to-text" onclick={() => scrollTo(head, 'start')}>
        How it works ↓
      </button>
    {/if}
  </div>
  <div
    class="stage-place"
    style:--tuckable={hideableHeight === undefined ? undefined : `${hideableHeight}px`}
    bind:this={stage}
  >
    <Stage
      {session}
      label="{page.title}: stage"
      wall={presenter.wall}
      {isBesideText}
      bind:hideableHeight
      bind:side
    >
      {#snippet tools(showFigure)}
        <ShareToolbar {session} {showFigure} onpresent={() => presenter.start()} />
      {/snippet}
    </Stage>
  </div>
  <div class="text" hidden={presenter.isOn} {@attach openText} {@attach reading.watch}>
    {#if session.questions.isPredicting}
      <p class="prose">
        The text is put away while you predict, because it works through some of the answers.
      </p>
      <button class="button" onclick={() => session.changeSetup({ predict: false })}>
        Stop predicting, and read
      </button>
    {:else}
      <SetList {scene} current={session.source.job.seed} />
      <Prose html={page.html} lang={page.lang} onmoment={showMoment} />
    {/if}
    <NextLink pageId={page.id} marksRead={!scene.practice} />
  </div>
  {#if isBesideText}<FollowNotice {follower} />{/if}
  {#if phraseToResume && !presenter.isOn}
    {const link = $derived(phraseToResume)}
    <button class="button primary resume" onclick={() => resumeReading(link)}>
      Back to the text ↓
    </button>
  {/if}
</article>

<style>
  .chapter {
    --figure-height: clamp(200px, 60svh - 108px, 480px);
  }
  .head {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 12px;
    align-items: center;
    justify-content: space-between;
    margin: 0 0 8px;
  }
  h1 {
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
    .head {
      margin-bottom: 6px;
    }
    h1 {
      font-size: 1.2rem;
    }
    .stage-place {
      margin-inline: -8px;
      --stage-height: clamp(440px, 100svh - var(--header-height) - 34px, 680px);
    }
  }
  /*
   * On a phone or a tablet, the stage stays at the top without its input, and the text runs under
   * it.
   */
  @media (width < 1000px) and (height >= 480px) and (aspect-ratio < 5/4) {
    .together {
      overflow-anchor: none;
    }
    .together .stage-place {
      position: sticky;
      top: calc(-1 * var(--tuckable, 84px));
      z-index: 1;
      background: var(--paper);
      box-shadow: 0 4px 6px var(--paper);
      --pinned: above;
    }
    .together .text {
      margin-top: 10px;
      --prose-size: 1rem;
    }
    .together .text :global(:is(a, button, summary, h2, h3)) {
      scroll-margin-top: calc(var(--figure-height) + 170px);
    }
  }
  /* On a phone held sideways, or in a low window, the text runs beside the stage. */
  @media (width >= 620px) and (aspect-ratio >= 5/4) and ((width < 1000px) or (height < 560px)) {
    .together {
      display: grid;
      grid-template: auto 1fr / clamp(230px, 34vw, 400px) minmax(0, 1fr);
      column-gap: 14px;
    }
    .together .stage-place {
      position: sticky;
      top: calc(-1 * var(--tuckable, 84px));
      grid-area: 1 / 2 / 3;
      align-self: start;
      --figure-height: clamp(184px, 100svh - 128px, 480px);
      --pinned: beside;
    }
    .together .text {
      margin: 0;
      --prose-size: 1rem;
    }
  }
  @media (width >= 1000px) and (height >= 560px) {
    .chapter {
      display: grid;
      grid-template: auto 1fr / clamp(310px, 25vw, 460px) minmax(0, 1fr);
      column-gap: 20px;
    }
    .head {
      margin: 14px 0 12px;
    }
    h1 {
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
    --stage-height: var(--slide-height);
  }
</style>
