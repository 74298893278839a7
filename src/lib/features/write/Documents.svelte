<!--
  The editor, or its text on the wall. The address's keys: `draft` names a draft, `plan` a lesson's
  own lecture, `text` holds a text that the lab has started, and `present` the slide that is on the wall.
-->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { fragmentParams } from '../course/address-bar.svelte';
  import { getCourse } from '../course/course.svelte';
  import { isKeyReserved } from '../../stage/player/keys';
  import { clamp } from '../../base/numbers';
  import Editor from './Editor.svelte';
  import { LinkChecks } from './link-checks.svelte';
  import { MOST_CHARACTERS, type DocumentSource } from '../markdown/source';
  import { readLecture } from '../lecture/format';
  import HandoutPrinter from '../lecture/handout/HandoutPrinter.svelte';
  import { unpackText } from '../../base/packed-text';
  import { editorialLecture } from '../lecture/editorial-slides';
  import { isEditorial } from '../editorial/text/is-editorial';
  import { DRAFT_ID } from '../editorial/draft';
  import { OpenEditorial } from './open-editorial.svelte';
  import { NEW_EDITORIAL, NEW_LECTURE } from './starters';
  import { OpenDocument } from './open-document.svelte';
  import { rendererFor } from '../lecture/page-renderer';
  import { LectureScenes } from '../lecture/lecture-scenes.svelte';
  import Deck from '../lecture/wall/Deck.svelte';
  import { savedWallPosition, type WallPosition } from '../lecture/wall/wall-position';

  interface Props {
    /** `write` starts on an editorial, and `lecture` on a lecture. Either opens both. */
    pageId: 'write' | 'lecture';
    plans: Map<string, () => Promise<string>>;
    /** The lecture that this file was saved with. */
    carried?: DocumentSource;
  }
  const { pageId, plans, carried }: Props = $props();

  const course = getCourse();
  const openDocument = new OpenDocument();
  const isForEditorials = untrack(() => pageId === 'write');
  const starter = isForEditorials ? NEW_EDITORIAL : NEW_LECTURE;
  const openEditorial = new OpenEditorial(openDocument, course, isForEditorials);
  const { editorial } = $derived(openEditorial);
  const isPage = $derived(!!editorial);
  const ownScene = $derived(editorial && openEditorial.proofreader.scene);
  const scenes = $derived(new LectureScenes(course, ownScene));
  const checks = new LinkChecks(new LectureScenes(course), course);
  const renderer = $derived(rendererFor(course, openDocument.pictures));
  /** An editorial's slides are made once its programs have run, and stay while it is on the wall. */
  const lecture = $derived.by(() => {
    if (!isPage) return renderer.render(readLecture(openDocument.markdown));
    void [openDocument.markdown, ownScene];
    const current = untrack(() => editorial);
    return rendererFor(course, openDocument.pictures, current).render(
      current ? editorialLecture(current, DRAFT_ID) : readLecture(''),
    );
  });
  const { slides } = $derived(lecture);

  let isReady = $state(false);
  /** The slide on the wall, from 0. */
  let wallIndex = $state<number>();
  let resumeAt = $state.raw<WallPosition>();
  /** The lesson whose lecture is open, until that is changed. */
  let plan = $state<{ id: string; markdown: string }>();
  let printer: HandoutPrinter;
  let editor = $state<Editor>();
  let isMounted = true;
  /**
   * The fragment that was last read or written. If the address has another, that is still to be
   * read, and must not be overwritten.
   */
  let knownHash = '';

  function startedText(packed: string | null): string | undefined {
    try {
      return packed ? unpackText(packed, 4 * MOST_CHARACTERS) : undefined;
    } catch {
      editor?.showError('The link is cut short or damaged. Ask for it again, whole.');
      return undefined;
    }
  }
  async function readAddress() {
    const hash = location.hash;
    const keys = fragmentParams();
    const id = keys.get('plan') ?? '';
    const [markdown] = await Promise.all([plans.get(id)?.(), openDocument.drafts.load()]);
    if (location.hash !== hash || !isMounted) return;
    knownHash = hash;
    const { drafts } = openDocument;
    const namedDraft = drafts.all().find((stored) => stored.id === keys.get('draft'));
    const latestDraft = isForEditorials
      ? drafts.all().find(({ program }) => isEditorial(program))
      : (drafts.current ?? drafts.lectures()[0]);
    const defaultDraft = carried ? undefined : latestDraft;
    const started = startedText(keys.get('text'));
    const draft = namedDraft ?? defaultDraft;
    plan = markdown === undefined ? undefined : { id, markdown };
    if (markdown !== undefined) openDocument.show({ markdown, pictures: NEW_LECTURE.pictures });
    else if (started) openDocument.openFile({ markdown: started, pictures: {} });
    else if (draft) openDocument.resume(draft);
    else openDocument.show(carried ?? starter);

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
    if (isReady && wallIndex === undefined) openDocument.syncWithOtherTabs();
  });
  /** Makes "Add to my lecture" go to the lecture that is being written. */
  function markAsCurrent() {
    if (isReady && wallIndex === undefined && !isPage)
      openDocument.drafts.current = openDocument.draft;
  }
  $effect(markAsCurrent);

  const fragment = $derived.by(() => {
    const keys = new URLSearchParams();
    if (openDocument.draft) keys.set('draft', openDocument.draft.id);
    else if (plan?.markdown === openDocument.markdown) keys.set('plan', plan.id);
    if (wallIndex !== undefined) keys.set('present', `${wallIndex + 1}`);
    return String(keys);
  });
  $effect(() => {
    const href = course.router.href(pageId, fragment);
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

<svelte:head>
  <title>{editorial?.title ?? (lecture.title || 'Your lecture')} · Chalktrace</title>
</svelte:head>
<svelte:window onhashchange={readAddress} onfocus={markAsCurrent} {onkeydown} />

{#if wallIndex !== undefined}
  {#key slides}
    <Deck
      source={{ ...openDocument.source, sceneId: ownScene?.id }}
      {slides}
      {scenes}
      {resumeAt}
      bind:index={() => wallIndex ?? 0, (index) => (wallIndex = index)}
      onclose={() => (wallIndex = undefined)}
    />
  {/key}
{:else}
  <Editor
    {openDocument}
    {openEditorial}
    {lecture}
    {scenes}
    {checks}
    {isReady}
    onpresent={present}
    onprint={() => printer.printHandout()}
    onnew={(text = starter) => openDocument.show(text)}
    bind:this={editor}
  />
{/if}
<HandoutPrinter {slides} {scenes} bind:this={printer} />
