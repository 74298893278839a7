<!-- Exercises on paper, and their answer key on a page of its own. -->
<script lang="ts">
  import type { Exercise, PracticeSet } from '../../quiz/practice-set';

  interface Props {
    title?: string;
    edition?: string;
    exercises: (Exercise & Pick<PracticeSet, 'Figure'> & { frame: unknown })[];
    sheets?: ('questions' | 'key')[];
  }
  const { title, edition, exercises, sheets = ['questions', 'key'] }: Props = $props();

  const FIGURE_SIZE = { width: 316, height: 220 };
  const doNothing = () => {};
</script>

{#snippet figure(index: number, isSettled: boolean)}
  {const { question, frame, Figure, hasOwnHeight } = $derived(exercises[index])}
  {const draft = $derived(isSettled ? question.solution : '')}
  <div
    class="figure"
    inert
    style:width="{FIGURE_SIZE.width}px"
    style:height={hasOwnHeight ? undefined : `${FIGURE_SIZE.height}px`}
  >
    <Figure
      {frame}
      answer={{ question, isSettled, draft, write: doNothing, submit: doNothing }}
      {...FIGURE_SIZE}
    />
  </div>
{/snippet}

{#if sheets.includes('questions')}<section
    class="sheet chalk"
    data-theme="light"
    data-sheet="questions"
  >
    <h2>{title} <small>{edition}</small> <span class="name">Name</span></h2>
    <ol>
      {#each exercises as { question, points, setting }, index (index)}
        <li>
          <p>
            <strong>{index + 1}. {question.prompt}</strong> ({points} points) {setting}
            {#if question.form.kind !== 'choice'}
              <em>{question.form.noteOnPaper ?? question.form.note}</em>
            {/if}
          </p>
          {@render figure(index, false)}
          {#if question.form.kind === 'choice'}
            <p class="line">{question.form.choices.join(' or ')}?</p>
          {:else if question.form.kind === 'text'}
            <p class="line">Answer</p>
          {/if}
        </li>
      {/each}
    </ol>
  </section>{/if}
{#if sheets.includes('key')}<section class="sheet key chalk" data-theme="light" data-sheet="key">
    <h2>Answer key <small>{title} {edition}</small></h2>
    <ol>
      {#each exercises as { question, title }, index (index)}
        <li>
          <p><strong>{index + 1}. {title}.</strong> {question.worked}</p>
          {#if question.form.kind === 'figure'}{@render figure(index, true)}{/if}
        </li>
      {/each}
    </ol>
  </section>{/if}

<style>
  .sheet {
    margin: 16px -10px;
    padding: 16px 10px;
    border: 1px solid var(--line);
    border-radius: 4px;
    background: var(--surface);
    print-color-adjust: exact;
    --motion: 0s;
  }
  h2 {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 12px;
    align-items: baseline;
    margin-bottom: 12px;
    font: 600 20px var(--serif);
  }
  small,
  .name {
    font: 14px var(--sans);
  }
  .name {
    flex: 1 1 160px;
  }
  .name,
  .line {
    border-bottom: 1px solid var(--edge);
  }
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 316px), 1fr));
    gap: 22px 24px;
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    gap: 6px;
    align-content: start;
    overflow: clip;
    font-size: 14px;
    break-inside: avoid;
  }
  .figure {
    position: relative;
  }
  .line {
    margin-top: 14px;
    color: var(--muted);
  }
  .sheet + .key {
    break-before: page;
  }
  @media print {
    @page {
      margin: 14mm;
    }
    :global(.column:has([data-sheet]) > :is(h1, .prose)) {
      display: none;
    }
    .sheet {
      margin: 0;
      padding: 0;
      border: 0;
    }
    [data-sheet='questions'] li {
      min-height: 400px;
    }
  }
</style>
