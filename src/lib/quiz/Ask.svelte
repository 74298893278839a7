<!-- One question: its prompt, a way to answer, and help that grows with each miss. -->
<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import type { Question } from './question';
  import { HINTED, isSettled, type Quiz } from './quiz.svelte';

  interface Props {
    question: Question;
    quiz: Quiz;
    /** Moves on, whether or not the question is settled. */
    onnext?: () => void;
    /** Shown beside the buttons. */
    children?: Snippet;
  }
  const { question, quiz, onnext, children }: Props = $props();

  const id = $props.id();
  const { form } = $derived(question);
  const attempt = $derived(quiz.attemptAt(question));
  const verdict = $derived(quiz.verdicts[question.id]);
  const isDone = $derived(isSettled(attempt));
  let row: HTMLElement;

  /** The control just used may be gone, so focus moves on to the one that comes next. */
  async function act(action: () => void) {
    const before = [question.id, isDone].join();
    const stage = row.closest<HTMLElement>('[data-scene]');
    action();
    await tick();
    if (!row?.isConnected) return stage?.focus({ preventScroll: true });
    if (before === [question.id, isDone].join()) return;
    const next = row.querySelector<HTMLElement>('input:enabled, .primary, button:enabled');
    (next ?? stage)?.focus({ preventScroll: true });
  }
  const submit = (answer?: string) => act(() => quiz.submit(question, answer));
</script>

<div class="ask" role="group" aria-labelledby="{id}-prompt" data-question={question.id}>
  <p class="prompt" id="{id}-prompt" aria-live="polite">{question.prompt}</p>
  <div class="row" bind:this={row}>
    {#if form.kind === 'text'}
      <input
        aria-label="Your answer"
        aria-describedby="{id}-feedback"
        autocomplete="off"
        spellcheck="false"
        disabled={isDone}
        bind:value={
          () => quiz.drafts[question.id] ?? '', (text) => (quiz.drafts[question.id] = text)
        }
        onkeydown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          submit();
        }}
      />
    {/if}
    {#if !isDone}
      {#if form.kind === 'choice'}
        {#each form.choices as choice (choice)}
          <button class="button choice" onclick={() => submit(choice)}>{choice}</button>
        {/each}
      {:else}
        <button class="button primary" onclick={() => submit()}>Check</button>
      {/if}
      <button class="button quiet" onclick={() => act(() => quiz.help(question))}>
        {attempt.help < HINTED ? 'Hint' : 'Show me'}
      </button>
    {/if}
    {#if onnext}
      <button class={['button', isDone ? 'primary' : 'quiet']} onclick={() => act(onnext)}>
        {isDone ? 'Continue' : 'Skip'}
      </button>
    {/if}
    {@render children?.()}
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <p
    class="feedback"
    id="{id}-feedback"
    role="status"
    tabindex="0"
    data-outcome={verdict?.outcome}
    data-mistake={verdict?.mistake}
  >
    {#if attempt.isRight}
      <strong class="right">Right.</strong>
      {question.worked}
    {:else if isDone}
      <strong>Worked step.</strong>
      {question.worked}
      {#if verdict?.mistake}{verdict.message}{/if}
    {:else}
      {#if verdict?.outcome === 'wrong'}<strong class="wrong">Not yet.</strong>{/if}
      {verdict?.message}
      {#if attempt.help >= HINTED}
        <strong>Hint.</strong>
        {question.hint}
      {:else if !verdict?.message && form.kind !== 'choice'}
        <span class="note">{form.note}</span>
      {/if}
    {/if}
  </p>
</div>

<style>
  .ask {
    display: grid;
    grid-template-rows: auto auto minmax(40px, 1fr);
    gap: 6px;
    height: 100%;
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
    overflow: auto;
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
