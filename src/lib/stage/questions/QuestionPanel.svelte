<!-- The stage's question, or between questions the way on. -->
<script lang="ts">
  import Ask from '../../quiz/Ask.svelte';
  import { counted, plural } from '../../trace/numbers';
  import { freshSeed } from '../../base/random';
  import type { Session } from '../session/session.svelte';
  import WorkedLink from './WorkedLink.svelte';

  const { session }: { session: Session } = $props();

  const { quizzing, player, host } = $derived(session);
  const { question, quiz, practice, isForRoom } = $derived(quizzing);
  const exercise = $derived(practice?.exercises[player.step]);
  const isSpent = $derived(
    !!quizzing.posed &&
      !isForRoom &&
      !quiz.verdictOn(quizzing.posed) &&
      !quiz.attemptAt(quizzing.posed).help &&
      quizzing.prediction.isSpent(quizzing.posed),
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
    remark={isSpent ? 'You have been past this one, so it adds nothing to your tally.' : undefined}
    onnext={() => quizzing.pass()}
  >
    {#if exercise && practice?.isSettled(exercise)}
      <WorkedLink {exercise} {session} />
    {:else if isSpent}
      <button class="button quiet" onclick={startAgain}>Start again</button>
    {/if}
  </Ask>
{:else}
  <div class="between" data-takes-focus>
    {#if practice}
      {const { score, open } = $derived(practice)}
      <p class="score" data-score>
        {isForRoom ? 'That is the whole set.' : `${score.points} of ${score.most} points`}
      </p>
      {#if open.length > 0 && !isForRoom}
        <p data-unfinished>
          This set is not finished: {counted(open.length, 'question')}
          {plural(open.length, 'is', 'are')} still open. {host.unfinishedNote}
        </p>
        <button class="button primary" onclick={() => session.seek(open[0])}>
          Go to question {open[0] + 1}
        </button>
      {/if}
      <button
        class={['button', { primary: open.length === 0 }]}
        onclick={() => session.change({ seed: freshSeed() })}
      >
        Try a new set
      </button>
      <button class="button" onclick={startAgain}>Start this set again</button>
    {:else if player.step < session.track.last}
      <button class="button primary" onclick={() => player.runAhead()}>Next question</button>
    {:else}
      {const { right, asked } = $derived(quizzing.prediction.tally)}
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
