/** The last step says what the path chose, and no more than is so. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '$lib/base/numbers';
import { stretchesOf } from '$lib/program';
import { toldChoicesOf } from '$lib/scenes/table/traced/choice-words';
import { traced } from '../testing/traced';

const lastCaptionOf = async (...given) => (await traced(...given)).captions.at(-1);

const GRID = `dp = [[j == 0 for j in range(goal + 1)] for _ in range(len(a) + 1)]
for i in range(len(a)):
    for j in range(goal + 1):
        dp[i + 1][j] = dp[i][j] or (j >= a[i] and dp[i][j - a[i]])
print(dp[-1][goal])`;
const inPlace = (update) => `dp = [True] + [False] * goal
for x in a:
    for j in range(goal, x - 1, -1):
        ${update}
print(dp[goal])`;

test.each([
  ['a grid', GRID],
  ['one list, with or', inPlace('dp[j] = dp[j] or dp[j - x]')],
  ['one list, with |=', inPlace('dp[j] |= dp[j - x]')],
])('in a subset sum on %s, the items of the path make the goal', async (_, body) => {
  const lists = fc.uniqueArray(fc.integer({ min: 1, max: 7 }), { minLength: 3, maxLength: 4 });
  for (const [a, goal] of fc.sample(fc.tuple(lists, fc.integer({ min: 7, max: 12 })), {
    seed: 26,
    numRuns: 12,
  })) {
    const { trace, ending } = await traced(`a, goal = [${a}], ${goal}\n${body}`);
    const taken = toldChoicesOf(trace).map(({ items }) => Number(items.match(/\d+/)[0]));
    const sums = a.reduce((all, item) => [...all, ...all.map((one) => one + item)], [0]);
    expect(ending.output).toBe(sums.includes(goal) ? 'True\n' : 'False\n');
    expect(sum(taken), `${a} for ${goal}`).toBe(sums.includes(goal) ? goal : 0);
    expect(a).toEqual(expect.arrayContaining(taken));
  }
});

test('an or weighs its sides up to the first that is true', async () => {
  const { captions, timeline } = await traced(`dp = [True, False, None, None, None]
for i in (2, 3):
    dp[i] = dp[i - 1] or dp[i - 2]
dp[4] = dp[1] or dp[3] and dp[1]`);
  expect(captions.slice(timeline.stepOf('open-2') + 1, -1)).toEqual([
    'One candidate is dp[1] = False.',
    'Another candidate is dp[0] = True.',
    'The first that is true is dp[0]. So dp[2] is True.',
    'Next is dp[3], which line 3 writes.',
    'So dp[3] = dp[2] = True.',
    'Next is dp[4], which line 4 writes.',
    'One candidate is dp[1] = False.',
    'Another candidate is dp[3] and dp[1] = True and False = False.',
    'No candidate is true. So dp[4] is False.',
  ]);
});

test('a path that ends at a sum names no items', async () => {
  const caption = await lastCaptionOf(`a, dp = [5, 6, 7, 8, 9], [1, 1, 0, 0, 0]
for i in range(2, 5):
    dp[i] = dp[i - 1] + (dp[i - 2] if a[i] < 8 else a[i])
print(dp[4])`);
  expect(caption).toContain('That comes from dp[4].');
  expect(caption).not.toContain('along the path');
});

test.each([
  ['print(dp[3])', 'The program prints 8. That comes from dp[3]. The arrows'],
  ['print(10 - dp[3])', 'That comes from dp[3]. That cell itself holds 8.'],
  ['if dp[3] < 9: print(3)', 'That cell holds 8, and a test of it chose what to print.'],
])('after %s, the answer’s cell is told from the answer', async (ending, words) => {
  const program = `dp = [1] * 4\nfor i in range(1, 4): dp[i] = 2 * dp[i - 1]\n${ending}`;
  expect(await lastCaptionOf(program)).toContain(words);
});

test('a position that rises beside an amount that falls is no stretch', async () => {
  const program = `a = [1, 2, 3]
def ways(i, left):
    return int(left == 0) if i == 3 else ways(i + 1, left) + ways(i + 1, left - a[i])
print(ways(0, 20))`;
  expect(stretchesOf((await traced(program, '', { view: 'table' })).trace)).toBeUndefined();
});

test('a cut with an empty part is told as a cut, and not as items at the ends', async () => {
  const caption = await lastCaptionOf(`a = [3, 7, 4, 5]
dp = [[999] * 4 for _ in range(4)]
for i, j in ((0, 2), (1, 3), (0, 3)):
    for m in range(i + 1, j):
        left = dp[i][m] if m - i > 1 else 0
        right = dp[m][j] if j - m > 1 else 0
        dp[i][j] = min(dp[i][j], left + a[i] * a[j] * a[m] + right)
print(dp[0][3])`);
  expect(caption).toContain('The choices along the path are m = 2 and m = 1.');
});

test('a table whose first row is lent by the input is one grid, with its path', async () => {
  const { trace, ending } =
    await traced(`gain, dp = [[6, 7], [8, 1], [2, 5]], [None, [0, 0], [0, 0]]
dp[0] = gain[0]
for i in range(1, 3):
    for j in range(2):
        dp[i][j] = dp[i - 1][1 - j] + gain[i][j]
print(max(dp[2]))`);
  expect(trace.grid.passes).toBeUndefined();
  expect(ending.path).toEqual([
    [2, 1],
    [1, 0],
    [0, 1],
  ]);
});

test('rerooting opens on its second pass, which has the answer', async () => {
  const { events, ending } = await traced(`parent = [-1, 0, 0, 1, 1]
size, dp, best = [1] * 5, [0] * 5, [0] * 5
for v in range(4, 0, -1):
    size[parent[v]] += size[v]
    dp[parent[v]] += dp[v] + size[v]
best[0] = dp[0]
for v in range(1, 5):
    best[v] = best[parent[v]] + 5 - 2 * size[v]
print(max(best))`);
  expect(events[0]).toMatchObject({ table: 'best', shape: 'tree' });
  expect(ending.answer).toEqual([2]);
});
