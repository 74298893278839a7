<!-- Lists the lessons, with the pages of the one that is open. -->
<script lang="ts">
  import type { HTMLAnchorAttributes } from 'svelte/elements';
  import Icon from '../../../ui/Icon.svelte';
  import Menu from '../../../ui/Menu.svelte';
  import { getCourse } from '../../course/course.svelte';
  import { isForTeachers, placeOf, withoutLab } from '../../course/page';
  import { stayOnPage } from './stay-on-page';

  const { pageId }: { pageId: string } = $props();

  const { lessons, router } = getCourse();
  const openLesson = $derived(placeOf(lessons, pageId).lesson);
  const linkTo = (id: string): HTMLAnchorAttributes =>
    id === pageId
      ? { href: router.href(id), 'aria-current': 'page', onclickcapture: stayOnPage }
      : { href: router.href(id) };
</script>

<Menu label="Lessons">
  {#snippet face()}Lessons<Icon name="down" />{/snippet}
  {#each withoutLab(lessons) as lesson (lesson.id)}
    <a {...linkTo(lesson.id)}>
      <span class="lesson">
        <strong>{lesson.title}</strong>
        {#if lesson.problem}<small>{lesson.problem}</small>{/if}
      </span>
    </a>
    {#if lesson === openLesson}
      <div class="pages">
        {#each lesson.chapters as { id, title }, index (id)}
          <a {...linkTo(id)}>{index + 1}. {title}</a>
        {/each}
        {#each lesson.extras.filter((page) => !isForTeachers(page)) as { id, title } (id)}
          <a {...linkTo(id)}>{title}</a>
        {/each}
      </div>
    {/if}
  {/each}
</Menu>

<style>
  .lesson {
    display: grid;
  }
  strong {
    font: 600 16px/1.3 var(--serif);
  }
  .pages {
    margin: 2px 0 6px 10px;
    padding-left: 4px;
    border-left: 2px solid var(--line);
  }
  .pages a:any-link {
    min-height: 32px;
  }
</style>
