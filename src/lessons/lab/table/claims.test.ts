/** Programs of which it would be easy to say something that is not so. */
import { expect, test } from 'vitest';
import { NONE } from '$lib/program';
import { casesAt } from '$lib/scenes/table/traced/cases';
import { tracedPicture } from '$lib/scenes/table/traced/picture';
import { workingAt } from '$lib/scenes/table/traced/working';
import { traced } from '../testing/traced';
import tracer from './tracer';

const lastCaptionOf = async (...given) => (await traced(...given)).captions.at(-1);

test('a call is named by its own arguments, though another wrote its cell last', async () => {
  const { captions } = await traced(`memo = {}
def ways(n):
    memo[1] = 1
    memo[2] = 2
    if n not in memo:
        memo[n] = ways(n - 1) + ways(n - 2)
    return memo[n]
print(ways(4))`);
  expect(captions).toContain('So memo[3] = ways(2) + ways(1) = 2 + 1 = 3.');
});

test('a call that writes only its children’s cells lights none of them', async () => {
  const { trace, events } = await traced(`children, depth = [[1, 2], [3, 4], [], [], []], [0] * 5
def down(v):
    for c in children[v]:
        depth[c] = depth[v] + 1
        down(c)
down(0)`);
  const calls = [...events.keys()].filter((step) => events[step].type === 'call-opened');
  expect(calls.map((step) => tracer.frameAt(trace, step).place)).toEqual([NONE, NONE]);
});

const TWO_TABLES = `price = [3, 1, 6, 2, 9]
held, sold = [-3] * 5, [0] * 5
for i in range(1, 5):
    held[i] = max(held[i - 1], sold[i - 1] - price[i])
    sold[i] = max(sold[i - 1], held[i - 1] + price[i])
`;

test('an answer from cells of two tables marks neither', async () => {
  const { ending } = await traced(`${TWO_TABLES}print(held[4] + sold[4])`);
  expect(ending.answer).toBeNull();
});

test('a path that goes on in another table names no items', async () => {
  expect(await lastCaptionOf(`${TWO_TABLES}print(sold[4])`)).toBe(
    'The program prints 12. That comes from sold[4].',
  );
});

test('a path that stays in one cell promises no arrows', async () => {
  const program = `dp = [1, 2, 9]
for j in (0, 1, 0):
    dp[2] = max(dp[2], dp[j] + 1)
print(dp[2])`;
  expect(await lastCaptionOf(program)).toBe('The program prints 9. That comes from dp[2].');
});

test('a cell that a test made true leads back through the cell that was tested', async () => {
  const { ending } = await traced(`s, dp = 'abcab', [True] + [False] * 5
for i in range(1, 6):
    for j in range(i):
        if dp[j] and s[j:i] in ('ab', 'c'):
            dp[i] = True
print(dp[5])`);
  expect(ending.path).toEqual([[5], [3], [2], [0]]);
});

test('a path says so if it starts from a base case that has a value', async () => {
  const caption = await lastCaptionOf(`a, b = 'xab', 'abc'
dp = [[i + j if i * j == 0 else 0 for j in range(4)] for i in range(4)]
for i in range(1, 4):
    for j in range(1, 4):
        if a[i - 1] == b[j - 1]:
            dp[i][j] = dp[i - 1][j - 1]
        else:
            dp[i][j] = 1 + min(dp[i - 1][j], dp[i][j - 1])
print(dp[3][3])`);
  expect(caption).toContain('The path starts from dp[1][0], which is 1.');
});

test('a variable’s starting value that wins is told as that variable’s, and as no turn of the loop', async () => {
  const { captions } = await traced(`dp = [0] * 3
for i in range(1, 3):
    best = 0
    for j in range(i):
        best = max(best, dp[j])
    dp[i] = best + 1
print(dp[2])`);
  expect(captions).toContain('“best” ties with j = 0 at 0, and is kept. After line 6, dp[1] is 1.');
  expect(captions.at(-1)).toContain('The choices along the path are j = 1.');
});

