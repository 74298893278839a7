<!-- A lecture on the wall. reveal.js turns the slides, and gives the overview. -->
<script lang="ts">
  import { pageCover } from '../../../ui/presence';
  import type { RevealApi } from 'reveal.js';
  import { flushSync, onMount, untrack } from 'svelte';
  import { getCourse } from '../../course/course.svelte';
  import { DEFAULT_WALL_PANELS, Presenter } from '../../present/presenter.svelte';
  import PresentMode from '../../present/PresentMode.svelte';
  import Stage from '../../../stage/Stage.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import { stagePlugin, type ClickTarget } from '../plugin';
  import type { RenderedSlide } from '../renderer';
  import type { LectureScenes } from '../lecture-scenes.svelte';
  import NoStage from '../slide/NoStage.svelte';
  import StaticStage from '../slide/StaticStage.svelte';
  import SlideView from '../slide/SlideView.svelte';
  import {
    nextWordsPosition,
    setWordsPosition,
    wordsClicker,
    wordsPositionOf,
  } from '../slide/words-clicker';
  import { briefingOf } from './briefing';
  import { serveSpeaker, type Briefing, type WallSource } from '../speaker/messages';
  import { DeckStages } from './deck-stages.svelte';
  import { saveWallPosition, type WallPosition } from './wall-position';
  import { openReveal } from './open-reveal';
  import './slides.css';
  import StripTitle from './StripTitle.svelte';

  interface Props {
    source: WallSource;
    slides: RenderedSlide[];
    scenes: LectureScenes;
    /** The index of the slide that is showing, from 0. */
    index: number;
    /** The position in that slide to go on from. */
    resumeAt?: WallPosition;
    onclose(): void;
  }
  let { index = $bindable(), onclose, ...fixedProps }: Props = $props();

  /** In the overview, how many slides to each side have their stages drawn. */
  const OVERVIEW_STAGES_PER_SIDE = 3;
  const FOCUS_SETTLES_MS = 200;

  const course = getCourse();
  const { source, slides, scenes, resumeAt } = untrack(() => fixedProps);
  const presenter = new Presenter();
  const stages = new DeckStages(slides, scenes, course);
  const stage = $derived(stages.at(index));
  const slide = $derived(slides[index]);
  let deck = $state.raw<RevealApi>();
  let isOverview = $state(false);
  let isFullScreen = $state(true);
  /**
   * Until this deck has filled the screen, an end of the full screen belongs to the deck before it.
   */
  let hasFilledScreen = false;
  let isTitleInStrip = $state(true);
  let width = $state(0);
  let height = $state(0);
  let pane = $state<HTMLElement>();
  /** Counts clicks, unfolding and scrolling, which move the words without changing any reactive state. */
  let wordsChanges = $state(0);
  let presentMode: PresentMode;
  let root: HTMLElement;

  presenter.start();
  presenter.follow(() => stage && { session: stage.session, fragment: () => '' });

  /** Whatever a click moves on a slide. The slide is drawn first, if reveal.js has just turned to it. */
  function clickTargetsOn({ dataset }: HTMLElement): ClickTarget[] {
    const at = Number(dataset.slide);
    if (deck && at !== index) flushSync(() => turnTo(at));
    if (at !== index) return [];
    return [stages.at(at), pane && wordsClicker(pane)].filter((target) => !!target);
  }
  function turnTo(at: number) {
    stages.openAround(at);
    index = at;
  }
  const plugin = stagePlugin(clickTargetsOn);

  async function open() {
    await scenes.loadFor(slides);
    stages.openAround(index);
    const reveal = await openReveal(root, plugin);
    reveal.on('overviewshown', () => (isOverview = true));
    reveal.on('overviewhidden', () => (isOverview = false));
    reveal.slide(index);
    if (resumeAt) resume(resumeAt);
    isFullScreen = !!document.fullscreenElement;
    deck = reveal;
    return reveal;
  }
  function resume({ keys, phraseIndex, words, isHiding, isVeiled }: WallPosition) {
    if (isHiding) flushSync(() => presenter.toggleAsking());
    if (keys) stage?.restore(keys, phraseIndex);
    if (isVeiled) stage?.session.questions.hideStep();
    if (pane) setWordsPosition(pane, words);
  }
  onMount(() => {
    const opening = open();
    return () => {
      opening.then((reveal) => {
        reveal.destroy();
        stages.close();
      });
      speaker.stop();
      presenter.stop();
    };
  });
  $effect(() => {
    if (width) deck?.configure({ width, height });
  });
  // The address may name another slide.
  $effect(() => {
    if (!deck || deck.getIndices().h === index) return;
    untrack(() => {
      stages.openAround(index);
      deck?.slide(index);
    });
  });
  /**
   * A slide whose link names panels shows those. Other slides keep the panels that the teacher
   * chose.
   */
  $effect(() => {
    if (!stage?.panels) return;
    const chosenPanels = untrack(() => presenter.panels);
    presenter.panels = [...new Set([...stage.panels, ...DEFAULT_WALL_PANELS])];
    return () => (presenter.panels = chosenPanels);
  });

  const briefing = () =>
    briefingOf({
      index,
      stages,
      presenter,
      words: wordsPositionOf(pane),
      nextWords: pane && nextWordsPosition(pane),
    });
  const speaker = serveSpeaker(source, briefing, (key) => presentMode.press(key));
  function noteWordsChange() {
    wordsChanges += 1;
  }
  function publish(latest: Briefing) {
    const { keys, words, asked } = latest.now;
    const isHiding = presenter.isHiding;
    saveWallPosition(
      {
        index,
        keys,
        phraseIndex: stage?.phraseIndex,
        words,
        isHiding,
        isVeiled: !!asked?.isVeiled,
      },
      slides,
    );
    speaker.sendBriefing(latest);
  }
  $effect(() => {
    if (!deck) return;
    // The briefing reads most of what can change. These two are read so that they count too.
    void [wordsChanges, stage?.session.source.requestedJob];
    const latest = briefing();
    untrack(() => {
      const hasMoved = stage?.noteChange();
      publish(hasMoved ? briefing() : latest);
    });
  });

  /**
   * Closes the deck when the teacher leaves the full screen with Esc, which the browser does not
   * pass on as a key. Going to another window or tab also ends the full screen, but must not close
   * the deck.
   */
  function onfullscreenchange() {
    isFullScreen = !!document.fullscreenElement;
    hasFilledScreen ||= isFullScreen;
    const wasLeftByEsc = () =>
      !document.fullscreenElement && document.hasFocus() && !speaker.isOpen();
    if (!hasFilledScreen || isFullScreen) return;
    setTimeout(() => {
      if (presenter.isOn && wasLeftByEsc()) onclose();
    }, FOCUS_SETTLES_MS);
  }
  function click(direction: 1 | -1) {
    if (deck) plugin.click(direction);
    noteWordsChange();
    return true;
  }
  const forward = () => presentMode.press('pagedown');
  const back = () => presentMode.press('pageup');
  const toggleOverview = () => deck?.toggleOverview();
  const openSpeakerWindow = () =>
    speaker.open(course.address('lecture', new URLSearchParams('speaker=1')));
  const keys = {
    arrowright: forward,
    arrowdown: forward,
    ' ': forward,
    arrowleft: back,
    arrowup: back,
    o: toggleOverview,
    s: openSpeakerWindow,
    // Returning false leaves the key to the browser, as for a link that has the focus.
    enter: () => (isOverview ? toggleOverview() : false),
    escape: () => (isOverview ? toggleOverview() : onclose()),
    f: () => onclose(),
    home: () => deck?.slide(0),
    end: () => deck?.slide(slides.length - 1),
    r: () => {
      stage?.returnToSlide();
    },
  };
