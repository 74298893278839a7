<!-- The stage's question or, between questions, the buttons that lead on. -->
<script lang="ts">
  import Ask from '../../quiz/Ask.svelte';
  import { counted, plural } from '../../trace/numbers';
  import { freshSeed } from '../../base/random';
  import type { Session } from '../session/session.svelte';
  import WorkedLink from './WorkedLink.svelte';

  const { session }: { session: Session } = $props();

  const { questions, player, host } = $derived(session);
  const { question, quiz, practice, isForRoom } = $derived(questions);
  const exercise = $derived(practice?.exercises[player.step]);
  const isTooLate = $derived(
    !!questions.predictQuestion &&
      !isForRoom &&
      !quiz.verdictOn(questions.predictQuestion) &&
      !quiz.attemptAt(questions.predictQuestion).help &&
      questions.prediction.isTooLateFor(questions.predictQuestion),
  );

  function startAgain() {
    session.seek(session.track.first);
    quiz.startAgain();
  }
</script>

{#if question}
  <Ask
    {question}
    {quiz}
    remark={isTooLate
      ? 'You have been past this one, so it adds nothing to your tally.'
      : undefined}
    onnext={() => questions.pass()}
  >
    {#if exercise && practice?.isSettled(exercise)}
      <WorkedLink {exercise} {session} />
    {:else if isTooLate}
      <button class="button quiet" onclick={startAgain}>Start again</button>
    {/if}
  </Ask>
{:else}
  <div class="between" data-takes-focus>
    {#if practice}
      {const { score, openSteps } = $derived(practice)}
      <p class="score" data-score>
        {isForRoom ? 'That is the whole set.' : `${score.points} of ${score.most} points`}
      </p>
      {#if openSteps.length > 0 && !isForRoom}
        <p data-unfinished>
          This set is not finished: {counted(openSteps.length, 'question')}
          {plural(openSteps.length, 'is', 'are')} still open. {host.unfinishedNote}
        </p>
        <button class="button primary" onclick={() => session.seek(openSteps[0])}>
          Go to question {openSteps[0] + 1}
        </button>
      {/if}
      <button
        class={['button', { primary: openSteps.length === 0 }]}
        onclick={() => session.change({ seed: freshSeed() })}
      >
        Try a new set
      </button>
      <button class="button" onclick={startAgain}>Start this set again</button>
    {:else if player.step < session.track.last}
      <button class="button primary" onclick={() => player.seekNextPause()}>Next question</button>
    {:else}
      {const { right, asked } = $derived(questions.prediction.tally)}
      <p>
        That is the end. {asked > 0 && !isForRoom ? `Right first time: ${right} of ${asked}.` : ''}
      </p>
      <button class="button primary" onclick={startAgain}>Start again</button>
    {/if}
  </div>
{/if}

<style>
  .between {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 8px;
    place-content: center;
    padding: 6px 10px;
  }
  p {
    width: 100%;
    font: 17px var(--serif);
    text-align: center;
  }
  .score {
    font-size: 28px;
    font-weight: 600;
  }
  [data-unfinished] {
    font: 15px/1.25 var(--sans);
  }
</style>
