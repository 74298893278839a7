import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lineMapOf } from './line-map';

test('lines move with an edit above them, and an edited line is lost', () => {
  const { toEdited, toRan } = lineMapOf('a\nb\nc\nd', 'a\nnew\nB\nc\nd');
  expect([1, 2, 3, 4].map(toEdited)).toEqual([1, undefined, 4, 5]);
  expect([0, 5, NaN].map(toEdited)).toEqual([undefined, undefined, undefined]);
  expect([1, 2, 3, 4, 5].map(toRan)).toEqual([1, undefined, undefined, 3, 4]);
});

test('a line is only ever followed to the same text, and back to itself', () => {
  const lines = fc.array(fc.constantFrom('a', 'b', ''), { minLength: 1, maxLength: 6 });
  const holds = fc.property(lines, lines, (ran, edited) => {
    const { toEdited, toRan } = lineMapOf(ran.join('\n'), edited.join('\n'));
    for (const [index, text] of ran.entries()) {
      const line = toEdited(index + 1);
      if (line !== undefined) expect([edited[line - 1], toRan(line)]).toEqual([text, index + 1]);
    }
  });
  fc.assert(holds, { seed: 1, numRuns: 500 });
});
