<!-- A lesson on the home page: its problem, and where the reader has got to in it. -->
<script lang="ts">
  import { counted } from '../../trace/numbers';
  import { getCourse } from '../course/course.svelte';
  import { requiredChaptersOf, type Lesson } from '../course/page';

  const { lesson }: { lesson: Lesson } = $props();

  const { router, progress } = getCourse();
  const { chapters } = $derived(lesson);
  const place = $derived(progress.placeIn(lesson.id));
  const chapter = $derived(chapters.find(({ id }) => id === place?.page));
  const required = $derived(requiredChaptersOf(lesson));
  const readCount = $derived(required.filter(({ id }) => progress.hasRead(id)).length);
  const best = $derived(
    chapters.map(({ id }) => progress.record.best[id]).find((share) => share !== undefined),
  );
</script>

<article>
  {#if lesson.problem}<p class="problem">{lesson.problem}</p>{/if}
  <h2><a href={router.href(lesson.id)}>{lesson.title}</a></h2>
  <p class="summary">{lesson.summary}</p>
  <div class="foot">
    <p>
      {#if readCount > 0}
        <span>{readCount} of {counted(required.length, 'chapter')} read</span>
      {:else}
        <span>{counted(chapters.length, 'chapter')}</span>
      {/if}
      {#if best !== undefined}<span class="best">Best {Math.round(100 * best)}%</span>{/if}
    </p>
    <a
      class="button primary"
      href={chapter ? router.href(chapter.id, place?.fragment) : router.href(lesson.id)}
      aria-label={chapter ? `Continue: ${chapter.title}` : `Start the lesson: ${lesson.title}`}
      title={chapter?.title}
    >
      {chapter ? 'Continue' : 'Start'}
    </a>
  </div>
</article>

<style>
  article {
    position: relative;
    display: flex;
    flex-direction: column;
    padding: 14px 14px 14px 18px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--surface);
  }
  article:hover {
    border-color: var(--accent);
  }
  .problem {
    margin-bottom: 2px;
    color: var(--accent);
    font-size: 14px;
    font-weight: 600;
    letter-spacing: 0.02em;
  }
  h2 {
    font: 600 1.35rem/1.2 var(--serif);
  }
  h2 a {
    color: inherit;
    text-decoration: none;
  }
  /* The whole card leads to the lesson's opening, which lists its chapters. */
  h2 a::after {
    position: absolute;
    inset: 0;
    content: '';
  }
  .summary {
    margin: 4px 0;
    font-size: 16px;
    line-height: 1.3;
    text-wrap: balance;
  }
  .foot {
    display: flex;
    gap: 12px;
    align-items: center;
    justify-content: space-between;
    margin-top: auto;
    color: var(--muted);
    font-size: 14px;
  }
  .foot p {
    display: flex;
    flex-wrap: wrap;
    column-gap: 12px;
  }
  .best {
    color: var(--good);
    font-weight: 600;
  }
  .button {
    position: relative;
    flex: none;
    min-width: 96px;
    font-size: 15px;
  }
</style>
