<!-- Shows what the single file's fragment names: `scene=` for one stage, `page=` in the course. -->
<script lang="ts">
  import { fragmentParams } from '$lib/features/course/address-bar.svelte';
  import type { Course } from '$lib/features/course/course.svelte';
  import Home from '$lib/features/site/Home.svelte';
  import LessonPage from '$lib/features/site/LessonPage.svelte';
  import { firstLessonOf, pagesOf, type Page, type PageParts } from '$lib/features/course/page';
  import ProgressPage from '$lib/features/site/ProgressPage.svelte';
  import Shell from '$lib/features/site/Shell.svelte';
  import AssignPage from '$lib/features/homework/assign/AssignPage.svelte';
  import {
    loadQuestionBank,
    type QuestionBank,
  } from '$lib/features/homework/assignment/question-bank';
  import HomeworkPage from '$lib/features/site/HomeworkPage.svelte';
  import ResultsPage from '$lib/features/homework/results/ResultsPage.svelte';
  import type { DocumentSource } from '$lib/features/markdown/source';
  import { keysOf } from '$lib/stage/link';
  import { quote } from '$lib/base/input-error';
  import plans from 'catalogue:lectures';
  import { tick, untrack, type Component } from 'svelte';
  import { loadParts } from '../lessons';
  import { lessons, pages } from '../lessons/pages';
  import type { CarriedPages } from './carried-pages.svelte';
  import FramedStage from './FramedStage.svelte';
  import { findScene, normalisedId } from './guest-host.svelte';

  interface Props {
    course: Course;
    /** Stands in for an empty fragment, in a file that was saved to open on one scene. */
    start: string;
    lecture?: DocumentSource;
    /** The editorials of a file that `chalktrace build` wrote. */
    carried?: CarriedPages;
  }
  const { course, start, lecture, carried }: Props = $props();

  type View =
    | ({ kind: 'stage' } & Awaited<ReturnType<typeof findScene>>)
    | { kind: 'page'; page: Page; parts: PageParts }
    | { kind: 'progress' | 'lecture' | 'write' }
    | { kind: 'homework'; Content: Component<{ bank: QuestionBank }>; bank: QuestionBank }
    | { kind: 'home'; showcase: PageParts; missing: string };

  const HOMEWORK_PAGES: Record<string, Component<{ bank: QuestionBank }>> = {
    assign: AssignPage,
    homework: HomeworkPage,
    results: ResultsPage,
  };
  /** An editorial's own buttons lead to these. Its speaker's window is the lecture page. */
  const UNLISTED_IN_A_SITE = ['assign', 'homework', 'lecture'];
  const params = () =>
    location.hash.length > 1 ? fragmentParams() : keysOf(lecture ? 'page=lecture' : start);

  async function viewOf(keys: URLSearchParams): Promise<View> {
    const scene = keys.get('scene');
    if (scene !== null) return { kind: 'stage', ...(await findScene(scene, course.loadParts)) };
    const id = normalisedId(keys.get('page') ?? '') || (carried?.site.start ?? '');
    const opened = carried?.open(id);
    if (opened) return { kind: 'page', ...opened };
    const isListed = course.lessons.some((lesson) =>
      pagesOf(lesson).some((entry) => entry.id === id),
    );
    const page = (isListed || carried) && pages.get(id);
    if (page) return { kind: 'page', page, parts: await loadParts(id) };
    const unlisted = carried ? UNLISTED_IN_A_SITE : ['homework'];
    const isOffered = course.footer.some((link) => link.id === id) || unlisted.includes(id);
    if (isOffered && (id === 'progress' || id === 'lecture' || id === 'write')) return { kind: id };
    if (isOffered)
      return {
        kind: 'homework',
        Content: HOMEWORK_PAGES[id],
        bank: await loadQuestionBank({ lessons, loadParts }),
      };
    const showcase = await loadParts(firstLessonOf(course.lessons).showcase.id);
    return { kind: 'home', showcase, missing: id };
  }

  let view = $state.raw<View>();
  /** The scene and page that are showing, or being loaded. */
  let currentRoute: string | undefined;

  async function route() {
    const keys = params();
    const newRoute = JSON.stringify([keys.get('scene'), keys.get('page')]);
    if (newRoute === currentRoute) return;
    const isFirst = currentRoute === undefined;
    currentRoute = newRoute;
    const next = await viewOf(keys);
    if (currentRoute !== newRoute) return;
    view = next;
    if (!isFirst) scrollTo(0, 0);
  }
  route();
  // In a preview, each save brings the page anew, and the reader stays where they were.
  $effect(() => {
    void carried?.site;
    const opened = untrack(() => view?.kind === 'page' && carried?.open(view.page.id));
    if (!opened) return;
    const top = scrollY;
    view = { kind: 'page', ...opened };
    tick().then(() => scrollTo(0, top));
  });
</script>

<svelte:window onhashchange={route} />

{#if view?.kind === 'stage'}
  {#key view}
    <FramedStage scene={view.scene} problem={view.problem} {course} {params} />
  {/key}
{:else if view}
  <Shell {course} pageId={view.kind === 'page' ? view.page.id : ''}>
    {#if view.kind === 'page'}
      <LessonPage page={view.page} parts={view.parts} />
    {:else if view.kind === 'progress'}
      <ProgressPage />
    {:else if view.kind === 'homework'}
      <view.Content bank={view.bank} />
    {:else if view.kind === 'lecture' || view.kind === 'write'}
      {#await import('$lib/features/write/WritePage.svelte') then { default: WritePage }}
        <WritePage pageId={view.kind} {plans} carried={lecture} />
      {/await}
    {:else if view.kind === 'home'}
      {#if view.missing}<p role="alert">There is no page {quote(view.missing)}.</p>{/if}
      <Home showcase={view.showcase} />
    {/if}
  </Shell>
{/if}

<style>
  p {
    color: var(--bad);
    text-align: center;
  }
</style>
