<!-- A lesson's chapters, as a numbered list. -->
<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import { getCourse } from '../course/course.svelte';
  import type { Lesson } from '../course/page';

  const { lesson }: { lesson: Lesson } = $props();

  const { router, progress } = getCourse();
</script>

<ol>
  {#each lesson.chapters as { id, title, summary }, index (id)}
    <li>
      <a href={router.href(id)}>
        <span class="number">{index + 1}</span>
        <span><strong>{title}</strong> <span class="summary">{summary}</span></span>
        <span class="done">
          {#if id in progress.record.best}Best {Math.round(100 * progress.record.best[id])}%{/if}
          {#if progress.hasRead(id)}<Icon name="check" /><span class="visually-hidden">
              Read
            </span>{/if}
        </span>
      </a>
    </li>
  {/each}
</ol>
<p class="extras">
  {#each lesson.extras as { id, title } (id)}<a href={router.href(id)}>{title}</a>{/each}
</p>

<style>
  ol {
    padding: 0;
    list-style: none;
  }
  li a {
    display: flex;
    gap: 10px;
    padding: 7px 6px;
    border-top: 1px solid var(--line);
    color: inherit;
    font-size: 16px;
    text-decoration: none;
  }
  li a:hover {
    background: var(--wash);
  }
  .number {
    flex: none;
    width: 22px;
    color: var(--muted);
    text-align: center;
  }
  strong {
    margin-right: 4px;
    font-weight: 600;
  }
  .summary {
    color: var(--muted);
  }
  .done {
    position: relative;
    display: flex;
    flex: none;
    gap: 4px;
    justify-content: end;
    min-width: 20px;
    margin-left: auto;
    color: var(--good);
    font-weight: 600;
  }
  .extras {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 20px;
    padding: 10px 6px;
    border-top: 1px solid var(--line);
    font-size: 16px;
    line-height: 24px;
  }
</style>
