import { expect, test } from 'vitest';
import {
  fence,
  FORMAT,
  FROG,
  FROG_BRUTE,
  lineOf,
  proofOf,
  SAMPLE,
} from '../../../testing/editorials';
import { runRequest } from '../../../testing/runs';
import { Runs } from './runs';

const SOLUTION = fence('python name=frog', FROG);
const BRUTE = fence('python brute', FROG_BRUTE);
/** It is right on the sample, and wrong once the only good way starts with a long jump. */
const LATE_JUMPS = FROG.replace('if i > 1', 'if i > 2');
const cppWith = (type) =>
  fence(
    'cpp name=sum',
    '#include <iostream>',
    `int main() { int n; std::cin >> n; ${type} dp[9] = {};`,
    '  for (int i = 1; i <= n; i++) { int a; std::cin >> a; dp[i] = dp[i - 1] + a; }',
    '  std::cout << dp[n]; }',
  );

test('a right editorial has no errors, and carries each run that it shows, once', async () => {
  const phrases = '[a](#step=cell-2) [b](#step=end) [c](#input=2\\n1+9&step=cell-1)\n\n';
  const { errors, runs } = await proofOf(
    SOLUTION + SAMPLE + fence('output', '30') + phrases + BRUTE + FORMAT,
  );
  expect(errors).toEqual([]);
  expect(runs.map(({ request }) => request.input)).toEqual(['4\n10 30 40 20\n', '2\n1 9\n']);
});

test.each([
  [
    'a moment that does not exist',
    `${SOLUTION}${SAMPLE}One,\nand [two](#step=cell-9).`,
    'two',
    /no moment “cell-9”.*cell-3/,
  ],
  ['a step past the end', `${SOLUTION}${SAMPLE}[two](#step=999)`, 'two', /no moment “999”/],
  [
    'a program that does not exist',
    `${SOLUTION}${SAMPLE}[two](#show=toad)`,
    'two',
    /no program called “toad”/,
  ],
  [
    'a table that does not exist',
    `${SOLUTION}${SAMPLE}[two](#table=cost)`,
    'two',
    /no table “cost”/,
  ],
  ['a phrase with no program', 'A [two](#step=end).', 'two', /no stage to move/],
  [
    'a wrong output',
    SOLUTION + SAMPLE + fence('output', '31'),
    '```output',
    /is “31”, but .* prints “30”/,
  ],
  [
    'a syntax error',
    `Words.\n\n${fence('python name=a', 'n = 1', 'if n', '  pass')}[a](#step=end)`,
    'if n',
    /SyntaxError/,
  ],
  [
    'a crash on the sample',
    SOLUTION + fence('input', '3', '1 2'),
    'abs(h[i] - h[i - 1])',
    /“3 ⏎ 1 2”.*IndexError/,
  ],
  ['a missing input', SOLUTION, 'n = int', /no input fence/],
  [
    'a crash within the format',
    SOLUTION + SAMPLE + FORMAT.replace('h[n]', 'h[n-1]'),
    'abs(h[i] - h[i - 1])',
    /fails on the input “2 ⏎ 1”/,
  ],
  [
    'a solution that disagrees with its brute',
    fence('python name=frog', LATE_JUMPS) + SAMPLE + BRUTE + FORMAT,
    'name=frog',
    /“3 ⏎ 1 2 1” it prints “2”, and the brute force prints “0”/,
  ],
  [
    'the same on an example, with no format',
    fence('python name=frog', LATE_JUMPS) + fence('input', '3', '1 5 1') + BRUTE,
    'name=frog',
    /brute force prints “0”/,
  ],
  [
    'a second solution that disagrees',
    SOLUTION + SAMPLE + FORMAT + fence('python name=toad for=frog', LATE_JUMPS),
    'toad',
    /disagrees with “frog”/,
  ],
  [
    'a brute that crashes',
    SOLUTION + SAMPLE + fence('python brute', 'print(1 // 0)'),
    '1 // 0',
    /ZeroDivisionError/,
  ],
  [
    'a mistake that never fails',
    SOLUTION +
      SAMPLE +
      FORMAT.replace('1000\n', '5\n') +
      fence('python mistake="None"', FROG_BRUTE),
    'mistake',
    /never fails/,
  ],
  [
    'a mistake with nothing to fail on',
    SOLUTION + SAMPLE + fence('python mistake="Late"', LATE_JUMPS),
    'mistake',
    /never fails.*add a format/,
  ],
])('%s is one error, at its line', async (_, markdown, words, message) => {
  const { errors } = await proofOf(markdown);
  expect(errors).toEqual([
    expect.stringMatching(new RegExp(`^${lineOf(markdown, words)}: .*${message.source}`)),
  ]);
});

