/** The run is the judge's run. */
import { describe, expect, test } from 'vitest';
import { runPython } from '$lib/testing/programs';
import { outcomeOf } from '$lib/testing/runs';
import { JUDGE_PROGRAMS } from '../testing/judge-programs';
import { traced } from '../testing/traced';
import scene from './scene';
import tracer from './tracer';

const FIBONACCI = `def ways(n):
    t = [1] * (n + 1)
    for i in range(2, n + 1):
        t[i] = t[i - 1] + t[i - 2]
    return t[n]
`;

test.for(Object.entries(JUDGE_PROGRAMS))('%s', async ([, program], context) => {
  const { ending } = await traced(program, '6');
  expect([ending.error, ending.output]).toEqual([undefined, runPython(context, program, '6\n')]);
});

test('/dev/stdin is the input, and a file left open on standard output is flushed', async () => {
  const program = 'out = open(1, "w")\nout.write(open("/dev/stdin").read() * 2)';
  expect((await traced(program, '6')).ending.output).toBe('6\n6\n');
});

test('standard error is kept apart from the output, and is no answer', async () => {
  const program = `import sys\n${FIBONACCI}print(ways(3), file=sys.stderr)\nprint('done')`;
  const { ending, working } = await traced(program);
  expect(ending).toMatchObject({ output: 'done\n', errorOutput: '3\n', answer: null });
  expect(working.at(-1)).toEqual(['Output', 'done', 'Standard error', '3']);
});

test('sys.argv is no table', async () => {
  const program =
    'import sys\nif len(sys.argv) < 2:\n    sys.argv.append(sys.argv[0])\nprint(len(sys.argv))';
  const { trace, ending } = await traced(program);
  expect([trace.run.tables, ending.output]).toEqual([[], '2\n']);
});

test.each([
  [
    'a class',
    'import collections\ncollections.Counter.__missing__ = lambda *_: 7',
    'from collections import Counter\nprint(Counter()["z"])',
    '0',
  ],
  [
    'a file',
    'open("log.txt", "w").write("x")',
    'import os\nprint(os.path.exists("log.txt"))',
    'False',
  ],
  [
    'a setting',
    'import decimal\ndecimal.getcontext().prec = 2',
    'from decimal import *\nprint(Decimal(1) / 8)',
    '0.125',
  ],
  [
    'a module',
    'import sys, math\nmath.pi = 3\nsys.modules["heapq"] = None',
    'import math, heapq\nprint(int(100 * math.pi))',
    '314',
  ],
  ['the tracer', 'import chalk.main as m\nm.report = m.Run = None', 'print(1)', '1'],
])('%s that one run changes is as new in the next', async (_, first, second, output) => {
  await outcomeOf(tracer, first);
  expect((await traced(second)).ending.output.trim()).toBe(output);
});

describe('deep recursion', () => {
  const START = 'import sys\nsys.setrecursionlimit(10**6)\ndp = [0] * 5000\n';

  test('keeps the line and the trace of an exception', async () => {
    const program = `${START}def fill(i):\n    dp[i] = dp[i - 1] + 1\n    return fill(i + 1)\nfill(1)`;
    const { trace } = await outcomeOf(tracer, program);
    expect(scene.faultOf(trace).message).toMatch(/^Line 5: IndexError/);
    expect(trace.actions.filter((action) => action >= 0)).toHaveLength(4999);
  });

  test.each([
    ['a function', 'def f(n): return f(n + 1)'],
    ['a cache', 'from functools import cache; f = cache(lambda n: f(n + 1))'],
    ['a built-in', 'def f(n): return list(map(f, [n + 1]))'],
  ])(
    'through %s ends in a RecursionError with its line',
    async (_, definition) => {
      const { trace } = await outcomeOf(tracer, `${START}${definition}\nf(0)`);
      expect(scene.faultOf(trace).message).toMatch(/^Line 4: RecursionError.*base case/);
    },
    30_000,
  );
});

describe('a Call', () => {
  const ROB = `class Solution:
    def rob(self, nums: List[int]) -> int:
        t = [0, 0]
        for x in nums:
            t.append(max(t[-1], t[-2] + x))
        return t[-1]`;
  const solution = (head, body) => `class Solution:\n    def ${head}:\n        ${body}`;

  test.each([
    'nums = [2,7,9]',
    'Input: nums = [2,7,9]\nOutput: 11\nExplanation: Rob house 1.',
    '[2,7,9]',
    'rob([2, 7, 9])',
    'Solution().rob(nums=[2, 7, 9])',
    'print(Solution().rob([2, 7, 9]))',
  ])('may be %j', async (call) => {
    expect((await traced(ROB, '', { call })).ending).toMatchObject({ output: '11\n', answer: [4] });
  });

  test.each([
    [
      solution(
        'f(self, a, s)',
        'return reduce(xor, copy.copy(a)) + len(re.findall("a", s)) + ceil(inf > 1)',
      ),
      'a = [1,2], s = "banana"',
      '7',
    ],
    [solution('f(self, n)', 'return n and self.f(n - 1) + 1'), 'n = 20000', '20000'],
    [
      solution(
        'f(self, root: Optional[TreeNode])',
        'return root and 1 + max(self.f(root.left) or 0, self.f(root.right) or 0)',
      ),
      'root = [1,2,3,null,4]',
      '3',
    ],
    [
      solution('f(self, head: ListNode, on)', 'return ListNode(on, head.next)'),
      'head = [1,2,3], on = true',
      '[True, 2, 3]',
    ],
  ])('has what LeetCode gives: %j', async (program, call, output) => {
    const { trace } = await outcomeOf(tracer, program, '', { call });
    expect([trace.run.ending, tracer.result(trace)]).toEqual([undefined, output]);
  });

  test.each([
    `${FIBONACCI}print('ways', ways(9))`,
    `${FIBONACCI}found = ways(9)\nprint(found)`,
    `${FIBONACCI}if __name__ == '__main__':\n    n = int(input())\n    print(ways(n))`,
    'memo = {}\ndef ways(n):\n    if n < 2: return 1\n    if n not in memo: memo[n] = ways(n - 1) + ways(n - 2)\n    return memo[n]\nassert ways(9) == 55',
  ])('is traced alone, whatever the file runs itself: %j', async (program) => {
    const { writes, ending, events } = await traced(program, '', { call: 'ways(4)' });
    expect(writes.map(({ value }) => value)).toEqual([2, 3, 5]);
    expect([ending.output, events[0].others]).toEqual(['5\n', []]);
  });

  test('that is wrong cites no line of the program', async () => {
    const { ending } = await traced(FIBONACCI, '', { call: 'way(4)' });
    expect(ending).toMatchObject({ error: expect.stringMatching(/^NameError/), line: 0 });
    const { refusal } = await outcomeOf(tracer, FIBONACCI, '', { call: 'ways(4' });
    expect(refusal.message).toMatch(/^The Call cannot be run\. SyntaxError/);
  });
});
