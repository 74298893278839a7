<!-- The speaker's own window: the wall, what comes next, the hidden answer, the notes and a clock. -->
<script lang="ts">
  import { pageCover } from '../../../ui/presence';
  import { onMount } from 'svelte';
  import { getCourse } from '../../course/course.svelte';
  import { isKeyReserved } from '../../../stage/player/keys';
  import Html from '../../../ui/Html.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import { draftScene } from '../../editorial/draft';
  import { readLecture } from '../format';
  import { editorialSlides, rendererFor } from '../page-renderer';
  import type { RenderedLecture } from '../renderer';
  import { LectureScenes } from '../lecture-scenes.svelte';
  import Clock from './Clock.svelte';
  import { followWall, type Briefing, type WallSource } from './messages';
  import SlideCopy from './SlideCopy.svelte';

  /**
   * The keys that are passed on to the wall. Any other would open or close something there that
   * cannot be seen from here.
   */
  const FORWARDED_KEYS = /^(page(up|down)|arrow\w+|home|end|[ .bhmcrzx])$/;

  const course = getCourse();
  let scenes = $state.raw(new LectureScenes(course));
  let lecture = $state.raw<RenderedLecture>();
  let briefing = $state.raw<Briefing>();
  let wall: ReturnType<typeof followWall>;

  const slides = $derived(lecture?.slides ?? []);
  const slide = $derived(briefing && slides[briefing.now.index]);
  const nextSlide = $derived(briefing && slides[briefing.next.index]);

  async function onsource(source: WallSource) {
    const { markdown, pictures, sceneId } = source;
    const own = sceneId
      ? ((await course.loadParts(sceneId)).scene ?? (await draftScene(source, course.runner.run)))
      : undefined;
    scenes = new LectureScenes(course, own);
    lecture = own
      ? editorialSlides(course, source, own)
      : rendererFor(course, pictures).render(readLecture(markdown));
    scenes.loadFor(lecture.slides);
  }
  function onbriefing(latest?: Briefing) {
    if (JSON.stringify(latest) !== JSON.stringify(briefing)) briefing = latest;
  }
  onMount(() => {
    wall = followWall(onsource, onbriefing);
    return wall.stop;
  });

  function onkeydown(event: KeyboardEvent) {
    const key = event.key.toLowerCase();
    if (isKeyReserved(event) || !FORWARDED_KEYS.test(key)) return;
    event.preventDefault();
    wall.press(key);
  }
</script>

<svelte:head><title>Speaker’s window · Chalktrace</title></svelte:head>
<svelte:window {onkeydown} />

<div class="speaker" {@attach pageCover.mark}>
  <div class="bar">
    <h1>{briefing ? `Slide ${briefing.now.index + 1} of ${slides.length}` : 'Speaker’s window'}</h1>
    <IconButton icon="back" label="Back (PageUp)" onclick={() => wall.press('pageup')} />
    <IconButton icon="forward" label="Forward (PageDown)" onclick={() => wall.press('pagedown')} />
    <Clock />
  </div>
  {#if briefing && slide}
    <section aria-label="On the wall">
      <h2>{briefing.isBlank ? 'The wall is blank. Press B to show this again.' : 'On the wall'}</h2>
      <div class={{ blank: briefing.isBlank }}>
        <SlideCopy {slide} view={briefing.now} {scenes} />
      </div>
    </section>
    <section aria-label="Next">
      <h2>{nextSlide ? 'Next' : 'This is the end.'}</h2>
      {#if nextSlide}<SlideCopy slide={nextSlide} view={briefing.next} {scenes} />{/if}
    </section>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
    <section class="notes slide-words" aria-label="Notes" tabindex="0">
      {#if briefing.answer}<p class="answer"><strong>Answer:</strong> {briefing.answer}</p>{/if}
      <Html html={slide.notesHtml} />
    </section>
  {:else}
    <p class="waiting" role="status">
      No lecture is on the wall. This window follows as soon as you present from the one that opened
      it.
    </p>
  {/if}
</div>

<style>
  .speaker {
    position: fixed;
    inset: 0;
    z-index: 40;
    display: grid;
    grid-template: auto auto minmax(120px, 1fr) / minmax(0, min(57%, 95svh)) minmax(0, 1fr);
    gap: 4px 16px;
    padding: 8px 16px;
    overflow: auto;
    background: var(--paper);
  }
  .bar,
  .notes,
  .waiting {
    grid-column: 1 / -1;
  }
  .bar {
    display: flex;
    flex-wrap: wrap;
    gap: 0 10px;
    align-items: center;
  }
  h1 {
    flex: 1 0 auto;
    font: 600 20px var(--serif);
  }
  h2 {
    margin-bottom: 2px;
    color: var(--muted);
    font-size: 14px;
  }
  .blank {
    opacity: 0.35;
  }
  .notes {
    margin-top: 8px;
    overflow: auto;
    font: 20px/1.4 var(--serif);
  }
  .answer {
    padding: 6px 12px;
    border-radius: 8px;
    background: var(--highlight-wash);
  }
  .waiting {
    padding: 20svh 10% 0;
    font-size: 18px;
    text-align: center;
  }
  @media (width < 620px) {
    .speaker {
      grid-template: none / minmax(0, 1fr);
      grid-auto-rows: max-content;
    }
  }
</style>
