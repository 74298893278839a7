import { expect, test } from 'vitest';
import { range } from '$lib/base/numbers';
import { cellCount, possibleFrom, stateAt } from '../model/recurrence';
import { solveTable, termsOf } from '../model/solve-table';
import {
  cellMistakes,
  cellQuestion,
  chanceMistakes,
  chanceQuestion,
  placesToWork,
  readsQuestion,
} from './questions';

const state = { cards: 8, known: 2 };
const cell = cellQuestion(solveTable(8), state);

test.each([
  ['printed-p4', chanceQuestion(state, 4), '2/5'],
  ['t-for-unknown', chanceQuestion(state, 1), '2/8'],
  ['t-for-unknown', chanceQuestion(state, 2), '1/14'],
  ['t-for-unknown', chanceQuestion(state, 3), '1/7'],
  ['second-alone', chanceQuestion(state, 2), '1/5'],
  // D[8,2] is 226/45, and P3 is 4/15.
  ['p3-one-move', cell, '214/45'],
  ['plus-one', cell, '181/45'],
])('names the mistake %s', (mistake, question, answer) => {
  expect(question.judge(answer)).toMatchObject({ outcome: 'wrong', mistake });
});

test('names no mistake for an answer that none would give', () => {
  expect(cell.judge('99')).toEqual({ outcome: 'wrong' });
});

test('takes the cells that are read in any order, and only those', () => {
  const { judge } = readsQuestion(state);
  expect(judge('8-4 6-1 6-2').outcome).toBe('right');
  expect(judge('6-1 6-2').outcome).toBe('wrong');
});

const table = solveTable(2500);
const states = [...range(1, cellCount(30) - 1), ...range(1, 200).map((at) => at * 3911)].map(
  stateAt,
);

test('no usual mistake is within an answer’s tolerance', () => {
  const asked = states.flatMap((one) => [
    [cellQuestion(table, one), cellMistakes(table, one)],
    ...possibleFrom(one).map(({ branch }) => [
      chanceQuestion(one, branch),
      chanceMistakes(one, branch),
    ]),
  ]);
  const passing = asked.flatMap(([{ id, judge, solution }, mistakes]) =>
    mistakes
      .filter(
        ({ gives }) => Math.abs(gives - solution) > 1e-9 && judge(`${gives}`).outcome === 'right',
      )
      .map((mistake) => `${id} ${mistake.id}`),
  );
  expect(passing).toEqual([]);
});

test('a cell worked out from the places on show is accepted', () => {
  for (const one of states) {
    const parts = termsOf(table, one).flatMap(({ chance, moves, reads }) =>
      reads
        ? `${chance.exact} × (${moves} + ${reads.value.toFixed(placesToWork(table, one))})`
        : [],
    );
    expect(cellQuestion(table, one).judge(parts.join(' + '))).toEqual({ outcome: 'right' });
  }
});
