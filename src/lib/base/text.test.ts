import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decode } from './decode';
import { plain } from './text';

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

test.each([
  ['curly quotes', [0x93, 0x28, 0x29, 0x94], '“()”'],
  ['a name', [0x8a, 0x69, 0x6d, 0x6f, 0x6e, 0x20, 0x4f, 0x92, 0x42], 'Šimon O’B'],
])('decodes %s in Windows-1252, where it differs from Latin-1', (_, bytes, text) => {
  expect(decode(Uint8Array.from(bytes))).toBe(text);
});

test('valid UTF-8 is never misread', () => {
  const prose = 'the cards are on the table and there are all of the others\n'.repeat(5000);
  fc.assert(
    fc.property(fc.constantFrom('8 ', prose), fc.string({ unit: 'binary' }), (start, end) => {
      return decode(Buffer.from(start + end)) === start + end;
    }),
  );
});

test('plain text keeps every offset', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) => plain(text).length === text.length),
  );
});
