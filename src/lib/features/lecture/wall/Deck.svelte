<!-- A lecture on the wall. reveal.js turns the slides, and gives the overview. -->
<script lang="ts">
  import type { RevealApi } from 'reveal.js';
  import { flushSync, onMount, untrack } from 'svelte';
  import { getCourse } from '../../course/course.svelte';
  import { DEFAULT_WALL_PANELS, Presenter } from '../../present/presenter.svelte';
  import PresentMode from '../../present/PresentMode.svelte';
  import Stage from '../../../stage/Stage.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import type { LectureSource } from '../file';
  import { stagePlugin, type Driven } from '../plugin';
  import type { RenderedSlide } from '../renderer';
  import type { Scenes } from '../scenes.svelte';
  import NoStage from '../slide/NoStage.svelte';
  import RestingStage from '../slide/RestingStage.svelte';
  import SlideView from '../slide/SlideView.svelte';
  import { nextWordsPlace, placeWords, wordsClicker, wordsPlaceOf } from '../slide/words-clicker';
  import { briefingOf } from './briefing';
  import { serveSpeaker } from '../speaker/messages';
  import { DeckStages } from './deck-stages.svelte';
  import { keepPlace, type Place } from './last-place';
  import { addRevealStyles, openReveal } from './open-reveal';
  import StripTitle from './StripTitle.svelte';

  interface Props {
    source: LectureSource;
    slides: RenderedSlide[];
    scenes: Scenes;
    /** The slide that is showing, from 0. */
    index: number;
    /** Where in that slide to go on from. */
    resumed?: Place;
    onclose(): void;
  }
  let { index = $bindable(), onclose, ...given }: Props = $props();

  /** In the overview, how many slides to each side have their stages drawn. */
  const IN_OVERVIEW = 3;
  const FOCUS_SETTLES_MS = 200;

  const course = getCourse();
  const { source, slides, scenes, resumed } = untrack(() => given);
  const presenter = new Presenter();
  const stages = new DeckStages(slides, scenes, course);
  const stage = $derived(stages.at(index));
  const slide = $derived(slides[index]);
  let deck = $state.raw<RevealApi>();
  let isOverview = $state(false);
  let isFullScreen = $state(true);
  /** Until then, an end of the full screen is that of the showing before this one. */
  let hasFilledScreen = false;
  let isTitleInStrip = $state(true);
  let width = $state(0);
  let height = $state(0);
  let pane = $state<HTMLElement>();
  let presenting: PresentMode;
  let root: HTMLElement;

  presenter.start();
  presenter.follow(() => stage && { session: stage.session, fragment: () => '' });

  /** Whatever a click moves on a slide. The slide is drawn first, if reveal.js has just turned to it. */
  function drivenOn({ dataset }: HTMLElement): Driven[] {
    const at = Number(dataset.slide);
    if (deck && at !== index) flushSync(() => turnTo(at));
    return at === index ? [stages.at(at) ?? [], pane ? wordsClicker(pane) : []].flat() : [];
  }
  function turnTo(at: number) {
    stages.openAround(at);
    index = at;
  }
  const plugin = stagePlugin(drivenOn);

  async function open() {
    await scenes.loadFor(slides);
    stages.openAround(index);
    const made = await openReveal(root, plugin);
    made.on('overviewshown', () => (isOverview = true));
    made.on('overviewhidden', () => (isOverview = false));
    made.slide(index);
    if (resumed) resume(resumed);
    isFullScreen = !!document.fullscreenElement;
    deck = made;
    return made;
  }
  function resume({ keys, words, isHiding, isVeiled }: Place) {
    if (isHiding) flushSync(() => presenter.toggleAsking());
    if (keys) stage?.restore(keys);
    if (isVeiled) stage?.session.quizzing.veil();
    if (pane) placeWords(pane, words);
  }
  onMount(() => {
    const removeStyles = addRevealStyles();
    const opening = open();
    return () => {
      opening.then((made) => {
        made.destroy();
        stages.close();
      });
      removeStyles();
      speaker.stop();
      presenter.stop();
    };
  });
  $effect(() => void (width && deck?.configure({ width, height })));
  // The address may name another slide.
  $effect(() => {
    if (!deck || deck.getIndices().h === index) return;
    untrack(() => {
      stages.openAround(index);
      deck?.slide(index);
    });
  });
  /** A slide that names its panels has them. The others keep what the teacher chose. */
  $effect(() => {
    if (!stage?.panels) return;
    const before = untrack(() => presenter.panels);
    presenter.panels = [...new Set([...stage.panels, ...DEFAULT_WALL_PANELS])];
    return () => (presenter.panels = before);
  });

  const briefing = () =>
    briefingOf({
      index,
      stages,
      presenter,
      words: wordsPlaceOf(pane),
      nextWords: pane && nextWordsPlace(pane),
    });
  const speaker = serveSpeaker(source, briefing, (key) => presenting.press(key));
  function noteChange() {
    if (!deck) return;
    stage?.notePlace();
    const latest = briefing();
    const { keys, words, asked } = latest.now;
    const isHiding = presenter.isHiding;
    keepPlace({ index, keys, words, isHiding, isVeiled: !!asked?.isVeiled }, slides);
    speaker.tell(latest);
  }
  $effect(() => {
    void [deck, briefing(), stage?.session.source.asked];
    untrack(noteChange);
  });

  /** The browser keeps Esc for leaving the full screen. Another window or tab also ends that. */
  function onfullscreenchange() {
    isFullScreen = !!document.fullscreenElement;
    hasFilledScreen ||= isFullScreen;
    const isLeft = () => !document.fullscreenElement && document.hasFocus() && !speaker.isOpen();
    if (hasFilledScreen && !isFullScreen)
      setTimeout(() => presenter.isOn && isLeft() && onclose(), FOCUS_SETTLES_MS);
  }
  function click(direction: 1 | -1) {
    if (deck) plugin.click(direction);
    noteChange();
    return true;
  }
  const forward = () => presenting.press('pagedown');
  const back = () => presenting.press('pageup');
  const overview = () => deck?.toggleOverview();
  const speak = () => speaker.open(course.address('lecture', new URLSearchParams('speaker=1')));
  const keys = {
    arrowright: forward,
    arrowdown: forward,
    ' ': forward,
    arrowleft: back,
    arrowup: back,
    o: overview,
    s: speak,
    enter: () => isOverview && overview(),
    escape: () => (isOverview ? overview() : onclose()),
    f: () => onclose(),
    home: () => deck?.slide(0),
    end: () => deck?.slide(slides.length - 1),
    r: () => void stage?.return(),
  };
