<script lang="ts">
  import Contents from './Contents.svelte';
  import { getCourse } from '../course/course.svelte';
  import StartingPoints from './StartingPoints.svelte';
  import type { PageParts } from '../course/page';
  import Showcase from './Showcase.svelte';

  /** The parts of the first lessons' showcase chapters. */
  const { showcases }: { showcases: PageParts[] } = $props();

  const { lessons, router, progress, loadParts } = getCourse();
  const TAGLINE = 'Contest editorials you can step through, on your own input and your own code.';

  let lazyShowcases = $state.raw<Record<string, PageParts | undefined>>({});
  const loadInView = (id: string) => (element: HTMLElement) => {
    const observer = new IntersectionObserver(async (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      const parts = await loadParts(id).catch(() => undefined);
      lazyShowcases = { ...lazyShowcases, [id]: parts };
    });
    observer.observe(element);
    return () => observer.disconnect();
  };
</script>

<svelte:head>
  <title>Chalktrace</title>
  <meta name="description" content={TAGLINE} />
</svelte:head>

<h1 class="page-title">{TAGLINE}</h1>
<StartingPoints />
<div class="lessons">
  {#each lessons as lesson, index (lesson.id)}
    {const { scene } = $derived(showcases[index] ?? lazyShowcases[lesson.showcase.id] ?? {})}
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
      <div class="showcase" {@attach index >= showcases.length && loadInView(lesson.showcase.id)}>
        {#if scene}<Showcase {lesson} {scene} />{/if}
      </div>
      <Contents {lesson} />
    </section>
  {/each}
</div>

<style>
  h1 {
    margin: 6px 0 16px;
    font-size: clamp(1.5rem, 2.6vw, 2.3rem);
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
  section:nth-child(odd):last-child {
    grid-column: 1 / -1;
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
    min-height: var(--stage-height);
    --stage-height: 500px;
  }
  /* On a laptop the controls stay above the fold. */
  @media (min-width: 1100px) and (max-height: 760px) {
    .showcase {
      --stage-height: 470px;
    }
  }
</style>
