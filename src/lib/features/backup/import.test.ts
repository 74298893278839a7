import { expect, test } from 'vitest';
import { codeOf } from '../homework/assignment/code';
import { emptyRecord } from '../../progress/record';
import { readImport } from './import';

const HAND_IN = {
  format: 'chalktrace-hand-in',
  version: 1,
  assignment: 'v=1&title=T&kinds=memory.p1.1&hints=1&own=0&id=aaaaaaabbbbbbb',
  name: 'A',
  work: 'w',
  answers: [['1/2']],
};
const WORK = { version: 1, homework: [HAND_IN], drafts: [], assignments: [], keys: {} };
const exportWith = (work) => JSON.stringify({ ...emptyRecord(), read: ['memory'], work });

test.each([
  ['an export', exportWith(WORK)],
  ['a hand-in', `\ufeff${JSON.stringify(HAND_IN, null, 2).replaceAll('\n', '\r\n')}`],
  ['a code', `My code:\n${codeOf(HAND_IN)}\n`],
])('%s gives its homework', (_, text) => {
  expect(readImport(text).work.homework).toEqual([HAND_IN]);
});

test('drafts do not count towards the limit of a progress record', () => {
  const draft = {
    id: 'a',
    scene: 's',
    program: 'x'.repeat(2 ** 21),
    input: '',
    call: '',
    over: '',
    at: 1,
  };
  const { record, work } = readImport(exportWith({ ...WORK, drafts: [draft] }));
  expect([record.read, work.drafts.length]).toEqual([['memory'], 1]);
});

test.each([
  [exportWith(WORK).slice(0, -9), /cut short/],
  [exportWith({ ...WORK, version: 2 }), /newer/],
  [exportWith({ ...WORK, homework: [{ ...HAND_IN, name: 7 }] }), /work\.homework\.0\.name/],
  [codeOf(HAND_IN).slice(0, -9), /code is damaged/],
  ['[]', /not a Chalktrace progress file/],
])('%s is refused', (text, message) => expect(() => readImport(text)).toThrow(message));
