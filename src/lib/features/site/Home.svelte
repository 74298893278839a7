<script lang="ts">
  import { getCourse } from '../course/course.svelte';
  import { firstLessonOf, withoutLab, type PageParts } from '../course/page';
  import LessonCard from './LessonCard.svelte';
  import OwnWork from './OwnWork.svelte';
  import Showcase from './Showcase.svelte';

  /** The parts of the chapter whose figure plays here. */
  const { showcase }: { showcase: PageParts } = $props();

  const { lessons, router } = getCourse();
  const firstLesson = firstLessonOf(lessons);
  const shownChapter = firstLesson.chapters.find(({ id }) => id === firstLesson.showcase.id);
</script>

<svelte:head>
  <title>Chalktrace</title>
  <meta
    name="description"
    content="Contest editorials you can step through, on your own input and your own code."
  />
</svelte:head>

<div class="home">
  <div class="opening">
    <h1 class="page-title">Contest editorials you can step through</h1>
    <p>Two problems solved in pictures, a shelf of classics, and tools for your own.</p>
  </div>
  <div class="lessons">
    {#each withoutLab(lessons) as lesson (lesson.id)}
      <LessonCard {lesson} />
    {/each}
  </div>
  {#if showcase.scene}
    <figure>
      <Showcase lesson={firstLesson} scene={showcase.scene} />
      {#if shownChapter}
        <figcaption>
          Try your own input in <a href={router.href(shownChapter.id)}>{shownChapter.title}</a>.
        </figcaption>
      {/if}
    </figure>
  {/if}
  <div class="own-work"><OwnWork /></div>
</div>

<style>
  .home {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 20px 44px;
    max-width: 1180px;
    margin: auto;
    padding-top: 12px;
  }
  h1 {
    font-size: clamp(1.75rem, 3vw, 2.4rem);
    text-wrap: balance;
  }
  .opening p {
    margin-top: 8px;
    color: var(--muted);
    font: 17px/1.45 var(--serif);
    text-wrap: balance;
  }
  .lessons {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 300px), 1fr));
    gap: 12px;
    align-content: start;
  }
  figure {
    margin: 0;
    --stage-height: 480px;
  }
  figcaption {
    margin-top: 6px;
    color: var(--muted);
    font-size: 14px;
    text-align: center;
  }
  @media (width >= 1000px) {
    .home {
      grid-template: auto 1fr auto / 420px minmax(0, 1fr);
      padding-top: clamp(12px, 10vh - 52px, 64px);
    }
    figure {
      grid-area: 1 / 2 / 3;
    }
    .own-work {
      grid-column: 1 / -1;
      margin-top: clamp(8px, 10vh - 64px, 32px);
    }
  }
</style>