</script>

<svelte:document {onfullscreenchange} />

{#snippet heading()}
  {#if slide.stage}<StripTitle html={slide.titleHtml} bind:isWhole={isTitleInStrip} />{/if}
{/snippet}

{#snippet tools()}
  {#if stage?.isAway}
    <button class="button primary" onclick={() => stage.returnToSlide()}>Return</button>
  {/if}
  <button class="button quiet wide" onclick={toggleOverview}>Slides</button>
  <button class="button quiet wide" onclick={openSpeakerWindow}>Notes</button>
  <IconButton data-repeats icon="back" label="Back (PageUp)" onclick={back} />
  <IconButton data-repeats icon="forward" label="Forward (PageDown)" onclick={forward} />
  {#if !isFullScreen && document.fullscreenEnabled}
    <span class="wide">
      <IconButton icon="present" label="Fill the screen" onclick={() => presenter.fillScreen()} />
    </span>
  {/if}
{/snippet}

<div
  class="deck"
  data-deck={deck ? 'ready' : 'busy'}
  {@attach pageCover.mark}
  ontogglecapture={noteWordsChange}
  onscrollendcapture={noteWordsChange}
>
  <PresentMode
    {presenter}
    place="{index + 1}/{slides.length}"
    onadvance={click}
    deck={{ keys, heading, tools, close: onclose }}
    bind:this={presentMode}
  >
    <div class="room" bind:offsetWidth={width} bind:offsetHeight={height}>
      <div class="reveal" bind:this={root}>
        <div class="slides">
          {#each slides as listedSlide, at (at)}
            <section data-slide={at}>
              {#if at === index}
                <SlideView
                  slide={listedSlide}
                  isTitled={!listedSlide.stage || !isTitleInStrip || isOverview}
                  phraseIndex={stage?.phraseIndex}
                  onphrase={(phrase) => stage?.follow(phrase)}
                  bind:pane
                >
                  {#if stage}
                    <Stage
                      session={stage.session}
                      label="{listedSlide.plainTitle || 'Slide'}: stage"
                      wall={presenter.panels}
                    />
                  {:else}
                    <NoStage slide={listedSlide} {scenes} />
                  {/if}
                </SlideView>
              {:else if isOverview && Math.abs(at - index) <= OVERVIEW_STAGES_PER_SIDE}
                <SlideView slide={listedSlide}>
                  <StaticStage slide={listedSlide} {scenes} />
                </SlideView>
              {/if}
            </section>
          {/each}
        </div>
      </div>
    </div>
  </PresentMode>
</div>

<style>
  .deck {
    position: fixed;
    inset: 0;
    z-index: 40;
  }
  .room {
    height: var(--slide-height);
  }
  span.wide {
    display: contents;
  }
  @media (width < 560px) {
    .wide.wide {
      display: none;
    }
  }
  @media print {
    .deck {
      display: none;
    }
  }
</style>
