import { expect, test } from 'vitest';
import { withoutTimes } from '../program';
import { runRequest } from '../testing/runs';
import { readContest } from './contest';
import { packTexts, unpackTexts } from './link';
import { readMistakes } from './mistakes';
import { nameMistakes } from './name-mistakes';

const SLOW = { timeout: 120_000 };
const READ = 'n = int(input())\na = list(map(int, input().split()))\n';
const INPUTS = 'n\na[n]\n1 <= n <= 100\n-100 <= a <= 100';
const python = (name, rest) => ({ name, language: 'python', source: READ + rest });
const MISTAKES = [
  python('Does not compile', 'print(('),
  python('Always zero', 'print(0)'),
  python('Starts from zero', 'print(max([0] + a))'),
  python('Reads a second number', 'print(max(a[1], *a))'),
];
const NEGATIVE = { kind: 'wrong', input: '1\n-1\n', got: '0\n', expected: '-1\n' };
const CRASH = { ...NEGATIVE, kind: 'crash', got: '' };

function namesFor(rest, failure) {
  const texts = { mine: READ + rest, right: `${READ}print(max(a))`, inputs: INPUTS, checker: '' };
  const run = async (request) => withoutTimes(await runRequest(request));
  return nameMistakes(readContest(texts, {}, 1), failure, MISTAKES, run);
}

test.each([
  [
    'the same answers',
    'b = 0\nfor x in a: b = max(b, x)\nprint(b)',
    NEGATIVE,
    ['Starts from zero'],
  ],
  ['the same answer on the failing input alone', 'print(max(0, a[0]))', NEGATIVE, []],
  ['the same crash', '\nb = sorted(a)\nb[-2] = 0\nprint(max(a))', CRASH, ['Reads a second number']],
  ['another kind of crash', 'print(max(a) + 0 // (n - 1))', CRASH, []],
  ['a failure that does not show again', 'print(0)', { ...NEGATIVE, expected: '0\n' }, []],
  ['a program that is too slow', 'print(0)', { ...NEGATIVE, kind: 'time' }, []],
])('which mistake is named for %s', SLOW, async (_, rest, failure, names) => {
  expect(await namesFor(rest, failure)).toEqual(names);
});

test.each(['{', '{}', '[1]', '[{"name":"A","language":"java","source":""}]'])(
  '%s is no list of mistakes',
  (text) => expect(readMistakes(text)).toBeUndefined(),
);

test('a list of mistakes and their names are cut to their limits', () => {
  const mistakes = readMistakes(JSON.stringify(Array(50).fill(python('a\nb'.repeat(99), ''))));
  expect(mistakes).toHaveLength(12);
  expect(mistakes[0].name).toMatch(/^[ab ]{99}…$/);
});

test('mistakes are packed with the texts', () => {
  const mistakes = JSON.stringify(MISTAKES);
  const keys = new URLSearchParams({ right: READ, mistakes });
  packTexts(keys);
  expect([...keys.keys()]).toEqual(['code']);
  expect(unpackTexts(keys).get('mistakes')).toBe(mistakes);
});
