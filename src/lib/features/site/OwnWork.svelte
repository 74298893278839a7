<!-- The pages that take a reader's own program: the lab's, each lesson's checker, and the editor. -->
<script lang="ts">
  import { getCourse } from '../course/course.svelte';
  import { isLab, pagesOf, withoutLab } from '../course/page';

  const { lessons, router, offersWriting } = getCourse();

  const tools = [...lessons.filter(isLab), ...withoutLab(lessons)].flatMap((lesson) =>
    pagesOf(lesson)
      .filter(({ runsPrograms }) => runsPrograms)
      .map((page) => ({
        ...page,
        place: isLab(lesson) ? 'In the lab' : (lesson.problem ?? lesson.title),
      })),
  );
</script>

{#if tools.length > 0}
  <section>
    <h2>Bring your own program</h2>
    <ul>
      {#each tools as { id, title, summary, place } (id)}
        <li>
          <a href={router.href(id)}>
            <small>{place}</small>
            <strong>{title}</strong>
            <span>{summary}</span>
          </a>
        </li>
      {/each}
      {#if offersWriting}
        <li>
          <a href={router.href('write')}>
            <small>For authors</small>
            <strong>Write an editorial</strong>
            <span>Your prose, a solution and a sample become a page like these.</span>
          </a>
        </li>
      {/if}
    </ul>
  </section>
{/if}

<style>
  h2 {
    margin-bottom: 10px;
    font: 600 1.35rem/1.2 var(--serif);
  }
  ul {
    display: grid;
    gap: 4px 28px;
    padding: 0;
    list-style: none;
  }
  a {
    display: grid;
    gap: 1px;
    padding: 10px 0;
    border-top: 1px solid var(--line);
    color: inherit;
    text-decoration: none;
  }
  a:hover strong {
    text-decoration: underline;
  }
  small {
    color: var(--muted);
    font-size: 14px;
  }
  strong {
    color: var(--accent);
    font: 600 18px/1.3 var(--serif);
  }
  @media (width >= 560px) {
    ul {
      grid-template-columns: repeat(2, 1fr);
    }
  }
  @media (width >= 1000px) {
    ul {
      grid-template-columns: repeat(4, 1fr);
    }
  }
</style>
