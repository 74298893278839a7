<!-- The first step for each kind of visitor. -->
<script lang="ts">
  import { getCourse } from '../course/course.svelte';

  const { lessons, router, footer } = getCourse();

  const [{ id: firstLessonId }] = lessons;
  const pages = lessons.flatMap((lesson) => [lesson, ...lesson.chapters, ...lesson.extras]);
  /** A build of the course links only to the pages that it has. */
  const hasPage = (id: string) => [...pages, ...footer].some((page) => page.id === id);
  const audiences = Object.entries({
    Studying: {
      [firstLessonId]: 'Start a lesson',
      lab: 'Trace your own Python',
      [`${firstLessonId}/check`]: 'Check a solution',
    },
    Teaching: {
      [`${firstLessonId}/teacher`]: 'A 45-minute lecture',
      lecture: 'Write your own',
      assign: 'Set homework',
    },
    'Building a course': { downloads: 'Embed a figure, or add a SCORM package' },
  })
    .map(([audience, links]) => ({
      audience,
      links: Object.entries(links).filter(([id]) => hasPage(id)),
    }))
    .filter(({ links }) => links.length > 0);
</script>

<nav aria-label="Where to start">
  {#each audiences as { audience, links } (audience)}
    <p>
      <strong>{audience}</strong>
      {#each links as [id, label] (id)}<a href={router.href(id)}>{label}</a>{/each}
    </p>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    max-width: 1400px;
    margin: 0 auto 20px;
  }
  p {
    display: flex;
    flex: 1 1 300px;
    flex-wrap: wrap;
    gap: 0 14px;
    align-content: start;
    padding: 6px 14px;
    border-radius: 10px;
    background: var(--wash);
    line-height: 24px;
  }
  strong {
    width: 100%;
    font-family: var(--serif);
  }
</style>
