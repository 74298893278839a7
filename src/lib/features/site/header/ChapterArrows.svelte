<!-- Where a page stands in its lesson, between links to its neighbours. -->
<script lang="ts">
  import Icon from '../../../ui/Icon.svelte';
  import { getCourse } from '../../course/course.svelte';
  import { placeOf } from '../../course/page';

  const { pageId }: { pageId: string } = $props();

  const { lessons, router } = getCourse();
  const { lesson, number, previous, next } = $derived(placeOf(lessons, pageId));
</script>

{#if lesson && number !== 0}
  <nav aria-label="Chapters">
    <span class="lesson">{lesson.title}</span>
    {#if previous}
      <a
        class="button icon quiet"
        href={router.href(previous.id)}
        aria-label="Previous chapter: {previous.title}"
      >
        <Icon name="back" />
      </a>
    {/if}
    {#if number > 0}<span>{number}/{lesson.chapters.length}</span>{/if}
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

<style>
  nav {
    display: flex;
    align-items: center;
    min-width: 0;
    margin-left: 16px;
    padding-left: 16px;
    color: var(--muted);
    white-space: nowrap;
  }
  .lesson {
    margin-right: 4px;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  @media (width < 860px) {
    nav {
      margin: 0;
    }
    .lesson {
      display: none;
    }
  }
  /* A phone has no room for them. The Lessons menu and the link at a page's foot do their job. */
  @media (width < 660px) {
    nav {
      display: none;
    }
  }
</style>
