<!-- The last step of a practice set: what each question earned, and where it is worked out. -->
<script lang="ts">
  import type { Practice } from '../session/practice.svelte';
  import type { Session } from '../session/session.svelte';
  import WorkedLink from './WorkedLink.svelte';

  const { session, practice }: { session: Session; practice: Practice } = $props();
</script>

<ol aria-label="Results">
  {#each practice.exercises as exercise, index (index)}
    {const earned = $derived(practice.pointsFor(exercise))}
    <li>
      <span class="title">{index + 1}. {exercise.title}</span>
      {#if !session.questions.isForRoom}<span class="pips" aria-hidden="true">
          {#each { length: exercise.points }, pip}<i class={{ earned: pip < earned }}></i>{/each}
        </span>
        <span>{earned}/{exercise.points}</span>{/if}
      {#if practice.isSettled(exercise)}
        <WorkedLink {exercise} {session} />
      {:else}
        <button onclick={() => session.seek(index)}>Answer it</button>
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    position: absolute;
    inset: 0 12px;
    display: grid;
    grid-auto-rows: minmax(24px, 44px);
    grid-template-columns: auto auto auto auto;
    gap: 0 14px;
    place-content: safe center;
    padding: 0;
    overflow: auto;
    font-size: 17px;
  }
  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
    line-height: 1;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  .pips {
    display: flex;
    gap: 3px;
  }
  i {
    width: 14px;
    height: 14px;
    border: 1.5px solid var(--edge);
    border-radius: 50%;
  }
  .earned {
    border-color: var(--good);
    background: var(--good);
  }
  button {
    min-height: 24px;
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent);
    font-weight: 600;
    text-align: left;
    cursor: pointer;
  }
  @container figure (width < 600px) {
    ol {
      grid-template-columns: auto auto auto;
      font-size: 15px;
    }
    .pips {
      display: none;
    }
  }
</style>
