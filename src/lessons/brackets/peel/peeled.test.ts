import { expect, test } from 'vitest';
import { traceOf } from '$lib/testing/traces';
import { glyphsOf } from '../figures/glyphs';
import { peeled } from './peeled';
import peel from './tracer';

test('a group that has become a pile stays in the string, as a chain of that many pairs', () => {
  const trace = traceOf(peel, '(()()(()))');
  const frame = peel.frameAt(trace, peel.timeline(trace).last);
  const { root } = peeled(frame, { columns: 20, rows: 20, pairs: 20 });
  const drawn = glyphsOf(root).map(({ text }) => text);
  expect(drawn.join('')).toBe('((()))');
});
