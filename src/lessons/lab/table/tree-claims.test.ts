/** Recursions, trees and graphs of which it would be easy to say something that is not so. */
import { expect, test } from 'vitest';
import { languageWithId } from '$lib/languages';
import { arrowsInWords } from '$lib/scenes/table/graph/words';
import { drawnOnGraph } from '../testing/drawn-graph';
import { traced } from '../testing/traced';

const WITH_HELPER = `class Solution:
    def height(self, root):
        return 1 + max(self.height(root.left), self.height(root.right)) if root else 0
    def edgesDown(self, root):
        return self.height(root) - 1`;

test('an example’s input goes to the method that no other calls', async () => {
  const { trace } = await traced(WITH_HELPER, '', { call: 'root = [1,2,null,3]' });
  expect(trace.run.output).toBe('2\n');
  expect(languageWithId('python').suggestCall(WITH_HELPER)).toBe('Solution().edgesDown(root)');
});

test('a method’s instance need not be called self', async () => {
  const program = 'class Solution:\n    def twice(this, n):\n        return 2 * n';
  expect((await traced(program, '', { call: 'n = 4' })).trace.run.output).toBe('8\n');
});

const DENSE = `before = [[1, 2, 3], [2, 4], [4], [2, 4], []]
order = [4, 2, 3, 1, 0]
longest = [0] * 5
`;

test('a table by places in an order is not drawn on the vertices', async () => {
  const { events } = await traced(`${DENSE}place = {v: at for at, v in enumerate(order)}
for at in range(5):
    for u in before[order[at]]:
        other = place[u]
        longest[at] = max(longest[at], longest[other] + 1)`);
  expect(events[0].edges).toBeUndefined();
});

test('a graph says which list its arrows are from', async () => {
  const { trace } = await traced(`${DENSE}for v in order:
    for u in before[v]:
        longest[v] = max(longest[v], longest[u] + 1)`);
  const { outline } = drawnOnGraph(trace).picture.graph;
  expect(arrowsInWords(outline)).toBe('Edges lead from v to before[v].');
});

const PAIRS = `def both(node):
    if not node:
        return [0, 0]
    left, right = both(node.left), both(node.right)
    taken = node.val + left[1] + right[1]
    passed = max(left[0], left[1]) + max(right[0], right[1])
    return [taken, passed]
def most(root):
    return max(both(root))`;

test('the lists that a recursion returns are no table', async () => {
  const call = 'root = [3,4,5]';
  const { trace, captions } = await traced(PAIRS, '', { call });
  expect([trace.run.tables, trace.shown.view]).toEqual([[], 'plain']);
  expect(captions.at(-2)).toContain('That makes taken = 3 and passed = 9.');
  const asTable = await traced(PAIRS, '', { call, view: 'table' });
  expect(asTable.captions.join()).not.toContain('has changed');
});

test('a call is explained by the turn that won, and not by the last', async () => {
  const { captions, working } = await traced(`price = [0, 3, 4]
def cut(n):
    best = 0
    for piece in range(1, n + 1):
        offer = price[piece] + cut(n - piece)
        if offer > best:
            best = offer
    return best
print(cut(2))`);
  expect(captions.at(-2)).toContain('That makes offer = 6 and best = 6.');
  expect(working.at(-2)[0]).toContain('cut(1) = 3 + 3 = 6');
});

test('a call tells the test that chose what it returns', async () => {
  const { captions } = await traced(`def wins(n):
    if n == 0:
        return 0
    below = wins(n - 1)
    if below == 0:
        return 1
    return 0
print(wins(1))`);
  expect(captions.at(-2)).toBe(
    'wins(1) has got back 0. The test below == 0 holds: 0 = 0. It returns 1.',
  );
});

const CHILDREN = 'children = [[1, 2], [3], [], []]\n';

test('a recursion that stores its results and never finds one is not said to have a memo', async () => {
  const program = `${CHILDREN}size = [0] * 4
def count(v):
    size[v] = 1 + sum(count(child) for child in children[v])
    return size[v]
count(0)`;
  const openingIn = async (view) => (await traced(program, '', { view })).captions[0];
  expect(await openingIn('plain')).toContain('The recursion makes 4 calls.');
  expect(await openingIn('memo')).toContain('none of them finds its result stored');
});

test('of two tables on a tree, the one with the answer is shown', async () => {
  const { events } = await traced(`${CHILDREN}taken, passed = [9, 1, 1, 1], [0] * 4
for v in (3, 2, 1, 0):
    for child in children[v]:
        taken[v] += passed[child]
        passed[v] += max(taken[child], passed[child])
print(max(taken[0], passed[0]))`);
  expect(events[0]).toMatchObject({ table: 'taken', shape: 'tree' });
});

test('a list that is handed to each call is not read as parents', async () => {
  const { events } = await traced(`def least(sizes, i, j, dp):
    if i == j:
        dp[i][j] = 0
    if dp[i][j] < 0:
        dp[i][j] = 999
        for k in range(i, i + 1):
            dp[i][j] = min(dp[i][j], least(sizes, i, k, dp) + least(sizes, k + 1, j, dp) + sizes[k])
    return dp[i][j]
print(least([0, 0, 1, 2, 3], 1, 4, [[-1] * 5 for _ in range(5)]))`);
  expect(events[0].edges).toBeUndefined();
});

const LISTING = `def listed(n):
    items = []
    items.append(n)
    if n > 0:
        for item in listed(n - 1) + listed(n - 1):
            items.append(item)
    return items
print(listed(2))`;

test('a hit gives the list that the first call built', async () => {
  const { captions, picture } = await traced(LISTING, '', {
    view: 'table',
    table: 'listed',
  });
  expect(captions.join(' ')).toContain('so [1, 0, 0] comes back at once');
  expect(picture()).toEqual(['[0] [1, 0, 0] [2, 1, 0, 0, 1, 0, 0]']);
});

test('a variable that takes one part of a result is not said to equal the whole', async () => {
  const program = `def pair(n):
    if n == 0:
        return 1, 2
    first, second = pair(n - 1)
    return second, first + second
print(pair(1))`;
  const { working } = await traced(program, '', { view: 'table' });
  expect(working.flat()).toContain('pair(0) → (1, 2) → second = 2');
});

test('a term that is left out of a sum is no rival in the choice between sums', async () => {
  const program = `def most(n):
    if n < 1:
        return 0
    taken = n
    if n > 2:
        taken += most(n - 2)
    passed = most(n - 1)
    return max(taken, passed)
print(most(2))`;
  const { captions } = await traced(program, '', { view: 'table' });
  expect(captions.join(' ')).not.toContain('rules out');
});

test('a result is not said to make the variables that only chose a call', async () => {
  const { captions } = await traced(`hops = [1, 2, 2]
def far(at):
    total = 1
    for step in range(at):
        to = hops[step] - 1 + 0 * total
        total += far(min(to, at - 1))
    return total
print(far(2))`);
  expect(captions.at(-2)).toContain('That makes total = 4. It returns 4.');
});
