import { expect, test } from 'vitest';
import { languageOf, likeliestLanguage } from '../../../program';
import { LANGUAGES } from '../../registry';
import { cpp } from '..';

const PROGRAM =
  '#include <cstdio>\nint main() {\n  puts("a “b” − c");  // it’s fine\n  return 2 - 2;\n}';
const linesOf = (text) => text.split('\n');
const trimmed = (text) =>
  linesOf(text)
    .map((line) => line.trim())
    .filter(Boolean);

test('a valid program stays as it is', () => expect(cpp.tidy(PROGRAM)).toBe(PROGRAM));

test.each([
  ['Windows line ends and a byte order mark', `\ufeff${PROGRAM.replaceAll('\n', '\r\n')}`],
  ['a chat’s fences', `Try this:\n\`\`\`cpp\n${PROGRAM}\n\`\`\`\nIt should work.`],
  [
    'line numbers',
    linesOf(PROGRAM)
      .map((line, at) => `${at + 1}. ${line}`)
      .join('\n'),
  ],
  [
    'numbers on lines of their own',
    linesOf(PROGRAM)
      .map((line, at) => `${at + 1}\n${line}`)
      .join('\n'),
  ],
  ['a word processor’s spaces and minus', PROGRAM.replace('return 2 - 2', 'return\u00a02 − 2')],
])('a paste with %s is C++, and is mended', (_, pasted) => {
  expect(likeliestLanguage(LANGUAGES, pasted)).toBe(cpp);
  expect(trimmed(cpp.tidy(pasted))).toEqual(trimmed(PROGRAM));
});

test.each([
  [PROGRAM, undefined, 'cpp'],
  [PROGRAM, 'python', 'cpp'],
  ['class Solution {\npublic:\n};', undefined, 'cpp'],
  ['n = int(input())\nprint(n)', 'cpp', 'python'],
  ['print(1)\n"""\nint main() {\n"""', undefined, 'python'],
  [`${PROGRAM}\n/*\nprint(1)\n*/`, 'cpp', 'cpp'],
  ['x = 1', 'cpp', 'cpp'],
  ['x = 1', undefined, 'python'],
])('%j, named as %s, runs as %s', (text, named, id) => {
  expect(languageOf(LANGUAGES, text, named).id).toBe(id);
});

const SOLUTION = `class Solution {
  int go(int i, vector<vector<int>>& memo) { return i ? go(i - 1, memo) : 0; }
public:
  int coinChange(vector<int>& coins, map<int, int> seen, int amount = 3) {
    return go(amount, memo);
  }
};`;

test('the Call of a class is its method that no other calls', () => {
  expect(cpp.suggestCall(SOLUTION)).toBe('coinChange(coins, seen, amount)');
  expect(() => cpp.checkRunsWithoutCall(SOLUTION)).toThrow(
    'such as coinChange(coins, seen, amount)',
  );
  expect(cpp.suggestCall(PROGRAM)).toBeUndefined();
  expect(cpp.callStillFits('coinChange([1], 2)', SOLUTION, SOLUTION.replace(': 0', ': 1'))).toBe(
    true,
  );
  expect(
    cpp.callStillFits('coinChange([1], 2)', SOLUTION, SOLUTION.replace('coinChange', 'ways')),
  ).toBe(false);
});
