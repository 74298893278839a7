import { expect, test } from 'vitest';
import { shortened } from '../../base/text';
import { faceOf } from './cell-face';
import type { CellLook } from './look';

function linesOf(look: CellLook, width: number, height: number) {
  const { top, bottom, isFraction } = faceOf({ look, warmth: 0, width, height, isFocus: false });
  return [top, ...(isFraction ? ['bar'] : []), ...(bottom ? [bottom] : [])];
}
const textLook = (whole: string): CellLook => ({
  text: { whole, usual: whole.length, fit: (room) => shortened(whole, room) },
});

test.each([
  ['(780, 465)', 90, 40, ['(780, 465)']],
  ['(780, 465)', 44, 40, ['(780,', '465)']],
  ['(780, 465)', 44, 20, ['(780,…']],
  ['[1, 2, 3, 4]', 50, 40, ['[1, 2,', '3, 4]']],
  ['[1, 2, 3, 4, 5, 6, 7, 8, 9]', 50, 40, ['[1, 2,', '3, 4, …']],
  ["'abcdefghij'", 44, 40, ["'abcd…"]],
])('%s in a cell of %i by %i px', (text, width, height, lines) => {
  expect(linesOf(textLook(text), width, height)).toEqual(lines);
});

test('only a fraction has a bar between its lines', () => {
  expect(linesOf({ value: { value: 8 / 3, exact: '8/3' } }, 60, 50)).toEqual(['8', 'bar', '3']);
});
