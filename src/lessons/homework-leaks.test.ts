/** No question gives away another's answer. This goes by what is drawn and said, not by the tasks' facts. */
import fc from 'fast-check';
import { render } from 'svelte/server';
import { expect, test } from 'vitest';
import { idOf, readAssignment } from '$lib/features/homework/assignment/assignment';
import { readNumber } from '$lib/quiz/read-number';
import { range } from '$lib/base/numbers';
import { groupText, solveForest } from './brackets/model/forest';
import { bank } from './test-bank';

/** The numbers in the filled cells of a question's figure. */
function numbersShown({ kind, frame, question }) {
  if (frame.type !== 'cell-asked') return [];
  const answer = { question, draft: '', isSettled: false };
  const { body } = render(kind.set.Figure, { props: { frame, answer, width: 316, height: 220 } });
  return [...body.matchAll(/class="filled[^>]*>([^<]+)/g)].map(([, number]) => number);
}

const inputOf = ({ task }) =>
  /^(deal|string)-/.test(task.type)
    ? undefined
    : (task.text ?? task.deal?.map((rank) => 'ABCDEF'[rank]).join(''));

/** The strings and deals whose values a question can tell. */
function inputsValued(assigned) {
  const { task, question } = assigned;
  if (!task.text) return [inputOf(assigned) ?? question.solution];
  const forest = solveForest(task.text);
  const moves = task.type === 'move-asked' ? [...forest.open] : [];
  const feedback = moves.map((at) => question.judge(`${at + 1}`).message ?? '').join(' ');
  const groups = inputOf(assigned) ? range(0, forest.pairs - 1) : [];
  return [
    task.text,
    ...groups.map((pair) => groupText(forest, pair)),
    ...(feedback.match(/[()]+/g) ?? []),
  ];
}

function leaksIn(questions) {
  const leaks = [];
  for (const one of questions) {
    const numbers = numbersShown(one);
    const valued = inputsValued(one);
    for (const other of questions.filter((question) => question !== one)) {
      const accepts = (answer) => other.question.judge(answer).outcome === 'right';
      const isAnswered = {
        'cell-asked': () =>
          numbers.some(
            (number) => Math.abs(readNumber(number)[0] - other.question.solution) < 0.0006,
          ),
        'table-asked': () => one.task.type === 'cell-asked' && one.task.state.cards <= 8,
        'chance-asked': () =>
          /^(cell|chance)-/.test(one.task.type) &&
          JSON.stringify(one.task.state) === JSON.stringify(other.task.state),
        'deal-asked': () => valued.some(accepts),
        'string-asked': () => valued.some(accepts),
        'reads-asked': () => one.question.prompt === other.question.prompt,
        'xor-asked': () => `${one.task.piles?.toSorted()}` === `${other.task.piles.toSorted()}`,
        'mex-asked': () => `${one.task.reached?.toSorted()}` === `${other.task.reached.toSorted()}`,
      }[other.task.type];
      // A question that judges any deal or string would also judge another question's.
      const isOracle =
        !inputOf(one) &&
        /^(deal|string)-/.test(one.task.type) &&
        inputOf(other) &&
        one.question.judge(inputOf(other)).outcome !== 'unreadable';
      if (isOracle || (isAnswered ? isAnswered() : valued.includes(inputOf(other))))
        leaks.push(`${JSON.stringify(one.task)} answers ${JSON.stringify(other.task)}`);
    }
  }
  return leaks;
}

/** As many as may be had of each of these kinds. */
function linkFor(kinds, key) {
  let room = 24;
  const parts = kinds.flatMap(({ id, most }) => {
    const count = Math.min(most, room);
    room -= count;
    return count > 0 ? `${id}.${count}` : [];
  });
  return `v=2&kinds=${parts.join('_')}&hints=1&own=1&id=${idOf(key, 2)}`;
}

test.each(['memory', 'brackets'])(
  'no question on %s answers another',
  (lesson) => {
    const kinds = bank.kinds.filter((kind) => kind.lesson.id === lesson);
    const chosen = fc.shuffledSubarray(kinds, { minLength: 1 });
    fc.assert(
      fc.property(chosen, fc.string(), fc.string(), (some, key, name) => {
        expect(leaksIn(bank.questionsFor(readAssignment(linkFor(some, key)), name))).toEqual([]);
      }),
      { seed: 23, numRuns: 200 },
    );
  },
  60_000,
);

test('in version 1, a cell’s figure has only the three cells that it reads', () => {
  const link = 'v=1&kinds=memory.cell.3&hints=1&own=0&id=aaaaaaabbbbbbb';
  const questions = bank.questionsFor(readAssignment(link), '');
  expect(questions.map((one) => numbersShown(one).length)).toEqual([3, 3, 3]);
  expect(leaksIn(questions)).toEqual([expect.stringMatching(/"known":1.* answers .*"known":3/)]);
});