test('a cell that was only tested brings nothing', async () => {
  const { captions } = await traced(`after, dp = [[2], [2], [3], []], [0] * 4
for v in range(4):
    for w in after[v]:
        dp[w] = dp[v] + 1 if dp[v] + 1 > dp[w] else dp[w]`);
  expect(captions).toContain('The test dp[1] + 1 > dp[2] fails: 0 + 1 ≤ 1. So dp[2] stays 1.');
});

test('a float that is only written more briefly is not called rounded', async () => {
  const { working } = await traced('dp = [1, 1e9]\ndp[1] = min(dp[1], dp[0] + 1)');
  expect(working.flat().join()).toContain('= min(1e9, 1 + 1)');
});

test('a modulus is no candidate', async () => {
  const { captions } = await traced(`dp = [1, 0, 0, 0]
for i in range(3):
    dp[i] %= 7
    for j in range(i + 1, 4):
        dp[j] += dp[i]`);
  expect(captions.join()).not.toContain('goes on with');
});

test.each([
  [
    'for i in range(1, 3):  # This leaves out\n    dp[i] = dp[i - 1]  # the last item.',
    'last item',
  ],
  [
    '# dp[i]: the best\n# a[i]==a[i-1] is skipped\nfor i in range(1, 3): dp[i] = dp[i - 1]',
    'skipped',
  ],
])('in %j, the second comment names nothing', async (lines, words) => {
  expect((await traced(`dp = [1] * 3\n${lines}`)).captions.join()).not.toContain(words);
});

test('a definition may be in Chinese, with no colon', async () => {
  const { captions } = await traced('dp = [1] * 2  # dp[i]表示最大值\ndp[1] = dp[0]');
  expect(captions[1]).toBe('Next is dp[1]: 最大值.');
});

test('a test of the input is told, though one of the counters lies inside it', async () => {
  const { captions } = await traced(`s, dp = 'abb', [1] * 3
for i in range(1, 3):
    if s[i] == s[i - 1]:
        if i > 1:
            dp[i] = dp[i - 1] + dp[i - 2]
    else:
        dp[i] = dp[i - 1]`);
  expect(captions.slice(-3, -1)).toEqual([
    "Next is dp[2], which line 5 writes. The test s[2] == s[1] holds: 'b' = 'b'.",
    'The test i > 1 holds: 2 > 1. So dp[2] = dp[1] + dp[0] = 1 + 1 = 2.',
  ]);
});

test('an input that only goes into arguments labels its axis', async () => {
  const { events } = await traced(`from functools import cache
a = [4, 7, 9]
@cache
def ways(i, total):
    return int(total == 2) if i == 3 else ways(i + 1, total + a[i]) + ways(i + 1, total - a[i])
print(ways(0, 0))`);
  expect(events[0].labels).toEqual([['4', '7', '9', ''], null]);
});

test('a short list from which the answer is chosen is drawn whole', async () => {
  const { picture } = await traced('dp = [1] * 4\ndp[1] = dp[0] + 1\nprint(max(dp))');
  expect(picture()).toEqual(['1 2 1 1']);
});

test('the program’s own TreeNode makes a tree, as LeetCode’s does', async () => {
  const program = `class TreeNode:
    def __init__(self, val=0, left=None, right=None):
        self.val, self.left, self.right = val, left, right
class Solution:
    def size(self, root: TreeNode):
        return 1 + self.size(root.left) + self.size(root.right) if root else 0`;
  const { events } = await traced(program, '', { call: 'root = [0,0,0,0]', view: 'table' });
  expect(events[0].edges).toHaveLength(3);
});

test('a row of a map that is held in a variable labels no columns', async () => {
  const { events } = await traced(`field = ['...#', '.#..', '....']
ways = [[1] * 4 for _ in range(3)]
for y in range(1, 3):
    line, row = field[y], ways[y]
    for x in range(1, 4):
        if line[x] == '.':
            row[x] = ways[y - 1][x] + row[x - 1]`);
  expect(events[0].labels ?? [null, null]).toEqual([null, null]);
});

