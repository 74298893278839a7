/** A step names the test, the turn and the item that tell its choice from the others. */
import { expect, test } from 'vitest';
import { traced } from '../testing/traced';

const SUBSETS = `sizes = [4, 2]
def ways(i, room):
    if room == 0 or i == 2:
        return 1
    if sizes[i] > room:
        return ways(i + 1, room)
    return ways(i + 1, room) + ways(i + 1, room - sizes[i])
print(ways(0, 2))`;

test('a call in a tree tells the test that chose its way', async () => {
  const { captions } = await traced(SUBSETS);
  expect(captions.slice(1, 5)).toEqual([
    'The program calls ways(0, 2). That is new, so it must be worked out. The test sizes[0] > room holds: 4 > 2.',
    'ways(0, 2) calls ways(1, 2). That is new, so it must be worked out. The test sizes[1] > room fails: 2 ≤ 2.',
    'ways(1, 2) calls ways(2, 2). The test i == 2 holds: 2 = 2. It needs no further call, and returns 1.',
    'ways(1, 2) calls ways(2, 0). The test room == 0 holds: 0 = 0. It needs no further call, and returns 1.',
  ]);
});

test('a call does not tell the check of its memo, nor that it is no base case', async () => {
  const program = `memo = {}
def ways(n):
    if n < 2:
        return 1
    if n not in memo:
        memo[n] = ways(n - 1) + ways(n - 2)
    return memo[n]
print(ways(4))`;
  for (const view of ['plain', 'memo', 'table']) {
    const { captions } = await traced(program, '', { view });
    expect(new Set(captions.join(' ').match(/The test .*?\./g))).toEqual(
      new Set(['The test n < 2 holds: 1 < 2.', 'The test n < 2 holds: 0 < 2.']),
    );
  }
});

test.each([
  [
    'an index',
    `fewest = [0] + [99] * 6
for n in range(1, 7):
    for k in range(3):
        if coins[k] <= n:
            fewest[n] = min(fewest[n], fewest[n - coins[k]] + 1)
print(fewest[6])`,
  ],
  [
    'an argument',
    `memo = {0: 0}
def fewest(n):
    if n < 0:
        return 99
    if n not in memo:
        best = 99
        for k in range(3):
            best = min(best, 1 + fewest(n - coins[k]))
        memo[n] = best
    return memo[n]
print(fewest(6))`,
  ],
])('a counter that picks an item for %s is told as that item', async (_, program) => {
  const { captions } = await traced(`coins = [1, 3, 4]\n${program}`);
  expect(captions.at(-1)).toContain('are coins[1] = 3 and coins[1] = 3.');
});

test('candidates that share a comment are told apart by their turns', async () => {
  const { captions } = await traced(`best = [1, 1, 1, 0, 0]
for i in (3, 4):
    for j in range(i - 3, 3):
        best[i] = max(best[i], best[j] + 1)  # go on`);
  expect(captions).toContain(
    '3 candidates tie at 2, and “go on” (j = 0) is kept. So best[3] is 2.',
  );
  expect(captions).toContain('“go on” (j = 1) ties with j = 2 at 2, and is kept. So best[4] is 2.');
});

test('the variables that carry candidates name the path’s choices', async () => {
  const { captions } = await traced(`loot = [0, 0, 5, 1, 1, 5]
most = [0] * 6
for i in range(2, 6):
    take = most[i - 2] + loot[i]
    skip = most[i - 1]
    most[i] = max(take, skip)
print(most[5])`);
  expect(captions.at(-1)).toContain('Along the path, “take” is chosen at 5 and 5.');
});

test('a winner that is changed before it is stored shows that change', async () => {
  const { working, timeline } = await traced(`longest = [1, 2, 0]
for i in (2,):
    best = 0
    for j in range(i):
        best = max(best, longest[j])
    best += 1
    longest[i] = best`);
  expect(working[timeline.stepOf('cell-2')][0]).toBe('best = best + 1 = 2 + 1 = 3');
});

test('a push that a test rules out is named by its turn', async () => {
  const { captions } = await traced(`ways = [[1] * 2, [0] * 2, [0] * 2]
for day in range(2):
    for at in range(2):
        for to in range(2):
            if to == at:
                continue
            ways[day + 1][to] += ways[day][at]`);
  expect(captions).toContain(
    'The test to == at holds: 0 = 0. That rules out the push from ways[0][0] with to = 0.',
  );
});

test('of many tests that keep a cell unwritten, the working has those that got furthest', async () => {
  const { working, events } = await traced(`load = [1] + [0] * 7
for i in range(1, 8):
    for j in range(7):
        if j == 0 and i < 7:
            load[i] = load[i - 1] + 1`);
  const step = events.findIndex(({ type }) => type === 'cell-skipped');
  expect(working[step][1]).toBe('i < 7 is false: 7 ≥ 7;');
});

test('lists of neighbours that the program trims do not take the place of its table', async () => {
  const { events } = await traced(`from collections import defaultdict
near = defaultdict(list)
for a, b in [(0, 1), (0, 2), (1, 3), (1, 4), (4, 5)]:
    near[a].append(b)
    near[b].append(a)
above, order = [-1] * 6, [0]
for v in order:
    for child in near[v]:
        if child != above[v]:
            above[child] = v
            near[child].remove(v)
            order.append(child)
depth = [0] * 6
for v in order:
    for child in near[v]:
        depth[child] = depth[v] + 1`);
  expect(events[0]).toMatchObject({ table: 'depth', shape: 'tree' });
});
