import { expect, test } from 'vitest';
import { readLink, writeLink } from '$lib/stage/link';
import { outcomeOf } from '$lib/testing/runs';
import { traced } from '../testing/traced';
import scene from './scene';
import tracer from './tracer';

const SUMS = 'dp = [1] * 4\nfor i in range(1, 4):\n    dp[i] = dp[i - 1] + 1\n';

test.each([
  ['a syntax error', 'x = 1\nif x\n    pass', /^Line 2: SyntaxError: expected ':'/],
  ['nothing', ' \n', /no program yet/],
  ['too long a program', '#'.repeat(50_001), /limit of 50,000 characters/],
  [
    'a class with no call',
    'class Solution:\n  def f(self, n: List[int], k): pass',
    /Solution\(\)\.f\(n, k\)/,
  ],
])('%s is refused', async (_, program, message) => {
  expect((await outcomeOf(tracer, program)).refusal.message).toMatch(message);
});

test.each([
  ['an endless loop', 'while True:\n  try: pass\n  except Exception: pass', /limit of 10 seconds/],
  ['endless output', 'while True: print("x" * 5000)', /limit of 1,000,000 bytes of output/],
  ['deep recursion', 'def f(n): return f(n + 1)\nf(0)', /^Line 4: RecursionError.*base case/],
  ['a missing package', 'import numpy', /^Line 4: ModuleNotFoundError.*standard library/],
  ['input that runs out', 'input()', /^Line 4: EOFError.*input/],
  ['too much memory', 'x = [0] * 10 ** 9', /^Line 4: MemoryError.*1 GiB/],
  [
    'changes to Python itself',
    'import builtins, sys\nbuiltins.print = sys.stdout = None\n1/0',
    /ZeroDivision/,
  ],
])('%s keeps the trace so far, and the next run works', async (name, rest, message) => {
  const seconds = name === 'an endless loop' ? 0.2 : undefined;
  const { trace } = await outcomeOf(tracer, SUMS + rest, '', { seconds });
  expect(scene.faultOf(trace).message).toMatch(message);
  expect([...tracer.events(trace)].filter(({ type }) => type === 'cell-written')).toHaveLength(3);
  expect(tracer.result((await outcomeOf(tracer, `${SUMS}print(dp[3])`)).trace)).toBe('4');
});

test('a cached function recurses as deep as it is allowed to', async () => {
  const program =
    'import sys, functools\nsys.setrecursionlimit(10**6)\n@functools.cache\ndef f(n): return n and f(n - 1) + 1\nprint(f(20000))';
  expect(tracer.result((await outcomeOf(tracer, program)).trace)).toBe('20000');
});

test('a program with no table is said to have none, and keeps its output', async () => {
  const { trace } = await outcomeOf(tracer, 'print(sum(map(int, input().split())))', '3 4');
  expect([scene.faultOf(trace).message, tracer.result(trace)]).toEqual([
    expect.stringMatching(/no table/),
    '7',
  ]);
});

test('a read off the table opens at the end, and names the cell', async () => {
  const { trace, captions } = await traced(SUMS.replace('1, 4', '1, 5').replace('i - 1', 'i + 1'));
  expect(tracer.timeline(trace).stepOf('opening')).toBe(captions.length - 1);
  expect(captions.at(-1)).toMatch(
    /line 3\. It asked for dp\[4\], which is off the table\. The last index there is 3/,
  );
});

test('the working has the line with its cells, then their values, and only the branch taken', async () => {
  const program =
    'dp = [5, 7, 0]\nfor i in [2]:\n    dp[i] = dp[0] if i < 2 else max(dp[i-1], dp[i-2] + i * 2)';
  expect((await traced(program)).working.at(-2)).toEqual([
    'dp[2] = dp[0] if 2 < 2 else max(dp[1], dp[0] + 2 * 2)',
    '  = max(7, 5 + 2 * 2)',
    '  = 9',
  ]);
});

test('a program as people paste it runs as the clean one does', async () => {
  const clean = `${SUMS}print(dp[3], repr(input()))`;
  const pasted = `\ufeff\`\`\`python\r\n${clean.replace(/^ {4}/gm, '\xa0'.repeat(4)).replaceAll('\n', '\r\n')}\r\n\`\`\``;
  expect(tracer.result((await outcomeOf(tracer, pasted, '\ufeffab\r\n')).trace)).toBe("4 'ab'");
});

test('a link gives back its program, and a damaged one says so', () => {
  const program = `# ✓ <b>\n${SUMS.repeat(20)}`;
  const state = readLink(scene, new URLSearchParams({ program }));
  const link = writeLink(scene, state);
  expect([link.has('program'), state.job.text, readLink(scene, link)]).toEqual([false, '', state]);
  link.set('code', link.get('code').slice(0, 30));
  expect(readLink(scene, link).problems).toEqual([expect.stringMatching(/cut short or damaged/)]);
});
