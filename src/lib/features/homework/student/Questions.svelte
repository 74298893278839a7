<!-- An assignment's questions, one at a time, and then whatever follows them. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import Ask from '../../../quiz/Ask.svelte';
  import { keepFocus, pressOnce } from '../../../ui/presses';
  import '../../../stage/stage.css';
  import { counted } from '../../../trace/numbers';
  import { rulesInWords } from '../assignment/rules';
  import type { HomeworkAttempt } from './homework-attempt.svelte';

  const { work, ending }: { work: HomeworkAttempt; ending?: Snippet } = $props();

  const { questions, marks, score } = $derived(work);
  const firstOpen = () => marks.findIndex(({ isClosed }) => !isClosed);
  let at = $derived((void work, untrack(() => (firstOpen() < 0 ? questions.length : firstOpen()))));
  const shown = $derived(questions.at(at));
  let [width, height] = $state([0, 0]);
  const next = () => (at = (at + 1) % (questions.length + Number(!!ending)));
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
    {#each marks as { isClosed, isRight }, index (index)}
      <button
        class={['button small', isClosed && (isRight ? 'right' : 'wrong')]}
        aria-current={at === index ? 'step' : undefined}
        aria-label="Question {index + 1}{isClosed ? (isRight ? ', right' : ', not right') : ''}"
        onclick={() => (at = index)}
      >
        {index + 1}{isClosed ? (isRight ? '✓' : '✕') : ''}
      </button>
    {/each}
    {#if ending}
      <button
        class="button small"
        aria-current={shown ? undefined : 'step'}
        onclick={() => (at = questions.length)}
      >
        Finish
      </button>
    {/if}
    <p data-points={score.points}><strong>{score.points}</strong> of {score.most} points</p>
  </nav>
  {#if shown}
    {const { question, frame, kind, points, rules, setting } = $derived(shown)}
    {const { triesLeft, isClosed, isRight, worth } = $derived(marks[at])}
    <div class="figure" data-figure bind:clientWidth={width} bind:clientHeight={height}>
      {#key shown}{#if width && height}<kind.set.Figure
            {frame}
            {width}
            {height}
            answer={work.answerTo(question)}
          />{/if}{/key}
    </div>
    <p class="setting" data-caption>
      {#if worth < points && (isRight || !isClosed)}
        Question {at + 1}, for {worth} of its {counted(points, 'point')}.
      {:else}
        Question {at + 1}, for {counted(points, 'point')}.
      {/if}
      {setting}
      <!-- A package has no start page, so unusual rules are also told here. -->
      {#if rules.exception && !isClosed}{rulesInWords([shown], work.assignment.hasHints)}{/if}
      {#if !isClosed}<span>{counted(triesLeft, 'try', 'tries')} left.</span>{/if}
    </p>
    <div class="asked"><Ask {question} quiz={work} onnext={next} /></div>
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
