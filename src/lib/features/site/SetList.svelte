<!-- The sets that a student has worked on in a practice chapter, the latest first. -->
<script lang="ts">
  import { isFinished, settledIn } from '../../progress/record';
  import { exercisesOf } from '../../quiz/practice-set';
  import { scoreOf } from '../../stage/session/practice.svelte';
  import type { Scene } from '../../stage/scene';
  import { getCourse } from '../course/course.svelte';

  /** `current` is the seed of the set on stage. */
  const { scene, current }: { scene: Scene; current?: number } = $props();

  const INITIAL_ROW_LIMIT = 5;
  const { progress, router } = getCourse();
  let rowLimit = $state(INITIAL_ROW_LIMIT);
  const sets = $derived(progress.record.sets.filter((set) => set.scene === scene.id));
</script>

{#if scene.practice && sets.length > 0}
  <section aria-label="Your sets">
    <p>Your sets</p>
    <ul>
      {#each sets.slice(0, rowLimit) as set (`${set.seed} ${set.run}`)}
        {const { points, most } = $derived(
          scoreOf(exercisesOf(scene.practice, set.seed), set.marks),
        )}
        {const isLatest = $derived(set === progress.setOf(scene.id, set.seed))}
        <li aria-current={isLatest && set.seed === current}>
          {#if isLatest}
            <a href={router.href(scene.id, `seed=${set.seed}`)}>Set {set.seed}</a>
          {:else}
            <span>Set {set.seed}, earlier</span>
          {/if}
          <span class="state">
            {isFinished(set) ? 'finished' : `${settledIn(set)} of ${set.marks.length} done`}
          </span>
          <span>{points} of {most} points</span>
        </li>
      {/each}
    </ul>
    {#if sets.length > rowLimit}
      <button class="button small" onclick={() => (rowLimit *= 4)}>Show older sets</button>
    {/if}
  </section>
{/if}

<style>
  section {
    margin-bottom: 16px;
  }
  p {
    color: var(--accent);
    font: 650 15px var(--sans);
  }
  ul {
    display: grid;
    grid-template-columns: 1fr auto auto;
    gap: 0 12px;
    margin-block: 4px;
    padding: 0;
  }
  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    padding: 4px 6px;
    border-top: 1px solid var(--line);
    line-height: 24px;
  }
  li > :not(:first-child) {
    text-align: right;
  }
  [aria-current='true'] {
    background: var(--wash);
  }
  .state {
    color: var(--muted);
  }
</style>
