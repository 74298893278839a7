<!-- A class's mistakes, by how many made them. With the teacher's key, each can go on the wall. -->
<script lang="ts">
  import { keysOf } from '../../../stage/link';
  import { grouped } from '../../../base/numbers';
  import type { Assignment } from '../assignment/assignment';
  import { teacherKeyOf, storeKeyIfValid } from '../teacher/stored-assignments';
  import type { ClassMistake } from './results';

  interface Props {
    assignment: Assignment;
    mistakes: ClassMistake[];
    studentCount: number;
    onpresent(mistake: ClassMistake): void;
  }
  const { assignment, mistakes, studentCount, onpresent }: Props = $props();

  const hasKey = $derived(!!teacherKeyOf(assignment));
  function storeKeyFrom(link: string) {
    const fragment = link.split('#').pop()?.trim() ?? '';
    storeKeyIfValid(assignment.id, keysOf(fragment).get('key'));
  }
</script>

{#each mistakes as mistake (mistake.title)}
  <button
    class="mistake"
    disabled={!hasKey}
    style:--share="{(100 * mistake.count) / studentCount}%"
    onclick={() => onpresent(mistake)}
  >
    <span>{mistake.title}</span> <strong>{grouped(mistake.count)}</strong>
  </button>
{/each}
{#if mistakes.length === 0}
  <p>No one gave a wrong answer.</p>
{:else if hasKey}
  <p class="small">
    Each counts students. Press one to put it on the wall beside the right step, with no names.
  </p>
{:else}
  <label class="small">
    A mistake on the wall shows the answer. This browser did not set the assignment, so paste its
    teacher’s link:
    <input oninput={({ currentTarget }) => storeKeyFrom(currentTarget.value)} />
  </label>
{/if}

<style>
  .mistake {
    display: flex;
    gap: 10px;
    justify-content: space-between;
    width: 100%;
    margin-bottom: 4px;
    padding: 7px 10px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: linear-gradient(
      90deg,
      color-mix(in srgb, var(--bad) 22%, var(--surface)) var(--share),
      var(--surface) 0
    );
    text-align: left;
  }
  .mistake:enabled {
    cursor: pointer;
  }
  .mistake:enabled:hover {
    border-color: var(--bad);
  }
  .small {
    color: var(--muted);
    font-size: 14px;
  }
  .small input {
    width: 100%;
  }
</style>
