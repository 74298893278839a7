<!-- A small table to work in: its cells are picked, typed into, or read from. -->
<script lang="ts">
  import type { Box } from '$lib/figures/geometry';
  import HtmlPane from '$lib/figures/HtmlPane.svelte';
  import BlankField from '$lib/quiz/BlankField.svelte';
  import { picksOf, togglePick, type FigureAnswer } from '$lib/quiz/question';
  import { clamp, range, spell } from '$lib/base/numbers';
  import { indexOf, isSame, keyOf, nameOf, stateAt, type State } from '../model/recurrence';
  import { solveTable, valueAt } from '../model/solve-table';
  import { placesToWork } from '../words/questions';
  import { cellsShown, columnsShown } from './facts';
  import type { Task } from './tasks';

  interface Props {
    box: Box;
    task: Extract<Task, { type: 'reads-asked' | 'cell-asked' | 'table-asked' }>;
    answer: FigureAnswer;
  }
  const { box, task, answer }: Props = $props();

  const table = $derived(solveTable(task.state.cards));
  const everyRow = $derived(range(0, task.state.cards / 2));
  const columns = $derived(task.type === 'cell-asked' ? columnsShown(task) : everyRow);
  const filled = $derived(task.type === 'cell-asked' ? cellsShown(task) : [stateAt(0)]);
  /** A cell to work out comes with just the two rows that it can read. */
  const rows = $derived(task.type === 'cell-asked' ? everyRow.slice(-2) : everyRow);
  const places = $derived(placesToWork(table, task.state));
  const spellAt = (state: State) => spell(valueAt(table, state), 5, places);
  const goal = $derived(indexOf(task.state));
  const picks = $derived(picksOf(answer.draft));

  const HEAD = { width: 44, height: 20 };
  const width = $derived(Math.min(110, (box.width - HEAD.width) / columns.length - 4));
  const height = $derived(Math.min(60, (box.height - HEAD.height - 4) / rows.length - 4));
</script>

<HtmlPane {box}>
  <table
    aria-label="Expected moves"
    style:--width="{width}px"
    style:--height="{height}px"
    style:font-size="{clamp(width / 4.6, 13, 20)}px"
  >
    <thead>
      <tr>
        <td></td>
        {#each columns as known (known)}<th scope="col">K = {known}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as row (row)}
        <tr>
          <th scope="row">T = {2 * row}</th>
          {#each columns.filter((known) => known <= row) as known (known)}
            {const state = $derived({ cards: 2 * row, known })}
            {const index = $derived(indexOf(state))}
            <td>
              {#if task.type === 'table-asked' && index > 0 && index <= goal}
                <div><BlankField {answer} index={index - 1} label={nameOf(state)} /></div>
              {:else if index === goal}
                <div class="goal">
                  {answer.isSettled && task.type === 'cell-asked' ? spellAt(state) : '?'}
                </div>
              {:else if task.type === 'reads-asked'}
                <button
                  class="button"
                  aria-pressed={picks.includes(keyOf(state))}
                  data-cell={keyOf(state)}
                  onclick={() => answer.write(togglePick(answer.draft, keyOf(state)))}
                >
                  {nameOf(state)}
                </button>
              {:else if filled.some((cell) => isSame(cell, state))}
                <div class="filled">{spellAt(state)}</div>
              {:else}
                <div class="later"></div>
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</HtmlPane>

<style>
  table {
    border-collapse: collapse;
  }
  th {
    color: var(--muted);
    font-size: 13px;
    font-weight: 400;
    white-space: nowrap;
  }
  td {
    padding: 2px;
  }
  div,
  .button {
    display: grid;
    place-items: center;
    width: var(--width);
    height: var(--height);
    min-height: 0;
    padding: 0;
    border-radius: 6px;
    grid-template: 100% / 100%;
  }
  .filled {
    background: color-mix(in srgb, var(--heat) 22%, var(--surface));
  }
  .later {
    border: 1px dashed var(--line);
  }
  .goal {
    border: 2px solid var(--ink);
    background: var(--highlight);
    font-weight: 650;
  }
</style>
