<!-- The assignments that were set or marked in this browser. -->
<script lang="ts">
  import { getCourse } from '../../course/course.svelte';
  import { pressOnce } from '../../../ui/presses';
  import { counted } from '../../../trace/numbers';
  import IconButton from '../../../ui/IconButton.svelte';
  import {
    questionCountOf,
    identityOf,
    fragmentOf,
    titleOf,
    type Assignment,
  } from '../assignment/assignment';
  import {
    deleteAssignment,
    teacherKeyOf,
    assignmentList,
    resultsTextOf,
  } from './stored-assignments';

  interface Props {
    /** The assignment that the page shows. */
    current?: Assignment;
    ondelete?(isCurrent: boolean): void;
  }
  const { current, ondelete }: Props = $props();

  const { router } = getCourse();
  const items = $derived(assignmentList());
  const isCurrent = (assignment: Assignment) =>
    !!current && identityOf(assignment) === identityOf(current);

  function remove(assignment: Assignment) {
    const question = `Delete “${titleOf(assignment)}” from this browser, with its key and its results? Students’ links keep working.`;
    if (!confirm(question)) return;
    deleteAssignment(assignment);
    ondelete?.(isCurrent(assignment));
  }
</script>

{#if items.length > 0}
  <section aria-label="Your assignments" {@attach pressOnce}>
    <h2>Your assignments</h2>
    <ul>
      {#each items as { assignment, at } (fragmentOf(assignment))}
        {const fragment = $derived(fragmentOf(assignment))}
        <li aria-current={isCurrent(assignment)}>
          <div>
            {#if teacherKeyOf(assignment)}
              <a class="title" href={router.href('assign', fragment)}>{titleOf(assignment)}</a>
            {:else}
              <span class="title">{titleOf(assignment)}</span>
            {/if}
            <small>
              {counted(questionCountOf(assignment), 'question')} ·
              {new Date(at).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}
            </small>
          </div>
          <a href={router.href('results', fragment)}>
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
