import { expect, test } from 'vitest';
import { isReadable, openingLevel, wholeView } from './camera';

test('a narrow table of tuples is shown whole only if its rows have room for two lines', () => {
  const extent = { rows: 6, columns: 6, narrowest: 78, narrowestInTwoLines: 45 };
  expect(isReadable(wholeView(extent, { width: 300, height: 6 * 34 }))).toBe(true);
  expect(isReadable(wholeView(extent, { width: 300, height: 6 * 24 }))).toBe(false);
  expect(isReadable(wholeView(extent, { width: 480, height: 6 * 24 }))).toBe(true);
});

test('a step about the whole table zooms out to a heat map only if the table is large', () => {
  expect(openingLevel({ rows: 6, columns: 6 }, true)).toBe(1);
  expect(openingLevel({ rows: 8, columns: 16 }, true)).toBe(0);
  expect(openingLevel({ rows: 8, columns: 16 }, false)).toBe(1);
});
