<!-- The assignments that were set or marked in this browser. -->
<script lang="ts">
  import { getCourse } from '../../course/course.svelte';
  import { pressOnce } from '../../../ui/presses';
  import { counted } from '../../../trace/numbers';
  import IconButton from '../../../ui/IconButton.svelte';
  import { countOf, identityOf, keysFor, titleOf, type Assignment } from '../assignment/assignment';
  import { deleteAssignment, keyTo, listedAssignments, resultsTextOf } from './stored-assignments';

  interface Props {
    /** The one that the page shows. */
    current?: Assignment;
    ondelete?(isCurrent: boolean): void;
  }
  const { current, ondelete }: Props = $props();

  const { router } = getCourse();
  const listed = $derived(listedAssignments());
  const isCurrent = (one: Assignment) => !!current && identityOf(one) === identityOf(current);

  function remove(assignment: Assignment) {
    const question = `Delete “${titleOf(assignment)}” from this browser, with its key and its results? Students’ links keep working.`;
    if (!confirm(question)) return;
    deleteAssignment(assignment);
    ondelete?.(isCurrent(assignment));
  }
</script>

{#if listed.length > 0}
  <section aria-label="Your assignments" {@attach pressOnce}>
    <h2>Your assignments</h2>
    <ul>
      {#each listed as { assignment, at } (keysFor(assignment))}
        {const keys = $derived(keysFor(assignment))}
        <li aria-current={isCurrent(assignment)}>
          <div>
            {#if keyTo(assignment)}
              <a class="title" href={router.href('assign', keys)}>{titleOf(assignment)}</a>
            {:else}
              <span class="title">{titleOf(assignment)}</span>
            {/if}
            <small>
              {counted(countOf(assignment), 'question')} ·
              {new Date(at).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}
            </small>
          </div>
          <a href={router.href('results', keys)}>
            {resultsTextOf(assignment) ? 'Results' : 'Mark it'}
          </a>
          <IconButton
            icon="trash"
            label="Delete {titleOf(assignment)}"
            onclick={() => remove(assignment)}
          />
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  section {
    max-width: 640px;
  }
  h2 {
    margin-block: 6px 4px;
    font: 600 18px var(--serif);
  }
  ul {
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    gap: 10px;
    align-items: center;
    padding: 2px 0 2px 8px;
    border-top: 1px solid var(--line);
  }
  [aria-current='true'] {
    background: var(--highlight-wash);
  }
  div {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0 10px;
    align-items: baseline;
    min-width: 0;
  }
  a {
    line-height: 24px;
  }
  .title {
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  small {
    color: var(--muted);
    font-size: 13px;
  }
</style>