test('what a cell held in the pass before is not said to lose to itself', async () => {
  const { captions } = await traced(`room = [6] + [-1] * 8
for size, worth in [(2, 3), (1, 3)]:
    for have in range(5, -1, -1):
        if room[have + worth] < room[have] - size:
            room[have + worth] = room[have] - size`);
  const ofHeld = captions.filter((caption) => caption.startsWith('One candidate is room[3] = 4.'));
  expect(ofHeld).toEqual(['One candidate is room[3] = 4. room[3] is as the pass before left it.']);
});

test('the weights that a recursion is handed are not taken for edges', async () => {
  const program = `def best(count, room, weights):
    if count == 0:
        return 0
    left = best(count - 1, room, weights)
    if weights[count - 1] > room:
        return left
    return max(left, 1 + best(count - 1, room - weights[count - 1], weights))
print(best(3, 5, [4, 2, 3]))`;
  const { events, trace } = await traced(program, '', { view: 'table' });
  expect(events[0].edges).toBeUndefined();
  expect(trace.grid.axes.map(({ symbol }) => symbol)).toEqual(['count', 'room']);
});

test('a copy that is made once and written under another name is another table', async () => {
  const { trace } = await traced(`sums = [1] * 5
for i in range(1, 5):
    sums[i] = sums[i - 1] + i
twice = sums[:]
for i in range(1, 5):
    twice[i] = twice[i - 1] + 2 * sums[i]`);
  expect(trace.run.tables.map(({ name }) => name).sort()).toEqual(['sums', 'twice']);
  expect(trace.grid.passes).toBeUndefined();
});

test('a tree from the program’s own example is not drawn beside the Call’s', async () => {
  const program = `class TreeNode:
    def __init__(self, val):
        self.val, self.left, self.right = val, None, None
class Solution:
    def total(self, root: TreeNode):
        return root.val + self.total(root.left) + self.total(root.right) if root else 0
example = TreeNode(8)
example.left = TreeNode(9)
example.left.left = TreeNode(7)
Solution().total(example)`;
  const { events } = await traced(program, '', { call: 'root = [1,2,3]', view: 'table' });
  expect(events[0].edges).toEqual([
    ['node(1)', 'node(2)'],
    ['node(1)', 'node(3)'],
  ]);
});

test('the last step has no cell’s candidates if the answer came from no one cell', async () => {
  const { trace, timeline } = await traced(`best = [0, 1, 0, 0]
for i in (2, 3):
    best[i] = max(best[i - 1], best[i - 2] + i)
print(sum(best))`);
  expect(casesAt(tracer.frameAt(trace, timeline.last))).toBeUndefined();
});

test('the winner that is underlined is not that of a choice inside a candidate', async () => {
  const { trace, timeline } = await traced(`cost = [0, 9]
cost[1] = min(cost[1], cost[0] + max(0, 5 - len(cost)))`);
  const { working } = workingAt(tracer.frameAt(trace, timeline.stepOf('cell-1')));
  const strong = working.flatMap(({ pieces }) => pieces).filter(({ isStrong }) => isStrong);
  expect(strong.map(({ text }) => text).join('')).toBe('0 + max(0, 5 - 2)');
});

test('the columns of a wrapped row say how far along it they are, unless it has gaps', async () => {
  async function ticksOf(stride) {
    const { trace } = await traced(`ways = {0: 1}
for i in range(1, 60):
    ways[i * ${stride}] = ways[(i - 1) * ${stride}] + 1`);
    const { across, down } = tracedPicture(trace, 400).sheetOf(0);
    return [down.tickAt(1), across.tickAt(3)];
  }
  expect(await ticksOf(1)).toEqual(['10', '+3']);
  expect(await ticksOf(7)).toEqual(['35', '']);
});
