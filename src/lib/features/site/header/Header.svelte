<!-- The same on every page: the lessons, the lab, teaching and the search. -->
<script lang="ts">
  import Icon from '../../../ui/Icon.svelte';
  import { getCourse } from '../../course/course.svelte';
  import { isLab, isOnePage } from '../../course/page';
  import ThemeButton from '../../course/ThemeButton.svelte';
  import ChapterArrows from './ChapterArrows.svelte';
  import LessonsMenu from './LessonsMenu.svelte';
  import SearchDialog from './SearchDialog.svelte';
  import TeachingMenu from './TeachingMenu.svelte';

  const { pageId }: { pageId: string } = $props();

  const { lessons, router, loadSearchIndex } = getCourse();
  const lab = lessons.find(isLab);
  let isSearching = $state(false);
</script>

<header>
  <a class="brand" href={router.href('')} aria-label="Chalktrace home">
    <svg viewBox="0 0 32 32" aria-hidden="true">
      <rect width="32" height="32" rx="7" />
      <path d="M7 23h6v-7h6V9h4" />
      <circle cx="24" cy="9" r="3.5" />
    </svg>
    <span>Chalktrace</span>
  </a>
  <ChapterArrows {pageId} />
  <nav aria-label="Site">
    {#if !isOnePage(lessons)}<LessonsMenu {pageId} />{/if}
    {#if lab}
      <a
        class="button quiet lab"
        href={router.href(lab.id)}
        aria-current={pageId === lab.id ? 'page' : undefined}
      >
        Lab
      </a>
    {/if}
    <TeachingMenu />
    {#if loadSearchIndex}<button
        class="button quiet search"
        aria-label="Search"
        aria-haspopup="dialog"
        onclick={() => (isSearching = true)}
      >
        <Icon name="search" /><span>Search</span>
      </button>{/if}
    <ThemeButton />
  </nav>
</header>
<!-- Back closes the search, which would otherwise stay over another page. -->
<svelte:window onpopstate={() => (isSearching = false)} />
{#if isSearching && loadSearchIndex}<SearchDialog
    {loadSearchIndex}
    openPageId={pageId}
    onclose={() => (isSearching = false)}
  />{/if}

<style>
  header {
    position: relative;
    z-index: 2;
    display: flex;
    align-items: center;
    max-width: var(--page-width);
    height: var(--header-height);
    margin: auto;
    padding: 0 calc(var(--gutter) - 8px) 0 var(--gutter);
    --menu-height: calc(100dvh - 70px);
  }
  .brand {
    display: flex;
    flex: none;
    gap: 8px;
    align-items: center;
    color: inherit;
    font: 600 19px var(--serif);
    text-decoration: none;
  }
  .brand svg {
    width: 28px;
    fill: #1d4f55;
  }
  path {
    fill: none;
    stroke: #f8f5ee;
    stroke-width: 3;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  circle {
    fill: var(--gold);
  }
  nav {
    display: flex;
    flex: none;
    align-items: center;
    margin-left: auto;
  }
  .lab,
  .search {
    padding-inline: 10px;
  }
  @media (width >= 560px) {
    /* The menus then hang from the start of these buttons, and not from the window's edge. */
    nav {
      position: relative;
      gap: 2px;
      --menu-left: 0px;
      --menu-right: auto;
    }
  }
  @media (width < 560px) {
    .brand span,
    .search span {
      display: none;
    }
    .lab,
    .search {
      padding-inline: 8px;
    }
  }
  @media (width < 370px) {
    nav :global([popovertarget] svg) {
      display: none;
    }
  }
  @media print {
    header {
      display: none;
    }
  }
</style>
