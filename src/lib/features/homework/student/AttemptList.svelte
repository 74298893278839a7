<!-- The homework that has been begun in this browser. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { getCourse } from '../../course/course.svelte';
  import { pressOnce } from '../../../ui/presses';
  import { unlessRefused } from '../../../base/input-error';
  import IconButton from '../../../ui/IconButton.svelte';
  import { fragmentOf, readAssignment, titleOf } from '../assignment/assignment';
  import { deleteAttempt, storedAttempts, loadStoredAttempts } from './stored-attempts';
  import type { StoredAttempt } from './homework-attempt.svelte';

  const { router } = getCourse();
  /** An attempt at an assignment from a newer release is not listed. */
  const rows = $derived(
    storedAttempts().flatMap((attempt) => {
      const assignment = unlessRefused(() => readAssignment(attempt.assignment));
      return assignment ? [{ attempt, assignment }] : [];
    }),
  );
  onMount(loadStoredAttempts);

  const triedCountOf = ({ answers }: StoredAttempt) =>
    answers.filter((given) => given.some(Boolean)).length;
  function remove(attempt: StoredAttempt, title: string) {
    if (confirm(`Delete the work of ${attempt.name} on “${title}” from this browser?`))
      deleteAttempt(attempt);
  }
</script>

{#if rows.length > 0}
  <h2>Homework</h2>
  <ul aria-label="Homework" {@attach pressOnce}>
    {#each rows as { attempt, assignment }, index (index)}
      <li>
        <div>
          <a href={router.href('homework', fragmentOf(assignment))}>{titleOf(assignment)}</a>
          <span translate="no">{attempt.name}</span>
          <small>{triedCountOf(attempt)} of {attempt.answers.length} tried</small>
        </div>
        <IconButton
          icon="trash"
          label="Delete the work of {attempt.name} on {titleOf(assignment)}"
          onclick={() => remove(attempt, titleOf(assignment))}
        />
      </li>
    {/each}
  </ul>
{/if}

<style>
  h2 {
    margin: 24px 0 8px;
    font: 600 1.3rem var(--serif);
  }
  ul {
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    align-items: center;
    border-top: 1px solid var(--line);
  }
  div {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0 12px;
    align-items: baseline;
    min-width: 0;
    font-size: 17px;
    overflow-wrap: anywhere;
  }
  small {
    color: var(--muted);
    font-size: 14px;
  }
</style>
