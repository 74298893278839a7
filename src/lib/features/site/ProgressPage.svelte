<script lang="ts">
  import { onMount } from 'svelte';
  import ExportImport from '../backup/ExportImport.svelte';
  import AttemptList from '../homework/student/AttemptList.svelte';
  import { textsSetAside } from '../../progress/store';
  import { creditSets } from '../../stage/session/practice.svelte';
  import type { Scene } from '../../stage/scene';
  import { saveFile } from '../../ui/save-file';
  import Contents from './Contents.svelte';
  import { getCourse } from '../course/course.svelte';
  import { requiredChaptersOf, type Lesson } from '../course/page';
  import SetList from './SetList.svelte';

  const { lessons, progress, loadParts, isOnPlatform } = getCourse();
  const unreadableTexts = textsSetAside();

  let isMounted = $state(false);
  let status = $state.raw<{ text: string; isError?: boolean }>();
  let isConfirmingReset = $state(false);

  onMount(() => (isMounted = true));

  /** The practice chapters in which there is work. */
  async function practisedScenesIn({ chapters }: Lesson): Promise<Scene[]> {
    const ids = chapters
      .map(({ id }) => id)
      .filter((id) => progress.record.sets.some(({ scene }) => scene === id));
    const parts = await Promise.all(ids.map(loadParts));
    return parts.map(({ scene }) => scene).filter((scene): scene is Scene => !!scene?.practice);
  }

  async function creditImported() {
    const scenesByLesson = await Promise.all(lessons.map(practisedScenesIn));
    for (const scene of scenesByLesson.flat()) creditSets(progress, scene);
  }
  function reset() {
    progress.reset();
    isConfirmingReset = false;
    status = { text: 'Your progress was reset. Homework and drafts were left alone.' };
  }
</script>

<svelte:head><title>Your progress · Chalktrace</title></svelte:head>

<article class="column">
  <h1 class="page-title">Your progress</h1>
  <p>
    {#if isOnPlatform}
      Your course platform keeps the chapters that you have read and your answers, and your teacher
      sees your best score there. Export makes a copy for yourself.
    {:else}
      Chapters read, answers, homework, programs and lectures stay in this browser. To carry them to
      another, export them here and import the file there. Importing only adds, and takes a hand-in
      too.
    {/if}
  </p>
  <ExportImport bind:status onimport={creditImported}>
    <button
      class="button"
      aria-expanded={isConfirmingReset}
      onclick={() => (isConfirmingReset = !isConfirmingReset)}
    >
      {isConfirmingReset ? 'Keep my progress' : 'Reset…'}
    </button>
    {#if isConfirmingReset}<button class="button bad" onclick={reset}>
        Erase my progress
      </button>{/if}
  </ExportImport>
  {#if progress.saveError}<p class="bad">Nothing is being saved. {progress.saveError}</p>{/if}
  {#if unreadableTexts.length > 0}
    <p>
      Some stored progress could not be read, and was set aside unchanged.
      <button
        class="button small"
        onclick={() =>
          saveFile('chalktrace-unreadable.txt', new Blob([unreadableTexts.join('\n')]))}
      >
        Download it
      </button>
    </p>
  {/if}
  {#if isMounted && !isOnPlatform}<AttemptList />{/if}
  {#each lessons as lesson (lesson.id)}
    {const required = $derived(requiredChaptersOf(lesson))}
    {const readCount = $derived(required.filter(({ id }) => progress.hasRead(id)).length)}
    <h2>{lesson.title} <small>{readCount} of {required.length} chapters read</small></h2>
    {#await practisedScenesIn(lesson) then scenes}
      {#each scenes as scene (scene.id)}<SetList {scene} />{/each}
    {/await}
    <Contents {lesson} />
  {/each}
</article>

<style>
  p {
    font-size: 17px;
    overflow-wrap: anywhere;
  }
  .bad {
    border-color: var(--bad);
    color: var(--bad);
  }
  h2 {
    margin: 24px 0 8px;
    font: 600 1.3rem var(--serif);
  }
  small {
    color: var(--muted);
    font: 15px var(--sans);
    white-space: nowrap;
  }
</style>
