<!--
  The editor, or the lecture on the wall. The address's keys: `draft` names a draft, `plan` a lesson's
  own lecture, and `present` the slide that is on the wall.
-->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { fragmentParams } from '../course/address-bar.svelte';
  import { getCourse } from '../course/course.svelte';
  import { isKeyReserved } from '../../stage/player/keys';
  import { clamp } from '../../base/numbers';
  import Editor from './editor/Editor.svelte';
  import { LinkChecks } from './editor/link-checks.svelte';
  import type { LectureSource } from './file';
  import { readLecture } from './format';
  import HandoutPrinter from './handout/HandoutPrinter.svelte';
  import { OpenLecture } from './open-lecture.svelte';
  import { rendererFor } from './page-renderer';
  import { LectureScenes } from './lecture-scenes.svelte';
  import Deck from './wall/Deck.svelte';
  import { savedWallPosition, type WallPosition } from './wall/wall-position';

  interface Props {
    plans: Map<string, () => Promise<string>>;
    /** The lecture that this file was saved with. */
    carried?: LectureSource;
  }
  const { plans, carried }: Props = $props();

  const NEW_LECTURE: LectureSource = {
    markdown: `# My lecture\n\nA line of text, and some maths: $e^{i\\pi} = -1$.\n\n---\n\n# Four branches\n![](<memory/table#input=8&from=open-6-1&to=cell-6-1>)\nNote: Which branch costs two moves?\n`,
    pictures: {},
  };
  const course = getCourse();
  const openLecture = new OpenLecture();
  const scenes = new LectureScenes(course);
  const checks = new LinkChecks(scenes, course);
  const renderer = $derived(rendererFor(course, openLecture.pictures));
  const lecture = $derived(renderer.render(readLecture(openLecture.markdown)));
  const { slides } = $derived(lecture);

  let isReady = $state(false);
  /** The slide on the wall, from 0. */
  let wallIndex = $state<number>();
  let resumeAt = $state.raw<WallPosition>();
  /** The lesson whose lecture is open, until that is changed. */
  let plan = $state<{ id: string; markdown: string }>();
  let printer: HandoutPrinter;
  let isMounted = true;
  /**
   * The fragment that was last read or written. If the address has another, that is still to be
   * read, and must not be overwritten.
   */
  let knownHash = '';

  async function readAddress() {
    const hash = location.hash;
    const keys = fragmentParams();
    const id = keys.get('plan') ?? '';
    const [markdown] = await Promise.all([plans.get(id)?.(), openLecture.drafts.load()]);
    if (location.hash !== hash || !isMounted) return;
    knownHash = hash;
    const { drafts } = openLecture;
    const namedDraft = drafts.all().find((stored) => stored.id === keys.get('draft'));
    const defaultDraft = carried ? undefined : (drafts.current ?? drafts.all()[0]);
    const draft = namedDraft ?? defaultDraft;
    plan = markdown === undefined ? undefined : { id, markdown };
    if (markdown !== undefined) openLecture.show({ markdown, pictures: NEW_LECTURE.pictures });
    else if (draft) openLecture.resume(draft);
    else openLecture.show(carried ?? NEW_LECTURE);

    const isPresenting = keys.has('present') || (!!carried && !keys.has('page'));
    const number = clamp(Math.floor(Number(keys.get('present'))) || 1, 1, slides.length);
    const position = keys.get('present') && !isReady ? savedWallPosition(slides) : undefined;
    wallIndex = isPresenting && slides.length > 0 ? number - 1 : undefined;
    resumeAt = position?.index === wallIndex ? position : undefined;
    isReady = true;
  }
  onMount(() => {
    readAddress();
    return () => (isMounted = false);
  });
  $effect(() => {
    const currentSlides = slides;
    untrack(() => scenes.loadFor(currentSlides));
  });
  // Changes from other tabs are taken in only in the editor, so the wall never changes during a
  // lecture.
  $effect(() => {
    if (isReady && wallIndex === undefined) openLecture.syncWithOtherTabs();
  });
  /** Makes "Add to my lecture" go to the lecture that is being written. */
  function markAsCurrent() {
    if (isReady && wallIndex === undefined) openLecture.drafts.current = openLecture.draft;
  }
  $effect(markAsCurrent);

  const fragment = $derived.by(() => {
    const keys = new URLSearchParams();
    if (openLecture.draft) keys.set('draft', openLecture.draft.id);
    else if (plan?.markdown === openLecture.markdown) keys.set('plan', plan.id);
    if (wallIndex !== undefined) keys.set('present', `${wallIndex + 1}`);
    return String(keys);
  });
  $effect(() => {
    const href = course.router.href('lecture', fragment);
    function rewrite() {
      if (location.hash !== knownHash) return;
      course.router.replace(href);
      knownHash = location.hash;
    }
    // The site's router is not ready in the page's first turn.
    const timer = isReady ? setTimeout(rewrite) : undefined;
    return () => clearTimeout(timer);
  });

  function present(from: number, position?: WallPosition) {
    course.router.remember();
    resumeAt = position;
    wallIndex = from;
  }
  /** F goes on from where the wall was left. */
  function onkeydown(event: KeyboardEvent) {
    const canPresent = wallIndex === undefined && slides.length > 0 && !isKeyReserved(event);
    if (!canPresent || event.repeat || event.key?.toLowerCase() !== 'f') return;
    event.preventDefault();
    const position = savedWallPosition(slides);
    present(position?.index ?? 0, position);
  }
</script>

<svelte:head><title>{lecture.title || 'Your lecture'} · Chalktrace</title></svelte:head>
<svelte:window onhashchange={readAddress} onfocus={markAsCurrent} {onkeydown} />

{#if wallIndex !== undefined}
  {#key slides}
    <Deck
      source={{ markdown: openLecture.markdown, pictures: openLecture.pictures }}
      {slides}
      {scenes}
      {resumeAt}
      bind:index={() => wallIndex ?? 0, (index) => (wallIndex = index)}
      onclose={() => (wallIndex = undefined)}
    />
  {/key}
{:else}
  <Editor
    {openLecture}
    {lecture}
    {scenes}
    {checks}
    {isReady}
    onpresent={present}
    onprint={() => printer.printHandout()}
    onnew={() => openLecture.show(NEW_LECTURE)}
  />
{/if}
<HandoutPrinter {slides} {scenes} bind:this={printer} />
