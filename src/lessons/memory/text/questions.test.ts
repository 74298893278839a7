import { expect, test } from 'vitest';
import { solveTable } from '../model/solve-table';
import { cellQuestion, chanceQuestion, readsQuestion } from './questions';

const state = { cards: 8, known: 2 };
const cell = cellQuestion(solveTable(8), state);

test.each([
  ['printed-p4', chanceQuestion(state, 4), '2/5'],
  ['t-for-unknown', chanceQuestion(state, 1), '2/8'],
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
