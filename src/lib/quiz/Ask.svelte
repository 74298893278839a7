<!-- One question: its prompt, a way to answer, and help that grows with each miss. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Question } from './question';
  import { HINTED, isSettled, type Quiz } from './quiz.svelte';

  interface Props {
    question: Question;
    quiz: Quiz;
    /** Moves on, whether or not the question is settled. */
    onnext: () => void;
    /** Said before the first try. */
    remark?: string;
    /** Shown beside the buttons. */
    children?: Snippet;
  }
  const { question, quiz, onnext, remark, children }: Props = $props();

  const id = $props.id();
  const { form } = $derived(question);
  const attempt = $derived(quiz.attemptAt(question));
  const verdict = $derived(quiz.verdictOn(question));
  const isDone = $derived(isSettled(attempt));

  /** On a small screen, the feedback that a press brings may be below the screen's edge. */
  function showFeedback(feedback: HTMLElement) {
    const isAskedFor = (verdict || attempt.help > 0) && feedback.closest('.stage:focus-within');
    if (isAskedFor) feedback.scrollIntoView({ block: 'nearest' });
  }
</script>

<div class="ask" role="group" aria-labelledby="{id}-prompt" data-question={question.id}>
  <p class="prompt" id="{id}-prompt" aria-live="polite">{question.prompt}</p>
  {#key question.id}
    <div class="row" data-takes-focus>
      {#if form.kind === 'text'}
        <input
          aria-label="Your answer"
          aria-describedby="{id}-feedback"
          autocomplete="off"
          spellcheck="false"
          disabled={isDone}
          bind:value={() => quiz.draftOf(question), (text) => quiz.write(question, text)}
          onkeydown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            quiz.submit(question);
          }}
        />
      {/if}
      {#if !isDone}
        {#if form.kind === 'choice'}
          {#each form.choices as choice (choice)}
            <button class="button choice" onclick={() => quiz.submit(question, choice)}>
              {choice}
            </button>
          {/each}
        {:else}
          <button class="button primary" onclick={() => quiz.submit(question)}>Check</button>
        {/if}
        {#if quiz.helpOn(question)}<button class="button quiet" onclick={() => quiz.help(question)}>
            {quiz.helpOn(question)}
          </button>{/if}
      {/if}
      <button class={['button', isDone ? 'primary' : 'quiet']} onclick={onnext}>
        {isDone ? 'Continue' : 'Skip'}
      </button>
      {@render children?.()}
    </div>
  {/key}
  <p
    class="feedback"
    id="{id}-feedback"
    role="status"
    data-outcome={verdict?.outcome}
    data-mistake={verdict?.mistake}
    {@attach showFeedback}
  >
    {#if attempt.isRight}
      <strong class="right">Right.</strong>
      {question.worked}
    {:else if isDone && quiz.isSecret}
      <strong class="wrong">No tries are left.</strong>
      {verdict?.message}
    {:else if isDone}
      <strong>Worked step.</strong>
      {question.worked}
      {#if verdict?.mistake}{verdict.message}{/if}
    {:else}
      {#if verdict?.outcome === 'wrong'}
        <strong class="wrong">Not yet.</strong>
        {verdict.message ?? 'That is not the answer. Check your working, and try again.'}
      {:else}
        {verdict?.message}
      {/if}
      {#if attempt.help >= HINTED}
        <strong>Hint.</strong>
        {question.hint}
      {:else if !verdict}
        <span class="note">{form.kind === 'choice' ? '' : form.note} {remark}</span>
      {/if}
    {/if}
  </p>
</div>

<style>
  .ask {
    display: grid;
    grid-template-rows: auto auto minmax(40px, 1fr);
    gap: 6px;
    padding: 8px 14px 4px;
    background: var(--highlight-wash);
  }
  .prompt {
    font: 600 17px/1.3 var(--serif);
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    align-items: center;
  }
  input {
    flex: 0 1 190px;
    width: 90px;
    font-family: var(--mono);
  }
  .choice {
    min-width: 48px;
    font-weight: 600;
  }
  .feedback {
    line-height: 1.3;
  }
  .right {
    color: var(--good);
  }
  .wrong {
    color: var(--bad);
  }
  .note {
    color: var(--muted);
  }
  @container stage (width < 620px) {
    .ask {
      padding-inline: 10px;
    }
    .prompt {
      font-size: 15px;
    }
    input {
      flex: 1 1 60px;
    }
    .feedback {
      font-size: 14px;
    }
  }
</style>
