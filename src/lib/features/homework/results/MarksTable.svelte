<!-- Students by questions. Pressing a name shows that student's answers. -->
<script lang="ts">
  import { answerInWords } from '../../../quiz/question';
  import { grouped, sum } from '../../../base/numbers';
  import type { Mark } from '../assignment/marking';
  import type { Student } from './results';

  const { students }: { students: Student[] } = $props();

  const INITIAL_ROW_LIMIT = 100;
  const { questions } = $derived(students[0]);
  const totalPoints = $derived(sum(questions.map(({ points }) => points)));
  let rowLimit = $state(INITIAL_ROW_LIMIT);
  let expandedStudent = $state.raw<Student>();

  const isRightFirstTime = ({ isRight, isHinted, tries }: Mark) =>
    isRight && !isHinted && tries.length === 1;
  function cellFor(mark: Mark) {
    if (mark.tries.length === 0) return { style: 'none', sign: '–', label: 'not tried' };
    if (!mark.isRight) return { style: 'wrong', sign: '✕', label: 'wrong' };
    if (mark.points === 0)
      return { style: 'wrong', sign: '0', label: 'right after a miss or a hint, for no points' };
    if (isRightFirstTime(mark)) return { style: 'right', sign: '✓', label: 'right first time' };
    return { style: 'late', sign: '½', label: 'right after a miss or a hint, for half the points' };
  }
  const hasRightWithoutPoints = $derived(
    students.some(({ marks }) => marks.some(({ isRight, points }) => isRight && points === 0)),
  );
  function percentRightFirstTime(index: number): number {
    const right = students.filter(({ marks }) => isRightFirstTime(marks[index]));
    return Math.round((100 * right.length) / students.length);
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<div class="scroll" role="group" aria-label="Students by questions" tabindex="0">
  <table>
    <thead>
      <tr>
        <th scope="col">Student</th>
        <th scope="col">Points of {totalPoints}</th>
        {#each questions as { kind }, index (index)}<th scope="col">
            <strong>{index + 1}</strong>
            {kind.title}
          </th>{/each}
      </tr>
      <tr class="shares">
        <th scope="row" colspan="2">Right first time</th>
        {#each questions.keys() as index (index)}<td>{percentRightFirstTime(index)}%</td>{/each}
      </tr>
    </thead>
    <tbody>
      {#each students.slice(0, rowLimit) as student (student)}
        <tr>
          <th scope="row" translate="no">
            <button
              aria-expanded={expandedStudent === student}
              onclick={() => (expandedStudent = expandedStudent === student ? undefined : student)}
            >
              {student.name}
            </button>
          </th>
          <td><strong>{student.points}</strong></td>
          {#each student.marks as mark, index (index)}
            {const { style, sign, label } = $derived(cellFor(mark))}
            <td class={style} aria-label={label}>
              {sign}
              {#if expandedStudent === student}{#each mark.tries as { answer }, tryIndex (tryIndex)}<code
                    translate="no"
                  >
                    {answerInWords(student.questions[index].question, answer)}
                  </code>{/each}{/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>
<p>
  ✓ right first time &ensp; ½ after a miss or a hint &ensp;
  {#if hasRightWithoutPoints}0 after a miss or a hint, with only two choices &ensp;{/if}
  ✕ wrong &ensp; – not tried. Press a name for the answers.
  {#if students.length > rowLimit}
    <button class="button small" onclick={() => (rowLimit = Infinity)}>
      Show all {grouped(students.length)}
    </button>
  {/if}
</p>

<style>
  .scroll {
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--surface);
  }
  table {
    width: 100%;
    border-spacing: 2px;
  }
  th {
    padding: 2px 6px;
    font-weight: 400;
    text-align: left;
  }
  [scope='col'] {
    color: var(--muted);
    font-size: 13px;
    line-height: 1.15;
    text-align: center;
    vertical-align: bottom;
  }
  [scope='col']:first-child {
    text-align: left;
  }
  [scope='col'] strong {
    display: block;
    color: var(--ink);
  }
  .shares {
    font-size: 13px;
  }
  th button {
    max-width: 200px;
    min-height: 26px;
    padding: 0;
    overflow: hidden;
    border: 0;
    background: none;
    text-overflow: ellipsis;
    vertical-align: middle;
    white-space: nowrap;
    cursor: pointer;
  }
  td {
    border-radius: 5px;
    text-align: center;
  }
  .right {
    background: color-mix(in srgb, var(--good) 20%, var(--surface));
  }
  .late {
    background: var(--highlight);
  }
  .wrong {
    background: color-mix(in srgb, var(--bad) 24%, var(--surface));
  }
  code {
    display: block;
    font-size: 12px;
    overflow-wrap: anywhere;
  }
  p {
    margin-top: 6px;
    color: var(--muted);
    font-size: 14px;
  }
</style>
