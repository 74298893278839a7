<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import Menu from '../../ui/Menu.svelte';
  import { getCourse } from '../course/course.svelte';
  import { placeOf, type Lesson } from '../course/page';
  import ThemeButton from '../course/ThemeButton.svelte';

  const { pageId }: { pageId: string } = $props();

  const { lessons, router } = getCourse();
  const { lesson, number, previous, next } = $derived(placeOf(lessons, pageId));

  /** The menu lists the lesson's opening, then its numbered chapters, then its other pages. */
  function menuLabelOf({ isGraded, chapters }: Lesson, title: string, index: number): string {
    if (index === 0) return isGraded ? 'The problem' : 'The gallery';
    return index > chapters.length ? title : `${index}. ${title}`;
  }
</script>

<header>
  <a class="brand" href={router.href('')} aria-label="Chalktrace home">
    <svg viewBox="0 0 32 32" aria-hidden="true">
      <rect width="32" height="32" rx="7" />
      <path d="M7 23h6v-7h6V9h4" />
      <circle cx="24" cy="9" r="3.5" />
    </svg>
    <span class={{ optional: lesson }}>Chalktrace</span>
  </a>
  {#if lesson}
    <nav aria-label="Chapters">
      <Menu label="{lesson.title}: all chapters">
        {#snippet face()}
          <span class="lesson">{lesson.title}</span>
          {#if number > 0}<span class="count">{number}/{lesson.chapters.length}</span>{/if}
          <Icon name="down" />
        {/snippet}
        {#each [lesson, ...lesson.chapters, ...lesson.extras] as { id, title }, index (id)}
          <a href={router.href(id)} aria-current={id === pageId ? 'page' : undefined}>
            {menuLabelOf(lesson, title, index)}
          </a>
        {/each}
      </Menu>
      {#if previous}
        <a
          class="button icon quiet"
          href={router.href(previous.id)}
          aria-label="Previous chapter: {previous.title}"
        >
          <Icon name="back" />
        </a>
      {/if}
      {#if next}
        <a
          class="button icon quiet"
          href={router.href(next.id)}
          aria-label="Next chapter: {next.title}"
        >
          <Icon name="forward" />
        </a>
      {/if}
    </nav>
  {/if}
  <ThemeButton />
</header>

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
    margin-right: auto;
    color: inherit;
    font: 600 19px var(--serif);
    text-decoration: none;
  }
  svg {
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
    align-items: center;
    min-width: 0;
  }
  .lesson {
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
  }
  .count {
    margin-left: 6px;
    color: var(--muted);
  }
  @media (width < 560px) {
    .optional {
      display: none;
    }
  }
  @media print {
    header {
      display: none;
    }
  }
</style>
