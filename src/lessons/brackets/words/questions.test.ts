import { expect, test } from 'vitest';
import { solveForest } from '../model/forest';
import { exerciseOf } from '../practice/words';
import { valueQuestion } from './questions';

// Inside are chains of 3, 1, 1 and 2: their xor is 1, their sum 7, and the whole is 4 pairs tall.
const question = valueQuestion(solveForest('(((()))()()(()))'), 0, '');

test.each([
  ['sum', '8'],
  ['plus-one', '1'],
  ['height', '4'],
])('names the mistake %s', (mistake, answer) => {
  expect(question.judge(answer)).toMatchObject({ outcome: 'wrong', mistake });
});

test('accepts any string that meets the wish', () => {
  const { judge } = exerciseOf({ type: 'string-asked', text: '((()))()()' }).question;
  expect(judge('() (()) ()()').outcome).toBe('right');
  expect(judge('()()()()()').outcome).toBe('wrong');
  expect(judge('(()').outcome).toBe('unreadable');
});
