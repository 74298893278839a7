import { expect, test } from 'vitest';
import { judgeNumber } from './number-question';

test.each([
  '2/5',
  '4/10',
  '0.4',
  '0,4',
  '40%',
  '.4',
  ' 40 % ',
  '2 / 5',
  '⅖',
  '= 0.40',
  '４０％',
  '4/6 × 3/5',
  'P2 = 2/5',
  'P₂ = 4/6 * 3/5 = 2/5',
  '1 − 3/5',
  '(4/6)(3/5)',
  'D[6,1] ≈ 0.4',
])('%j is two fifths', (answer) =>
  expect(judgeNumber(answer, 0.4, 'probability').outcome).toBe('right'),
);

test.each([
  ['2 2/3', 8 / 3, 'hundredths', 'right'],
  ['2.67 moves', 8 / 3, 'hundredths', 'right'],
  ['2.7', 8 / 3, 'hundredths', 'wrong'],
  ['0.27', 4 / 15, 'probability', 'right'],
  ['0.3', 4 / 15, 'probability', 'wrong'],
  ['0', 1 / 2499, 'probability', 'wrong'],
  ['1,250', 1250, 'whole', 'right'],
  ['3.5', 3, 'whole', 'wrong'],
  ['1/0', 3, 'whole', 'unreadable'],
  ['2 3', 6, 'whole', 'unreadable'],
  ['3^5', 6, 'whole', 'unreadable'],
  ['2²', 22, 'whole', 'unreadable'],
  ['(1 + 2', 3, 'whole', 'unreadable'],
  ['', 0, 'whole', 'unreadable'],
])('%j for %d to %s is %s', (answer, right, precision, outcome) => {
  expect(judgeNumber(answer, right, precision).outcome).toBe(outcome);
});

test.each([
  ['6.6457', { outcome: 'right' }],
  ['6.638', { outcome: 'wrong', mistake: 'near' }],
  ['6.64', { outcome: 'wrong', mistake: 'near' }],
  ['6.65', { outcome: 'unreadable' }],
  ['6.649', { outcome: 'wrong' }],
])('with a usual mistake 0.008 away, %j is %j', (answer, verdict) => {
  const mistakes = [{ id: 'near', gives: 6.638, message: '' }];
  expect(judgeNumber(answer, 6.646, 'hundredths', mistakes)).toMatchObject(verdict);
});