test('an error in a file beside the text names that file’s line', async () => {
  const { errors } = await proofOf(`\n${fence('python file=a.py')}`, {
    files: { 'a.py': 'n = 1\nprint(m)' },
  });
  expect(errors).toEqual([expect.stringMatching(/^2: a\.py: .*Line 2: NameError/)]);
});

test('the other language is held to the first, up to the format’s limits', async () => {
  const python = fence('python name=sum', 'input()', 'print(sum(map(int, input().split())))');
  const rest =
    fence('input', '2', '1 2') + fence('format', 'n', 'a[n]', '1 <= n <= 8', '1 <= a <= 10^9');
  expect((await proofOf(python + cppWith('long long') + rest)).errors).toEqual([]);
  expect((await proofOf(python + cppWith('int') + rest)).errors).toEqual([
    expect.stringMatching(/^5: This program disagrees with its Python on line 1/),
  ]);
});

test('a mistake is shown on the smallest input that it fails, which a quick reading leaves for later', async () => {
  const markdown = `${SOLUTION}${SAMPLE}${FORMAT}${fence('python name=late mistake="Late"', LATE_JUMPS)}[a](#show=late&step=cell-2)`;
  expect(await proofOf(markdown, { isQuick: true })).toMatchObject({
    errors: [],
    failures: { late: undefined },
  });
  const { errors, failures, runs } = await proofOf(markdown);
  expect(errors).toEqual([]);
  expect(failures.late).toEqual({ kind: 'wrong', input: '3\n1 2 1', got: '2', expected: '0' });
  expect(runs.at(-1).request).toMatchObject({ source: LATE_JUMPS, input: '3\n1 2 1\n' });
});

test('a game’s output is its Grundy value, and a call’s is its result', async () => {
  const game =
    fence('python name=nim game', 'def moves(n):', '    yield from range(n)') + fence('input', '5');
  const call = fence('python name=f call="f(4)"', 'def f(n):', '    return n and n + f(n - 1)');
  const phrases = '[a](#show=nim&step=value-3) [b](#show=f&call=f(2)&step=call-3)';
  expect(
    (await proofOf(game + fence('output', '5') + call + fence('output', '10') + phrases)).errors,
  ).toEqual([]);
  expect(
    (await proofOf(game + fence('output', '4') + call + fence('output', '9'))).errors,
  ).toHaveLength(2);
});

test('a LeetCode class takes its example, and gives its output, as LeetCode prints them', async () => {
  const solution = fence(
    'python name=a',
    'class Solution:',
    '    def f(self, s):',
    '        return [s, len(s) > 1, None]',
  );
  const withOutput = (output) => solution + fence('input', 's = "ab"') + fence('output', output);
  expect((await proofOf(withOutput('["ab",true,null]'))).errors).toEqual([]);
  expect((await proofOf(withOutput('["ab",false,null]'))).errors).toHaveLength(1);
});

test('a misspelt name is not a mistake failing', async () => {
  const markdown = SOLUTION + SAMPLE + fence('python mistake="Sum"', 'print(summ([]))');
  expect((await proofOf(markdown)).errors).toEqual([
    expect.stringMatching(new RegExp(`^${lineOf(markdown, 'summ')}: .*NameError`)),
  ]);
});

test('a phrase’s own input is run, compared and carried in both languages', async () => {
  const python = fence('python name=sum', 'input()', 'print(sum(map(int, input().split())))');
  const { errors, runs } = await proofOf(
    `${python}${cppWith('int')}${fence('input', '1', '1')}[a](#input=2\\n2000000000+2000000000)`,
  );
  expect(errors).toEqual([
    expect.stringContaining('On this phrase’s input the C++ prints “-294967296”'),
  ]);
  expect(runs).toHaveLength(4);
});

test('after an edit, only the program that changed is run again', async () => {
  let ran = [];
  const runs = new Runs((request) => {
    ran.push(request.source);
    return runRequest(request);
  });
  const textWith = (prose, other) =>
    prose +
    SOLUTION +
    SAMPLE +
    BRUTE +
    FORMAT +
    fence('python name=b', other) +
    fence('input', 'x');
  await proofOf(textWith('', 'print(1)'), { runs });
  ran = [];
  await proofOf(textWith('New words.\n\n', 'print(2)'), { runs });
  expect(ran).toEqual(['print(2)']);
});
