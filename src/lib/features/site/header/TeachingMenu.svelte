<!-- The teachers' tools, and each lesson's pages for teachers. A student's package has neither. -->
<script lang="ts">
  import Icon from '../../../ui/Icon.svelte';
  import Menu from '../../../ui/Menu.svelte';
  import { getCourse } from '../../course/course.svelte';
  import { isForTeachers } from '../../course/page';

  const { lessons, router, footer } = getCourse();

  const tools = footer.filter(({ id }) => id !== 'progress');
</script>

{#if tools.length > 0}
  <Menu label="Teaching">
    {#snippet face()}Teaching<Icon name="down" />{/snippet}
    {#each tools as { id, title } (id)}<a href={router.href(id)}>{title}</a>{/each}
    {#each lessons as lesson (lesson.id)}
      {const pages = $derived(lesson.extras.filter(isForTeachers))}
      {#if pages.length > 0}
        <div role="group" aria-label={lesson.title}>
          <p>{lesson.title}</p>
          {#each pages as { id, title } (id)}<a href={router.href(id)}>{title}</a>{/each}
        </div>
      {/if}
    {/each}
  </Menu>
{/if}

<style>
  p {
    margin-top: 6px;
    padding: 8px 10px 2px;
    border-top: 1px solid var(--line);
    color: var(--muted);
    font-size: 13px;
  }
</style>
