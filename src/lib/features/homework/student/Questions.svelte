<!-- An assignment's questions, one at a time, and then whatever follows them. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import Ask from '../../../quiz/Ask.svelte';
  import { keepFocus, pressOnce } from '../../../ui/presses';
  import '../../../stage/stage.css';
  import { counted } from '../../../trace/numbers';
  import type { Mark } from '../assignment/marking';
  import { rulesInWords } from '../assignment/rules';
  import type { HomeworkAttempt } from './homework-attempt.svelte';

  const { attempt, ending }: { attempt: HomeworkAttempt; ending?: Snippet } = $props();

  const { questions, marks, score } = $derived(attempt);
  /** The index of the first open question, or that of the ending if all are closed. */
  function startingIndex(): number {
    const index = marks.findIndex(({ isClosed }) => !isClosed);
    return index < 0 ? questions.length : index;
  }
  /** This starts afresh for another attempt, but not when the marks change. */
  let currentIndex = $derived.by(() => {
    void attempt;
    return untrack(startingIndex);
  });
  const current = $derived(questions.at(currentIndex));
  let width = $state(0);
  let height = $state(0);

  function next() {
    const pageCount = ending ? questions.length + 1 : questions.length;
    currentIndex = (currentIndex + 1) % pageCount;
  }
  function outcomeOf({ isClosed, isRight }: Mark) {
    if (!isClosed) return { style: '', sign: '', label: '' };
    if (isRight) return { style: 'right', sign: '✓', label: ', right' };
    return { style: 'wrong', sign: '✕', label: ', not right' };
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<section
  class="stage"
  aria-label="Questions"
  tabindex="-1"
  onclick={({ currentTarget }) => keepFocus(currentTarget)}
  onkeydown={({ currentTarget }) => keepFocus(currentTarget)}
  {@attach pressOnce}
>
  <nav aria-label="Each question">
    {#each marks as mark, index (index)}
      {const { style, sign, label } = $derived(outcomeOf(mark))}
      <button
        class={['button small', style]}
        aria-current={currentIndex === index ? 'step' : undefined}
        aria-label="Question {index + 1}{label}"
        onclick={() => (currentIndex = index)}
      >
        {index + 1}{sign}
      </button>
    {/each}
    {#if ending}
      <button
        class="button small"
        aria-current={current ? undefined : 'step'}
        onclick={() => (currentIndex = questions.length)}
      >
        Finish
      </button>
    {/if}
    <p data-points={score.points}><strong>{score.points}</strong> of {score.most} points</p>
  </nav>
  {#if current}
    {const { question, frame, kind, points, rules, setting, hasOwnHeight } = $derived(current)}
    {const { triesLeft, isClosed, isRight, worth } = $derived(marks[currentIndex])}
    <div
      class={['figure', { 'own-height': hasOwnHeight }]}
      data-figure
      bind:clientWidth={width}
      bind:clientHeight={height}
    >
      {#key current}{#if width && (height || hasOwnHeight)}<kind.set.Figure
            {frame}
            {width}
            {height}
            answer={attempt.answerTo(question)}
          />{/if}{/key}
    </div>
    <p class="setting" data-caption>
      {#if worth < points && (isRight || !isClosed)}
        Question {currentIndex + 1}, for {worth} of its {counted(points, 'point')}.
      {:else}
        Question {currentIndex + 1}, for {counted(points, 'point')}.
      {/if}
      {setting}
      <!-- A package has no start page, so unusual rules are also told here. -->
      {#if rules.exception && !isClosed}{rulesInWords([current], attempt.assignment.hasHints)}{/if}
      {#if !isClosed}<span>{counted(triesLeft, 'try', 'tries')} left.</span>{/if}
    </p>
    <div class="asked"><Ask {question} quiz={attempt} onnext={next} /></div>
  {:else}
    {@render ending?.()}
  {/if}
</section>

<style>
  section {
    outline: 0;
  }
  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    align-items: center;
    padding: 8px 10px;
  }
  nav .button {
    min-width: 32px;
    padding-inline: 6px;
  }
  nav p {
    margin-left: auto;
  }
  .button.right {
    border-color: var(--good);
    color: var(--good);
  }
  .button.wrong {
    border-color: var(--bad);
    color: var(--bad);
  }
  [aria-current] {
    background: var(--highlight);
    font-weight: 650;
  }
  nav .button[aria-current] {
    color: var(--ink);
  }
  .figure {
    position: relative;
    height: clamp(220px, 100svh - 390px, 400px);
    margin: 0 6px;
    overflow: clip;
  }
  .own-height {
    height: auto;
  }
  .setting {
    padding: 6px 14px;
    font: 15px/1.3 var(--serif);
  }
  .setting span {
    color: var(--muted);
    white-space: nowrap;
  }
  /* The hint's button names its cost, and on a phone would leave the field no room. */
  .asked :global(.row.row input) {
    flex-basis: 190px;
  }
  .asked {
    overflow: clip;
    border-radius: 0 0 11px 11px;
  }
</style>
