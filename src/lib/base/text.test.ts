import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decode, plain } from './text';

const TEXT = '2 × 3\r\n（）';
const little = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16LE', little(TEXT)],
  ['UTF-16LE with a mark', little(`\ufeff${TEXT}`)],
  ['UTF-16BE', little(TEXT).swap16()],
  ['UTF-16BE with a mark', little(`\ufeff${TEXT}`).swap16()],
])('decodes %s', (_, bytes) => expect(decode(bytes)).toBe(TEXT));

test('decodes Windows-1252, as older editors save it', () => {
  expect(decode(Buffer.from('2 × 3\u00a0', 'latin1'))).toBe('2 × 3\u00a0');
});

test('plain text keeps every offset', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) => plain(text).length === text.length),
  );
});
