/** Recursions that are written in less usual ways. */
import { expect, test } from 'vitest';
import { marksOf } from '$lib/scenes/table/traced/marks';
import { traced } from '../testing/traced';
import tracer from './tracer';

const FIB = 'n if n < 2 else fib(n - 1) + fib(n - 2)';

test.each([
  ['alone', `fib = lambda n: ${FIB}`],
  ['under a cache', `from functools import cache\nfib = cache(lambda n: ${FIB})`],
  ['under a sized cache', `from functools import *\nfib = lru_cache(None)(lambda n: ${FIB})`],
])('a lambda that calls itself, %s, has its calls counted', async (_, definition) => {
  const { ending } = await traced(`${definition}\nprint(fib(6))`);
  expect(ending).toMatchObject({ output: '8\n', calls: '25', distinct: 7 });
});

test('lambdas that call each other are one recursion, and any other lambda stays one', async () => {
  const { ending } = await traced(`even = lambda n: n == 0 or odd(n - 1)
odd = lambda n: n != 0 and even(n - 1)
half = lambda n: n // 2
print(even(half(8)), half.__name__)`);
  expect(ending).toMatchObject({ output: 'True <lambda>\n', calls: '5' });
});

test('of two functions that call each other, one that never meets itself has its calls too', async () => {
  const { events } = await traced(
    `dp = [[0, 0] for _ in range(3)]
def skip(i):
    if not dp[i][0]:
        dp[i][0] = 1 + (take(i + 1) if i < 2 else 0)
    return dp[i][0]
def take(i):
    if not dp[i][1]:
        dp[i][1] = 5 + (skip(i + 1) if i < 2 else 0)
    return dp[i][1]
print(take(0))`,
    '',
    { view: 'table' },
  );
  expect(events.filter(({ type }) => type === 'call-opened')).toHaveLength(3);
});

const matching = (ending) => `a, b = 'xab', 'yab'
memo = {}
def edits(i, j):
    if i == 3 or j == 3:
        return ${ending}
    if (i, j) in memo:
        return memo[i, j]
    if a[i] == b[j]:
        return edits(i + 1, j + 1)
    memo[i, j] = 1 + min(edits(i + 1, j + 1), edits(i + 1, j), edits(i, j + 1))
    return memo[i, j]
print(edits(0, 0))`;

test('a call that stores nothing is a step on the way to the next', async () => {
  const { trace, captions, events } = await traced(matching('6 - i - j'));
  expect(captions.slice(1, 5)).toEqual([
    'The program calls edits(0, 0). It is not in the table yet, so it must be worked out.',
    'edits(0, 0) needs edits(1, 1). That call will return its result without storing it.',
    'edits(1, 1) needs edits(2, 2). That call will return its result without storing it.',
    'edits(2, 2) needs edits(3, 3). The test i == 3 holds: 3 = 3. That is a base case: it returns 0, and stores nothing.',
  ]);
  const { flows } = marksOf(tracer.frameAt(trace, 2), trace.grid);
  expect(flows.map(({ isDotted }) => isDotted)).toEqual([true]);
  expect(events[2]).toMatchObject({ type: 'call-opened', index: [1, 1] });
  expect(captions.join()).toContain('One candidate is edits(1, 1) = 0.');
});

test('a call that an error ended is not said to return', async () => {
  const { captions, ending } = await traced(`memo = {}
def f(n):
    if n < 2:
        return 1
    if n not in memo:
        memo[n] = f(n - 1) + f(n - 2) // (4 - n)
    return memo[n]
print(f(5))`);
  expect(ending.error).toContain('ZeroDivisionError');
  expect(captions.join()).not.toContain('will return');
});

test('a generator that calls itself has its calls, with the arguments that each was given', async () => {
  const { captions, working, ending } = await traced(`def orders(rest, chosen):
    if not rest:
        yield tuple(chosen)
    for item in rest:
        chosen.append(item)
        yield from orders(rest.replace(item, ''), chosen)
        chosen.pop()
print(len(list(orders('ab', []))))`);
  expect(ending).toMatchObject({ output: '2\n', calls: '5' });
  expect(captions[0]).toContain('orders yields its results one by one');
  expect(captions[5]).toBe("orders('ab', []) calls orders('a', ['b']).");
  expect(working[5][0]).toContain('yield from orders');
});

test('generators that run side by side are not drawn as if one had called the other', async () => {
  const { trace } = await traced(`def trees(n):
    if n == 0:
        yield ''
    for k in range(n):
        for left in trees(k):
            for right in trees(n - 1 - k):
                yield f'({left}){right}'
print(len(list(trees(3))))`);
  expect(trace.shown).toBeUndefined();
});

test('a return tells what its call made of an outer variable', async () => {
  const { captions } = await traced(`best = 0
def depth(n):
    global best
    if n == 0:
        return 0
    below = depth(n - 1)
    best = max(best, 10 * below)
    return below + 1
depth(2)`);
  expect(captions.at(-2)).toContain('That makes below = 1 and best = 10.');
});
