import { expect, test } from 'vitest';
import { range } from '../../base/numbers';
import { boxOf } from '../geometry';
import { fanOf } from './fan';

const moveTo = (value) => ({ parts: [{ name: 'a', value }], value });

test('of more moves than fit, one to each value is kept', () => {
  const moves = [...range(1, 200).map(() => moveTo(7)), moveTo(0), moveTo(1), moveTo(3)];
  const { lines, hiddenCount, wholeHeight } = fanOf(moves, boxOf(350, 150));
  const values = lines.flat().map(({ value }) => value);
  expect(new Set(values)).toEqual(new Set([0, 1, 3, 7]));
  expect(values.length + hiddenCount).toBe(moves.length);
  expect(wholeHeight).toBeLessThanOrEqual(150);
});
