<!-- A practice set's questions in a row, each with the points it has earned. -->
<script lang="ts">
  import type { Player } from '../player/player.svelte';
  import type { Practice } from '../session/practice.svelte';

  const { practice, player }: { practice: Practice; player: Player } = $props();

  const { points, most } = $derived(practice.score);
</script>

<ol aria-label="Questions">
  {#each practice.exercises as exercise, index (index)}
    {const earned = $derived(practice.pointsFor(exercise))}
    {const isSettled = $derived(practice.isSettled(exercise))}
    <li>
      <button
        class={{ settled: isSettled, full: earned === exercise.points, none: earned === 0 }}
        aria-current={player.step === index ? 'step' : undefined}
        title="Question {index + 1}: {exercise.title}"
        onclick={() => player.seek(index)}
      >
        <span class="visually-hidden">Question {index + 1}, points:</span>
        {isSettled ? earned : '–'}<small>/{exercise.points}</small>
      </button>
    </li>
  {/each}
</ol>
<p data-points={points}><strong>{points}</strong> of {most} points</p>

<style>
  ol {
    display: flex;
    flex: 1;
    gap: 3px;
    min-width: 0;
    padding: 0;
    list-style: none;
  }
  li {
    flex: 0 1 46px;
    min-width: 24px;
  }
  button {
    position: relative;
    width: 100%;
    height: 32px;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 7px;
    background: none;
    font-weight: 650;
    white-space: nowrap;
    cursor: pointer;
  }
  small {
    font-size: 12px;
    font-weight: 400;
  }
  .settled {
    border-color: var(--good);
    color: var(--good);
  }
  .settled.none {
    border-color: var(--bad);
    color: var(--bad);
  }
  .full {
    background: var(--good);
    color: var(--surface);
  }
  [aria-current] {
    box-shadow:
      0 3px 0 -1px var(--surface),
      0 6px 0 -1px var(--ink);
  }
  p {
    margin: 0 8px;
    white-space: nowrap;
  }
  @container stage (width < 620px) {
    p {
      display: none;
    }
  }
  @media (forced-colors: active) {
    [aria-current] {
      border-width: 3px;
    }
  }
</style>
