/** The answer's cell, the path to it, and the notes on the usual bugs. */
import { describe, expect, test } from 'vitest';
import { traced } from '../testing/traced';

/** It ends as 1 2 3 4 2 3. */
const RISING = `a = [1, 3, 5, 7, 2, 4]
dp = [1] * 6
for i in range(6):
    for j in range(i):
        if a[j] < a[i]:
            dp[i] = max(dp[i], dp[j] + 1)
`;
/** Its best cell is H[3][2]. */
const ALIGNING = `a, b = 'xabq', 'abzq'
H = [[0] * 5 for _ in range(5)]
for i in range(1, 5):
    for j in range(1, 5):
        same = 2 if a[i - 1] == b[j - 1] else -3
        H[i][j] = max(0, H[i - 1][j - 1] + same, H[i - 1][j] - 3, H[i][j - 1] - 3)
`;

describe('the answer', () => {
  test.each([
    ['print(max(dp))', [3]],
    ['print(6 - max(dp), "to remove")', [3]],
    ['print(min(dp[2:]))', [4]],
    ['print(max(dp[0], dp[5]) % 1000)', [5]],
    ['print(max(x for x in dp if x < 4))', [2]],
    ['print(dp[dp[0]])', [1]],
    ['def best(): return max(dp)\nprint(f"{best()}")', [3]],
    ['print(-1 if dp[5] > 9 else dp[2])', [2]],
    ['print("Yes" if dp[5] > 2 else "No")', [5]],
    ['if dp[4] > 2: print("Yes")\nelse: print("No")', [4]],
    ['print(dp)\nprint(dp[-1])', [5]],
    ['out = []\nout.append(dp[1])\nprint("\\n".join(map(str, out)))', [1]],
    ['print(sum(dp))', null],
    ['print(dp[1] + dp[2])', null],
    ['print(*dp)', null],
    ['print(len(dp))', null],
    ['for i in (1, 2): print(dp[i])', null],
    ['', null],
  ])('of %j is %j', async (rest, answer) => {
    const { ending } = await traced(RISING + rest);
    expect([ending.answer, ending.path[0] ?? null]).toEqual([answer, answer]);
  });

  test.each([
    ['max(map(max, H))', [3, 2]],
    ['max(max(row) for row in H)', [3, 2]],
    ['max(x for row in H for x in row)', [3, 2]],
    ['max(__import__("itertools").chain(*H))', [3, 2]],
    ['max(H[4])', [4, 4]],
    ['max(map(sum, H)) - 1', null],
  ])('of print(%s) is %j', async (printed, answer) => {
    expect((await traced(`${ALIGNING}print(${printed})`)).ending.answer).toEqual(answer);
  });

  test.each(['dp[1]', 'dp.get(1, 0)'])('that is a default is drawn, for %s', async (printed) => {
    const { ending, picture } = await traced(`from collections import defaultdict
dp = {0: 1}
for _ in range(2):
    new = defaultdict(int)
    for total, ways in dp.items():
        new[total + 1] += ways
    dp = new
print(${printed})`);
    expect([ending.answer, picture().at(-1)]).toEqual([[1], '_ 0* 1']);
  });

  test('of a running best is the cell that was given the same value', async () => {
    const { ending } = await traced(`a = [2, -5, 4, 1, -9]
dp = [2] * 5
best = 0
for i in range(1, 5):
    here = max(dp[i - 1] + a[i], a[i])
    dp[i] = here
    best = max(best, here)
    print('so far', dp[i])
print(best)`);
    expect(ending.path).toEqual([[3], [2]]);
  });
});

test.each([
  [`${RISING}print(max(dp))`, '3 2 1 0'],
  [`${ALIGNING}print(max(map(max, H)))`, '3,2 2,1 1,0'],
  [
    'g = [[1, 3], [2, 1]]\ng[0][1] += g[0][0]\ng[1][0] += g[0][0]\ng[1][1] += min(g[0][1], g[1][0])\nprint(g[1][1])',
    '1,1 1,0 0,0',
  ],
  [
    'dp = [0] * 6\nfor w, v in (2, 3), (3, 4), (4, 1):\n    for j in range(5, w - 1, -1):\n        dp[j] = max(dp[j], dp[j - w] + v)\nprint(dp[5])',
    '5 2 0',
  ],
])('the path follows the winners back: %#', async (program, path) => {
  expect((await traced(program)).ending.path.join(' ')).toBe(path);
});

