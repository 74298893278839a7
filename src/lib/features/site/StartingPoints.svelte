<!-- The first step for each kind of visitor. -->
<script lang="ts">
  import { getCourse } from '../course/course.svelte';

  const { lessons, router, footer } = getCourse();

  const [{ id: first }] = lessons;
  const pages = lessons.flatMap((lesson) => [lesson, ...lesson.chapters, ...lesson.extras]);
  /** A copy offers only the pages that it has. */
  const has = (id: string) => [...pages, ...footer].some((page) => page.id === id);
  const doors = Object.entries({
    Studying: {
      [first]: 'Start a lesson',
      lab: 'Trace your own Python',
      [`${first}/check`]: 'Check a solution',
    },
    Teaching: {
      [`${first}/teacher`]: 'A 45-minute lecture',
      lecture: 'Write your own',
      assign: 'Set homework',
    },
    'Building a course': { downloads: 'Embed a figure, or add a SCORM package' },
  })
    .map(([who, links]) => ({ who, links: Object.entries(links).filter(([id]) => has(id)) }))
    .filter(({ links }) => links.length > 0);
</script>

<nav aria-label="Where to start">
  {#each doors as { who, links } (who)}
    <p>
      <strong>{who}</strong>
      {#each links as [id, words] (id)}<a href={router.href(id)}>{words}</a>{/each}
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
