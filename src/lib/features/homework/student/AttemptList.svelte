<!-- The homework that has been begun in this browser. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { getCourse } from '../../course/course.svelte';
  import { pressOnce } from '../../../ui/presses';
  import { unlessRefused } from '../../../base/input-error';
  import IconButton from '../../../ui/IconButton.svelte';
  import { keysFor, readAssignment, titleOf } from '../assignment/assignment';
  import { deleteWork, keptWork, loadKeptWork } from './stored-work';
  import type { StoredAttempt } from './homework-attempt.svelte';

  const { router } = getCourse();
  /** HomeworkAttempt on an assignment from a newer release is not listed. */
  const listed = $derived(
    keptWork().flatMap((kept) => {
      const assignment = unlessRefused(() => readAssignment(kept.assignment));
      return assignment ? { kept, assignment } : [];
    }),
  );
  onMount(loadKeptWork);

  const triedIn = ({ answers }: StoredAttempt) =>
    answers.filter((given) => given.some(Boolean)).length;
  function remove(kept: StoredAttempt, title: string) {
    if (confirm(`Delete the work of ${kept.name} on “${title}” from this browser?`))
      deleteWork(kept);
  }
</script>

{#if listed.length > 0}
  <h2>Homework</h2>
  <ul aria-label="Homework" {@attach pressOnce}>
    {#each listed as { kept, assignment }, at (at)}
      <li>
        <div>
          <a href={router.href('homework', keysFor(assignment))}>{titleOf(assignment)}</a>
          <span translate="no">{kept.name}</span>
          <small>{triedIn(kept)} of {kept.answers.length} tried</small>
        </div>
        <IconButton
          icon="trash"
          label="Delete the work of {kept.name} on {titleOf(assignment)}"
          onclick={() => remove(kept, titleOf(assignment))}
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
