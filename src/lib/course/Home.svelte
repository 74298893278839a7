<script lang="ts">
  import Contents from './Contents.svelte';
  import { getCourse } from './course.svelte';
  import type { PageParts } from './page';
  import Showcase from './Showcase.svelte';

  /** The parts of each lesson's showcase chapter, in the lessons' order. */
  const { showcases }: { showcases: PageParts[] } = $props();

  const { lessons, router, progress } = getCourse();
  const LINE = 'Contest editorials you can step through, on your own input.';
</script>

<svelte:head>
  <title>Chalktrace</title>
  <meta name="description" content={LINE} />
</svelte:head>

<h1 class="page-title">{LINE}</h1>
<div class="lessons">
  {#each lessons as lesson, index (lesson.id)}
    {const { scene } = $derived(showcases[index])}
    {const place = $derived(progress.placeIn(lesson.id))}
    {const chapter = $derived(lesson.chapters.find(({ id }) => id === place?.page))}
    <section>
      <div class="head">
        <div>
          <h2>{lesson.title}</h2>
          <p>{lesson.summary}</p>
        </div>
        <a
          class="button primary"
          href={chapter ? router.href(chapter.id, place?.fragment) : router.href(lesson.id)}
          aria-label={chapter ? `Continue: ${chapter.title}` : `Start the lesson: ${lesson.title}`}
          title={chapter?.title}
        >
          {chapter ? 'Continue' : 'Start'}
        </a>
      </div>
      <div class="showcase">
        {#if scene}<Showcase {lesson} {scene} />{/if}
      </div>
      <Contents {lesson} />
    </section>
  {/each}
</div>

<style>
  h1 {
    margin: 14px 0 22px;
    font-size: clamp(1.6rem, 3.2vw, 2.5rem);
    text-align: center;
    text-wrap: balance;
  }
  .lessons {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 520px), 1fr));
    gap: 36px 28px;
    max-width: 1400px;
    margin: auto;
  }
  .head {
    display: flex;
    gap: 12px;
    align-items: center;
    justify-content: space-between;
    padding: 0 2px;
  }
  h2 {
    font: 600 1.4rem/1.2 var(--serif);
  }
  p {
    color: var(--muted);
    font-size: 16px;
  }
  .button {
    flex: none;
    width: 96px;
  }
  .showcase {
    margin: 10px 0 18px;
    --stage-height: 500px;
  }
</style>