describe('a note', () => {
  const interval = (order) => `a = [10, 20, 30, 40]
dp = [[0] * 4 for _ in range(4)]
for l in ${order}(range(4)):
    for r in range(l + 1, 4):
        dp[l][r] = 10**18
        for k in range(l, r):
            dp[l][r] = min(dp[l][r], dp[l][k] + dp[k + 1][r] + sum(a[l : r + 1]))`;

  test.each([
    ['read-before-write', 7, interval('sorted')],
    [
      'read-before-write',
      4,
      'dp = [0] + [99] * 4\nfor i in range(4, 0, -1):\n    for c in (1, 2):\n        if c <= i: dp[i] = min(dp[i], dp[i - c] + 1)',
    ],
    ['read-before-write', 3, 'dp = {0: 1}\nfor i in (3, 2, 1):\n    dp[i] = dp.get(i - 1, 0) + 1'],
    [
      'self-read',
      3,
      'e = [0.0] * 4\nfor n in range(1, 4):\n    e[n] = 1 + n / 3 * e[n - 1] + (3 - n) / 3 * e[n]',
    ],
    [
      'self-read',
      4,
      'e = [0] * 6\nfor i in (2, 1, 0):\n    for k in range(3):\n        e[i] += (e[i + k] + 1) / 3',
    ],
    [
      'negative-index',
      4,
      'dp = [[0] * 4 for _ in range(3)]\nfor i in (1, 2):\n    for j in range(4):\n        dp[i][j] = max(dp[i - 1][j], dp[i - 1][j - 2] + 5)',
    ],
    [
      'negative-index',
      4,
      'h = [1, 9, 5, 2]\ndp = [0] * 4\nfor i in (1, 2, 3):\n    dp[i] = min(dp[i - 1] + abs(h[i] - h[i - 1]), dp[i - 2] + abs(h[i] - h[i - 2]))',
    ],
    [
      'negative-index',
      4,
      'dp = [0] * 7\nfor j in range(1, 7):\n    for w, v in (2, 3), (3, 5):\n        dp[j] = max(dp[j], dp[j - w] + v)',
    ],
    ['negative-index', 3, 'dp = [1] * 5\nfor i in range(1, 5):\n    dp[i] = dp[i - 1] + dp[i - 2]'],
    ['shared-rows', 1, 'dp = [[1] * 3] * 3\nfor i in (1, 2):\n    dp[i][i] = dp[i - 1][i - 1] + 1'],
    [
      'shared-rows',
      3,
      'dp = [[1] * 3 for _ in range(3)]\nfor i in (1, 2):\n    dp[i] = dp[i - 1]\n    dp[i][i] = dp[i - 1][i - 1] + 1',
    ],
    ['shared-rows', 1, 'dp = [[]] * 3\nfor i in (1, 2):\n    dp[i].append(len(dp[i - 1]))'],
  ])('%s is on line %i, and is told at its step: %#', async (kind, line, program) => {
    const { ending, captions } = await traced(program);
    expect(ending.notes).toMatchObject([{ kind, line }]);
    expect([captions[ending.notes[0].step], captions.at(-1)]).toEqual([
      expect.stringContaining('Note: '),
      expect.stringContaining('Note: '),
    ]);
  });

  test.each([
    ['an interval DP in the right order', interval('reversed')],
    ['a cell that competes with itself', RISING],
    [
      'a wrap onto a 0 that is still to be written, under max',
      'dp = [0] * 4\nfor i, x in enumerate([2, 7, 9, 3]):\n    dp[i] = max(dp[i - 1], dp[i - 2] + x)',
    ],
    [
      'a wrap onto a 0 in a sum',
      'dp = [1] + [0] * 6\nfor i in range(1, 7):\n    for c in (1, 3):\n        dp[i] += dp[i - c]',
    ],
    [
      'a wrap onto a starting value that loses',
      'dp = [0] + [7] * 6\nfor i in range(1, 7):\n    for c in (1, 3):\n        dp[i] = min(dp[i], dp[i - c] + 1)',
    ],
    [
      'a knapsack of one item, downwards',
      'dp = [0] * 6\nfor w, v in [(2, 3)]:\n    for j in range(5, w - 1, -1):\n        dp[j] = max(dp[j], dp[j - w] + v)',
    ],
    [
      'a knapsack of one item and two limits',
      'dp = [[0] * 3 for _ in range(3)]\nfor a, b in [(1, 1)]:\n    for i in (2, 1):\n        for j in (2, 1):\n            dp[i][j] = max(dp[i][j], dp[i - a][j - b] + 1)',
    ],
    [
      'Floyd and Warshall',
      'd = [[99] * 3 for _ in range(3)]\nd[0][2] = d[2][1] = d[1][0] = 1\nfor k in range(3):\n    for i in range(3):\n        for j in range(3):\n            d[i][j] = min(d[i][j], d[i][k] + d[k][j])',
    ],
    [
      'a product over children',
      'dp = [1] * 3\nfor v in (1, 0):\n    dp[v] = dp[v] * (dp[v + 1] + 1)',
    ],
    [
      'a child that adds in its empty parent',
      'near = [[1], [0, 2], [1]]\ndp = [0] * 3\nfor v in (2, 1, 0):\n    dp[v] = 1 + sum(dp[u] for u in near[v])',
    ],
    [
      'padding that is reached from the end',
      'dp = [[0] * 3 for _ in range(3)]\nfor i in range(2):\n    for j in range(2):\n        dp[i][j] = dp[i - 1][j] + dp[i][j - 1] + 1',
    ],
    [
      'a ring',
      'dp = [[1, 0, 0], [0] * 3]\nfor j in range(3):\n    dp[1][j] = dp[0][j - 1] + dp[0][(j + 1) % 3]',
    ],
    [
      'one row for all, replaced before it is written',
      'dp = [[1, 1]] * 3\nfor i in (1, 2):\n    dp[i] = [0, 0]\n    dp[i][1] = dp[i - 1][1] + 1',
    ],
  ])('is not given to %s', async (_, program) => {
    const { ending, captions, writes } = await traced(program);
    expect([ending.notes, captions.join().includes('Note'), writes.length > 0]).toEqual([
      [],
      false,
      true,
    ]);
  });
});
