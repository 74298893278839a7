<!-- Students by questions. Pressing a name shows that student's answers. -->
<script lang="ts">
  import { answerInWords } from '../../../quiz/question';
  import { grouped, sum } from '../../../base/numbers';
  import type { Mark } from '../assignment/marking';
  import type { Student } from './results';

  const { students }: { students: Student[] } = $props();

  const PAGE = 100;
  const { questions } = $derived(students[0]);
  const most = $derived(sum(questions.map(({ points }) => points)));
  let count = $state(PAGE);
  let opened = $state.raw<Student>();

  const firstTime = ({ isRight, isHinted, tries }: Mark) =>
    isRight && !isHinted && tries.length === 1;
  function lookOf(mark: Mark) {
    if (mark.tries.length === 0) return ['none', '–', 'not tried'];
    if (!mark.isRight) return ['wrong', '✕', 'wrong'];
    if (mark.points === 0) return ['wrong', '0', 'right after a miss or a hint, for no points'];
    return firstTime(mark)
      ? ['right', '✓', 'right first time']
      : ['late', '½', 'right after a miss or a hint, for half the points'];
  }
  const hasRightForNothing = $derived(
    students.some(({ marks }) => marks.some(({ isRight, points }) => isRight && points === 0)),
  );
  const shareAt = (at: number) =>
    Math.round(
      (100 * students.filter(({ marks }) => firstTime(marks[at])).length) / students.length,
    );
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<div class="scroll" role="group" aria-label="Students by questions" tabindex="0">
  <table>
    <thead>
      <tr>
        <th scope="col">Student</th>
        <th scope="col">Points of {most}</th>
        {#each questions as { kind }, at (at)}<th scope="col">
            <strong>{at + 1}</strong>
            {kind.title}
          </th>{/each}
      </tr>
      <tr class="shares">
        <th scope="row" colspan="2">Right first time</th>
        {#each questions.keys() as at (at)}<td>{shareAt(at)}%</td>{/each}
      </tr>
    </thead>
    <tbody>
      {#each students.slice(0, count) as student (student)}
        <tr>
          <th scope="row" translate="no">
            <button
              aria-expanded={opened === student}
              onclick={() => (opened = opened === student ? undefined : student)}
            >
              {student.name}
            </button>
          </th>
          <td><strong>{student.points}</strong></td>
          {#each student.marks as mark, at (at)}
            {const [look, sign, words] = $derived(lookOf(mark))}
            <td class={look} aria-label={words}>
              {sign}
              {#if opened === student}{#each mark.tries as { answer }, turn (turn)}<code
                    translate="no"
                  >
                    {answerInWords(student.questions[at].question, answer)}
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
  {#if hasRightForNothing}0 after a miss or a hint, with only two choices &ensp;{/if}
  ✕ wrong &ensp; – not tried. Press a name for the answers.
  {#if students.length > count}
    <button class="button small" onclick={() => (count = Infinity)}>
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
