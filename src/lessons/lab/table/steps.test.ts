/** What a step says: its arrows, its winner and its caption. */
import { describe, expect, test } from 'vitest';
import { labelOfStep } from '$lib/trace/timeline';
import { readsOf, traced } from '../testing/traced';

describe('an arrow is a read that fed the write', () => {
  test.each([
    [
      'a counter that takes over a variable',
      'x = dp[0]\nfor x in range(1, 2):\n    dp[2] = dp[1] + x',
    ],
    [
      'a variable of another function',
      'x = dp[0]\ndef fill():\n    for x in range(1, 2):\n        dp[2] = dp[1] + x\nfill()',
    ],
    ['an argument that is not used', 'def fill(unused, x):\n    dp[2] = x + 1\nfill(dp[0], dp[1])'],
    [
      'an attribute of another object',
      'class A: pass\na, b = A(), A()\nb.x = 1\nfor p in (a,):\n    p.x = dp[0]\np = b\ndp[2] = dp[1] + p.x',
    ],
    ['the other part of a tuple', 'pair = dp[0], dp[1]\ndp[2] = pair[1] + 1'],
    ['the other part of a result', 'def two(): return dp[1], dp[0]\na, b = two()\ndp[2] = a + 1'],
    [
      'the other part of a result that is handed on',
      'def two(): return (dp[0], dp[1]) if dp else (0, 0)\ndef on(): return two()\ndp[2] = on()[-1] + 1',
    ],
    [
      'a line that failed',
      'try:\n    dp[2] = dp[0] // 0\nexcept ZeroDivisionError:\n    dp[2] = dp[1] + 1',
    ],
  ])('and not one from %s', async (_, rest) => {
    const { writes } = await traced(`dp = [1, 1, 0]\n${rest}`);
    expect(readsOf(writes.at(-1))).toEqual(['1']);
  });
});

test('the winner under a key is the one that max gave', async () => {
  const { ending } = await traced(`dp = ['zz', 'aaa', '']
dp[2] = max(dp[0] + 'x', dp[1] + 'y', key=len)
print(dp[2])`);
  expect(ending.path).toEqual([[2], [1]]);
});

describe('captions', () => {
  test('tell calls on sets apart', async () => {
    const { captions } = await traced(`from functools import cache
@cache
def f(left):
    return max((x + f(left - {x}) for x in left), default=0)
f(frozenset({1, 2}))`);
    expect(captions[2]).toMatch(/^f\(\{1, 2\}\) needs f\(\{2\}\)\./);
  });

  test('do not say that a fresh row has been set', async () => {
    const { captions } = await traced(`dp = [1, 0, 0]
for i in range(2):
    ndp = [0] * 3
    for j in range(2):
        ndp[j + 1] += dp[j]
    dp = ndp`);
    expect(captions).toContain(
      'dp[0] is pushed on to ndp[1]. It brings dp[0] = 1. So ndp[1] is 1.',
    );
    expect(captions.join()).not.toMatch(/already set/);
  });

  test('tell a base case as a call, and draw it as not stored', async () => {
    const { captions, picture } = await traced(`seen = [-1] * 3
def fib(n):
    if n < 2: return n
    if seen[n] < 0: seen[n] = fib(n - 1) + fib(n - 2)
    return seen[n]
fib(2)`);
    expect(captions).toContain(
      'So seen[2] = fib(1) + fib(0) = 1 + 0 = 1. fib(1) is a base case, and is not stored.',
    );
    expect([captions.join().includes('seen[1]'), picture()]).toEqual([false, ['0* 1* 1']]);
  });

  test('name the calls of a decorated function as the program does', async () => {
    const { captions } = await traced(`def remember(f):
    store = {}
    def inner(*args):
        if args not in store:
            store[args] = f(*args)
        return store[args]
    return inner
@remember
def ways(r, c):
    return 1 if r == 0 or c == 0 else ways(r - 1, c) + ways(r, c - 1)
ways(1, 1)`);
    expect(captions[2]).toMatch(/^ways\(1, 1\) needs ways\(0, 1\)\./);
    expect(captions.join()).not.toMatch(/inner/);
  });

  test.each([
    'g = [[1, 3], [2, 1]]\ng[0][1] += g[0][0]\ng[1][0] += g[0][0]\ng[1][1] += min(g[0][1], g[1][0])',
    'dp = [1] * 5\nfor i in range(1, 5):\n    dp[i] += dp[0]',
    'dp = [1] * 6\nfor i in range(2, 6):\n    for k in (2, 1):\n        dp[i] += dp[i - k]',
  ])('do not call a pull a push: %j', async (program) => {
    expect((await traced(program)).captions.join()).not.toMatch(/pushed/);
  });

  test.each([
    ['dp[1] = dp[0]**2', '(-3)**2'],
    ['dp[1] = 1 - dp[0]', '1 - (-3)'],
    ['dp[1] = dp[0] + 1', '-3 + 1'],
    ['dp[1] **= dp[0] + 5', '(-2) ** (-3 + 5)'],
    ['dp[1] += dp[0] == 1', '-2 + (-3 == 1)'],
  ])('put the values into %s so that it means the same', async (line, form) => {
    const { working } = await traced(`dp = [-3, -2]\n${line}`);
    expect(working.at(-2)[1]).toBe(`  = ${form}`);
  });

  test('of the slider name the row in hand', async () => {
    const { timeline } = await traced('', 'algorithm\nalligator', { example: 'lcs' });
    expect(labelOfStep(timeline, timeline.stepOf('cell-3-4'))).toBe('i = 3');
  });
});

test('a cell’s moment shows the candidate that won, and not the last', async () => {
  const { captions, working, timeline } = await traced(`price = [0, 1, 5, 8, 9]
best = [0] * 5
for j in range(1, 5):
    for i in range(1, j + 1):
        best[j] = max(best[j], price[i] + best[j - i])`);
  const step = timeline.stepOf('cell-4');
  expect(captions[step]).toBe('The largest is 10, from i = 2. So best[4] is 10.');
  expect(working[step][0]).toBe('best[4] = max(best[4], 5 + best[2])');
});