</script>

<svelte:document {onfullscreenchange} />

{#snippet heading()}
  {#if slide.stage}<StripTitle html={slide.titleHtml} bind:isWhole={isTitleInStrip} />{/if}
{/snippet}

{#snippet tools()}
  {#if stage?.isAway}
    <button class="button primary" onclick={() => stage.return()}>Return</button>
  {/if}
  <button class="button quiet wide" onclick={overview}>Slides</button>
  <button class="button quiet wide" onclick={speak}>Notes</button>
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
  ontogglecapture={noteChange}
  onscrollendcapture={noteChange}
>
  <PresentMode
    {presenter}
    place="{index + 1}/{slides.length}"
    onadvance={click}
    deck={{ keys, heading, tools, close: onclose }}
    bind:this={presenting}
  >
    <div class="room" bind:offsetWidth={width} bind:offsetHeight={height}>
      <div class="reveal" bind:this={root}>
        <div class="slides">
          {#each slides as one, at (at)}
            <section data-slide={at}>
              {#if at === index}
                <SlideView
                  slide={one}
                  isTitled={!one.stage || !isTitleInStrip || isOverview}
                  onphrase={(phrase) => stage?.follow(phrase)}
                  bind:pane
                >
                  {#if stage}
                    <Stage
                      session={stage.session}
                      label="{one.plainTitle || 'Slide'}: stage"
                      wall={presenter.panels}
                    />
                  {:else}
                    <NoStage slide={one} {scenes} />
                  {/if}
                </SlideView>
              {:else if isOverview && Math.abs(at - index) <= IN_OVERVIEW}
                <SlideView slide={one}><RestingStage slide={one} {scenes} /></SlideView>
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
  .room .reveal {
    background: var(--wash);
    color: inherit;
    line-height: 1.4;
  }
  .room .reveal .slides > section {
    height: 100%;
    padding: 0;
    text-align: left;
  }
  .room :global(.overview .slide-view) {
    pointer-events: none;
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
