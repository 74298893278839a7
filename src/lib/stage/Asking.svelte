<!-- The stage's question, or between questions the way on. -->
<script lang="ts">
  import Ask from '../quiz/Ask.svelte';
  import { freshSeed } from '../trace/random';
  import type { Session } from './session.svelte';
  import WorkedLink from './WorkedLink.svelte';

  const { session }: { session: Session } = $props();

  const { question, practice, player } = $derived(session);
  const exercise = $derived(practice?.exercises[player.step]);

  function startAgain() {
    practice?.startAgain();
    session.seek(0);
  }
</script>

{#if question}
  <Ask {question} quiz={session.quiz} onnext={() => session.passQuestion()}>
    {#if exercise && practice?.isSettled(exercise)}
      <WorkedLink {exercise} host={session.host} />
    {/if}
  </Ask>
{:else}
  <div class="between">
    {#if practice}
      <p class="score" data-score>{practice.points} of {practice.most} points</p>
      <button class="button primary" onclick={() => session.change({ seed: freshSeed() })}>
        Try a new set
      </button>
      <button class="button" onclick={startAgain}>Start this set again</button>
    {:else if player.step < session.last}
      <button class="button primary" onclick={() => player.runAhead()}>Next question</button>
    {:else}
      {const { right, tried } = $derived(session.prediction.tally)}
      <p>That is the end. Right first time: {right} of {tried}.</p>
    {/if}
  </div>
{/if}

<style>
  .between {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    place-content: center;
    height: 100%;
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
</style>
