<!-- The header, footer and presenting mode around every page of the course. -->
<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import { askBeforeLeaving } from '../../base/storage';
  import { pageCover } from '../../ui/presence';
  import { surviveTranslation } from '../../ui/translation';
  import { setCourse, type Course } from '../course/course.svelte';
  import Header from './header/Header.svelte';
  import { placeOf } from '../course/page';
  import PresentMode from '../present/PresentMode.svelte';
  import '../course/prose.css';
  import SaveWarning from './SaveWarning.svelte';

  interface Props {
    course: Course;
    pageId: string;
    children: Snippet;
  }
  const { course, pageId, children }: Props = $props();

  const { lessons, presenter, progress, router, footer } = setCourse(untrack(() => course));
  let main = $state<HTMLElement>();

  const { lesson, number, previous, next } = $derived(placeOf(lessons, pageId));

  /** A page with no stage scrolls before it turns. */
  function scroll(direction: 1 | -1): boolean {
    if (!main || presenter.session) return false;
    const before = main.scrollTop;
    main.scrollBy(0, direction * main.clientHeight * 0.8);
    return Math.abs(main.scrollTop - before) >= 1;
  }
  function onadvance(direction: 1 | -1): boolean {
    const page = direction > 0 ? next : previous;
    if (!scroll(direction) && page) router.go(page.id, presenter.turnTo(page.id, direction));
    return true;
  }
  $effect(() => {
    void pageId;
    main?.scrollTo(0, 0);
  });
  const sync = () => progress.sync();
  onMount(() => askBeforeLeaving(() => !!progress.errorSavingAnswers));
</script>

<svelte:window onstorage={sync} onpageshow={sync} onpagehide={sync} ononline={sync} />
<svelte:document onvisibilitychange={sync} />

<div class={['shell', { covered: pageCover.isOnPage }]} lang="en" {@attach surviveTranslation}>
  <PresentMode
    {presenter}
    title={lesson && [lesson, ...lesson.chapters][number]?.title}
    place={number > 0 ? `${number}/${lesson?.chapters.length}` : undefined}
    {onadvance}
  >
    {#if !presenter.isOn}<Header {pageId} />{/if}
    <main class={{ slide: presenter.isOn }} bind:this={main}>{@render children()}</main>
  </PresentMode>
  {#if !presenter.isOn}
    <footer>
      {#each footer as { id, title } (id)}<a href={router.href(id)}>{title}</a>{/each}
      <span>Chalktrace is free under the MIT licence, and tracks no one.</span>
    </footer>
    <SaveWarning />
  {/if}
</div>

<style>
  .shell {
    --header-height: 46px;
    --page-width: 1680px;
    --gutter: 20px;
  }
  main {
    max-width: var(--page-width);
    min-height: calc(100svh - var(--header-height));
    margin: auto;
    padding: 0 var(--gutter);
  }
  /* While a deck covers the page, the header and footer are hidden so that Tab cannot reach them. */
  .covered :global(:is(header:not([data-wall]), footer)) {
    display: none;
  }
  footer {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 20px;
    justify-content: center;
    margin-top: 32px;
    padding: 20px var(--gutter);
    border-top: 1px solid var(--line);
    color: var(--muted);
    line-height: 24px;
    text-align: center;
  }
  @media (width < 560px) {
    .shell {
      --header-height: 42px;
      --gutter: 12px;
    }
  }
  .slide:has(> :global(.column)) {
    padding-inline: 12px;
  }
  .slide {
    height: var(--slide-height);
    min-height: 0;
    overflow: auto;
  }
  @media print {
    main {
      min-height: 0;
      padding: 0;
    }
    footer {
      display: none;
    }
  }
</style>
