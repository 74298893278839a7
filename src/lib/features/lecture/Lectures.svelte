<!--
  The editor, or the lecture on the wall. The address's keys: `draft` names a draft, `plan` a lesson's
  own lecture, and `present` the slide that is on the wall.
-->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { fragmentParams } from '../course/address-bar.svelte';
  import { getCourse } from '../course/course.svelte';
  import { isSpokenFor } from '../../stage/player/keys';
  import { clamp } from '../../base/numbers';
  import Editor from './editor/Editor.svelte';
  import { LinkChecks } from './editor/link-checks.svelte';
  import type { LectureSource } from './file';
  import { readLecture } from './format';
  import Printing from './handout/Printing.svelte';
  import { OpenLecture } from './open-lecture.svelte';
  import { rendererFor } from './page-renderer';
  import { Scenes } from './scenes.svelte';
  import Deck from './wall/Deck.svelte';
  import { lastPlace, type Place } from './wall/last-place';

  interface Props {
    plans: Map<string, () => Promise<string>>;
    /** The lecture that this file was saved with. */
    carried?: LectureSource;
  }
  const { plans, carried }: Props = $props();

  const BLANK: LectureSource = {
    markdown: `# My lecture\n\nA line of text, and some maths: $e^{i\\pi} = -1$.\n\n---\n\n# Four branches\n![](<memory/table#input=8&from=open-6-1&to=cell-6-1>)\nNote: Which branch costs two moves?\n`,
    pictures: {},
  };
  const course = getCourse();
  const opened = new OpenLecture();
  const scenes = new Scenes(course);
  const checks = new LinkChecks(scenes, course);
  const renderer = $derived(rendererFor(course, opened.pictures));
  const lecture = $derived(renderer.render(readLecture(opened.markdown)));
  const { slides } = $derived(lecture);

  let isReady = $state(false);
  /** The slide on the wall, from 0. */
  let shown = $state<number>();
  let resumed = $state.raw<Place>();
  /** The lesson whose lecture is open, until that is changed. */
  let plan = $state<{ id: string; markdown: string }>();
  let printing: Printing;
  let isMounted = true;
  /** The fragment that the page stands for. Any other is still to be read, and is left alone. */
  let heard = '';

  async function read() {
    const asked = location.hash;
    const keys = fragmentParams();
    const id = keys.get('plan') ?? '';
    const [markdown] = await Promise.all([plans.get(id)?.(), opened.drafts.load()]);
    if (location.hash !== asked || !isMounted) return;
    heard = asked;
    const { drafts } = opened;
    const named = drafts.all().find((one) => one.id === keys.get('draft'));
    const draft = named ?? (carried ? undefined : (drafts.current ?? drafts.all()[0]));
    plan = markdown === undefined ? undefined : { id, markdown };
    if (markdown !== undefined) opened.show({ markdown, pictures: BLANK.pictures });
    else if (draft) opened.resume(draft);
    else opened.show(carried ?? BLANK);

    const isPresenting = keys.has('present') || (!!carried && !keys.has('page'));
    const number = clamp(Math.floor(Number(keys.get('present'))) || 1, 1, slides.length);
    const place = keys.get('present') && !isReady ? lastPlace(slides) : undefined;
    shown = isPresenting && slides.length > 0 ? number - 1 : undefined;
    resumed = place?.index === shown ? place : undefined;
    isReady = true;
  }
  onMount(() => {
    read();
    return () => (isMounted = false);
  });
  $effect(() => {
    const all = slides;
    untrack(() => scenes.loadFor(all));
  });
  // What is on the wall does not change under the teacher's hands.
  $effect(() => {
    if (isReady && shown === undefined) opened.catchUp();
  });
  /** So that Add to my lecture goes to the one that is being written. */
  function markAsCurrent() {
    if (isReady && shown === undefined) opened.drafts.current = opened.draft;
  }
  $effect(markAsCurrent);

  const fragment = $derived.by(() => {
    const keys = new URLSearchParams();
    if (opened.draft) keys.set('draft', opened.draft.id);
    else if (plan?.markdown === opened.markdown) keys.set('plan', plan.id);
    if (shown !== undefined) keys.set('present', `${shown + 1}`);
    return String(keys);
  });
  $effect(() => {
    const href = course.router.href('lecture', fragment);
    function rewrite() {
      if (location.hash !== heard) return;
      course.router.replace(href);
      heard = location.hash;
    }
    // The site's router is not ready in the page's first turn.
    const timer = isReady ? setTimeout(rewrite) : undefined;
    return () => clearTimeout(timer);
  });

  function present(from: number, place?: Place) {
    course.router.remember();
    resumed = place;
    shown = from;
  }
  /** F goes on from where the wall was left. */
  function onkeydown(event: KeyboardEvent) {
    const isFree = shown === undefined && slides.length > 0 && !isSpokenFor(event);
    if (!isFree || event.repeat || event.key?.toLowerCase() !== 'f') return;
    event.preventDefault();
    const place = lastPlace(slides);
    present(place?.index ?? 0, place);
  }
</script>

<svelte:head><title>{lecture.title || 'Your lecture'} · Chalktrace</title></svelte:head>
<svelte:window onhashchange={read} onfocus={markAsCurrent} {onkeydown} />

{#if shown !== undefined}
  {#key slides}
    <Deck
      source={{ markdown: opened.markdown, pictures: opened.pictures }}
      {slides}
      {scenes}
      {resumed}
      bind:index={() => shown ?? 0, (index) => (shown = index)}
      onclose={() => (shown = undefined)}
    />
  {/key}
{:else}
  <Editor
    {opened}
    {lecture}
    {scenes}
    {checks}
    {isReady}
    onpresent={present}
    onprint={() => printing.printHandout()}
    onnew={() => opened.show(BLANK)}
  />
{/if}
<Printing {slides} {scenes} bind:this={printing} />
