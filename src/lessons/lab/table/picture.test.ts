/** The picture is the run: its cells, its passes and its names. */
import { describe, expect, test } from 'vitest';
import { layoutOf } from '$lib/scenes/table/traced/layout';
import { readsOf, traced } from '../testing/traced';

const ticksOf = ({ trace }, axis = 0) => trace.grid.axes[axis].ticks;

describe('a cell shows what the program holds there at that step', () => {
  test('a list that is changed later', async () => {
    const run = await traced(`best = {0: [0]}
for i in range(1, 4):
    best[i] = best[i - 1] + [i]
for i in best:
    best[i].clear()`);
    const step = run.timeline.stepOf('cell-2');
    expect(run.picture(step)).toEqual(['[0] [0, 1] [0, 1, 2] _']);
    expect(run.working[step].at(-2)).toBe('  = [0, 1] + [2]');
    expect(run.picture()).toEqual(['[] [] [] []']);
  });

  test.each([
    ['a list', '[]', 't[i] += [len(t[i - 1])]', '[0]', '[1]'],
    ['a list under another name', '[]', 'mine = t[i]; mine.append(len(t[i - 1]))', '[0]', '[1]'],
    ['a set', 'set()', 't[i].add(len(t[i - 1]))', '{0}', '{1}'],
    ['a dict', '{}', 't[i].update(n=len(t[i - 1]))', "{'n': 0}", "{'n': 1}"],
    ['a heap', '[]', 'heappush(t[i], len(t[i - 1]))', '[0]', '[1]'],
    ['a list in a tuple', '(0, [])', 't[i][1].append(len(t[i - 1][1]))', '(0, [0])', '(0, [1])'],
    ['an object', 'Cell()', 't[i].n = t[i - 1].n + 1', 'Cell(n=1)', 'Cell(n=2)'],
  ])('a change inside %s is a write', async (_, empty, change, ...values) => {
    const { writes } = await traced(`from heapq import heappush
class Cell:
    def __init__(self): self.n = 0
t = [${empty} for _ in range(3)]
for i in (1, 2):
    ${change}`);
    const changes = writes.filter(({ line }) => line === 6);
    expect(changes.map(({ table, index, value }) => [table, index, value])).toEqual([
      ['t', [1], values[0]],
      ['t', [2], values[1]],
    ]);
    expect(readsOf(changes[1])).toContain('1');
  });

  test('a dict in a cell is one cell, whichever of its parts is read', async () => {
    const { events, writes } = await traced(`V = [{'x': {'p': 1}, 'y': {'p': 2}}]
for t in (1, 2):
    V.append({})
    for s in 'xy':
        V[t][s] = {'p': max(V[t - 1][r]['p'] for r in 'xy') + 1}`);
    expect(events[0]).toMatchObject({ table: 'V', indices: 2 });
    expect([writes.at(-1).value, readsOf(writes.at(-1))]).toEqual(["{'p': 4}", ["1,'x'", "1,'y'"]]);
  });

  test('a table that is sorted, and one whose rows are one list', async () => {
    const sorted = await traced('dp = [3, 1, 0]\ndp[2] = dp[0] + dp[1]\ndp.sort()\ndp[0] += dp[1]');
    expect(sorted.picture()).toEqual(['4 3 4']);
    const shared = await traced(
      'dp = [[1] * 2] * 3\nfor i in (1, 2):\n    dp[i][1] = dp[i - 1][1] + dp[i][0]',
    );
    expect(shared.writes.map(({ index }) => `${index}`)).toEqual(['1,1', '2,1']);
    expect(shared.picture()).toEqual(['1 3', '1 3', '1 3']);
  });

  test('cells that a full deque only moves along are no writes', async () => {
    const { writes } = await traced(`from collections import deque
dp = deque([1, 1], maxlen=3)
for i in range(3):
    dp.append(dp[-1] + i)`);
    expect(writes.map(({ index, value }) => [index, value])).toEqual([[[2], 1]]);
  });

  test('what a base case returns is no cell, unless the other calls return theirs', async () => {
    const { picture } = await traced(`dp = [1, 0, 0, 0]
def fill(n):
    if n == 0: return 'done'
    fill(n - 1)
    dp[n] = 2 * dp[n - 1] if n > 1 else 5
fill(3)`);
    expect(picture().join()).not.toContain('done');
  });

  test('an early return does not cover a stored cell', async () => {
    const { picture } = await traced(`h = [1, 2, 3]
memo = {}
def climb(i, below):
    if not 0 <= i < 3 or h[i] <= below:
        return 0
    if i not in memo:
        memo[i] = 1 + max(climb(i - 1, h[i]), climb(i + 1, h[i]))
    return memo[i]
climb(0, 0)`);
    expect(picture()).toEqual(['3 2 1']);
  });

  test('a loop over a copy reads the values of the copy', async () => {
    const { picture, writes } = await traced(`best = {0: 0, 1: 0}
for gain in (5, 6):
    for room, value in best.copy().items():
        best[room + 1] = value + gain`);
    expect(picture().at(-1)).toBe('0 6 11 11');
    expect(readsOf(writes.at(-1))).toEqual(['2']);
  });

  test.each([30, 150])('an integer of %i digits keeps them all', async (digits) => {
    const { writes, working } = await traced(`w = [10**${digits}, 0]\nw[1] = w[0] + 3`);
    const whole = `1${'0'.repeat(digits - 1)}3`;
    expect(writes[0].value).toBe(whole);
    expect(working.at(-2).at(-1)).toContain(whole);
  });
});

test('a short row of wide cells is wrapped to fit a phone', async () => {
  const { trace } = await traced(`t = ['a' * 12]
for i in range(4):
    t.append(t[i] + 'b')`);
  const { columns, narrowest } = layoutOf(trace, trace.grid, 360);
  expect([columns, columns * narrowest < 360]).toEqual([3, true]);
});

describe('keys', () => {
  test('that are objects are a cell each', async () => {
    const run = await traced(`class Node:
    def __init__(self, *kids): self.kids = kids
size = {}
def count(node):
    if node not in size:
        size[node] = 1 + sum(count(kid) for kid in node.kids)
    return size[node]
count(Node(Node(Node()), Node()))`);
    expect(run.picture()).toEqual(['1 2 1 4']);
  });

  test('that are texts stand in the order written', async () => {
    const run = await traced(`days = ['mon', 'tue', 'wed', 'thu', 'fri']
t = {'mon': 1}
for before, day in zip(days, days[1:]):
    t[day] = 2 * t[before]`);
    expect(ticksOf(run).join(' ')).toBe("'mon' 'tue' 'wed' 'thu' 'fri'");
  });

  test('that are tuples of different lengths are one index', async () => {
    const run = await traced(`def best(pile, memo):
    key = tuple(pile)
    if not pile: return 0
    if key not in memo:
        top = pile.pop()
        memo[key] = top - best(pile, memo)
        pile.append(top)
    return memo[key]
best([3, 1, 4], {})`);
    expect(ticksOf(run)).toEqual(['(3,)', '(3, 1)', '(3, 1, 4)']);
    expect(run.events.filter(({ type }) => type === 'call-opened')).toHaveLength(3);
  });
});

describe('passes', () => {
  test.each([
    ['in place', '', 'dp', ''],
    ['in a copy', 'new = dp[:]', 'new', 'dp = new'],
  ])('in which nothing is written %s have their rows', async (_, before, row, after) => {
    const { picture } = await traced(`dp = [0] * 4
for w, v in (9, 9), (2, 3), (9, 1), (1, 2), (9, 9):
    ${before}
    for j in range(3, w - 1, -1):
        if dp[j - w] + v > ${row}[j]:
            ${row}[j] = dp[j - w] + v
    ${after}`);
    expect(picture()).toEqual(['0 0 0 0', '0 0 0 0', '0 0 3 3', '0 0 3 3', '0 2 3 5', '0 2 3 5']);
  });

  test('are one table, even past a turn that reads nothing', async () => {
    const { picture, ending, trace } = await traced(`dp = [{1}, set()]
for i in range(3):
    new = [set(), set()]
    for j in range(2):
        new[1] |= {x + 1 for x in dp[0]}
    dp = new
print(dp[1])`);
    expect(picture()).toEqual(['{1} set()', 'set() {2}', 'set() set()', 'set() set()']);
    expect([ending.answer, ticksOf({ trace })]).toEqual([[1], ['start', '0', '1', '2']]);
  });

  test('of two rows that take only two turns are told apart, with no note', async () => {
    const { picture, ending } = await traced(`dp = [[1, 1], [0, 0]]
for i in (1, 2):
    for j in (0, 1):
        dp[i % 2][j] += dp[1 - i % 2][0] + j`);
    expect([picture(), ending.notes]).toEqual([['1 1', '1 2', '2 3'], []]);
  });

  test('over objects are numbered', async () => {
    const run = await traced(`class Coin:
    def __init__(self, worth): self.worth = worth
t = [1, 0, 0, 0]
for coin in Coin(1), Coin(2):
    for s in range(coin.worth, 4):
        t[s] += t[s - coin.worth]`);
    expect([ticksOf(run), run.picture()]).toEqual([
      ['start', '1', '2'],
      ['1 0 0 0', '1 1 1 1', '1 1 2 2'],
    ]);
  });

  test('keep their values when the row is copied back and cleared', async () => {
    const { picture } = await traced(`dp, new = [1, 0, 0], [0, 0, 0]
for i in range(2):
    for j in range(2):
        new[j] += dp[j]
        new[j + 1] += dp[j]
    for j in range(3):
        dp[j] = new[j]
        new[j] = 0`);
    expect(picture()).toEqual(['1 0 0', '1 1 0', '1 2 1', '0 0 0']);
  });

  test('of one row start with its first values, and a carried value comes from the row above', async () => {
    const { picture, captions, timeline } = await traced(`dp = list(range(3))
for i in (1, 2):
    prev = dp[0]
    dp[0] = i
    for j in (1, 2):
        prev, dp[j] = dp[j], min(dp[j] + 1, dp[j - 1] + 1, prev + ('ab'[i - 1] != 'ac'[j - 1]))`);
    expect(picture()).toEqual(['0 1 2', '1 0 1', '2 1 1']);
    expect(captions.slice(timeline.stepOf('open-2-1') + 1, timeline.stepOf('cell-2-1'))).toEqual([
      'One candidate is dp[1] + 1 = 0 + 1 = 1. dp[1] is as the pass before left it.',
      'Another candidate is dp[0] + 1 = 2 + 1 = 3. This pass has already set dp[0].',
      expect.stringMatching(/^Another candidate is prev \+ .* = 2\. dp\[0\] is as the pass before/),
    ]);
  });
});

describe('the table', () => {
  test.each([
    [
      't',
      't = [1, 1, 0]\ndef choices(i):\n    found = []\n    for back in (1, 2):\n        found.append(t[i - back] + back)\n    return found\nt[2] = max(choices(2))',
      ['1', '0'],
    ],
    [
      'g',
      'g = [0, 1, 0]\nseen = set()\nfor k in (1, 2):\n    seen.add(g[2 - k])\nmex = 0\nwhile mex in seen:\n    mex += 1\ng[2] = mex',
      ['1', '0'],
    ],
    [
      'ways',
      'def fill():\n    ways = [1, 1, 0]\n    ways[2] = ways[1] + ways[0]\n    return ways[2], ways\nanswer, _ = fill()',
      ['1', '0'],
    ],
    [
      'd',
      'd, via = [0, 1, 9], [0, 0, 0]\nfor k in (1, 2):\n    if d[2] > d[k] + 1:\n        d[2] = d[k] + 1\n        via[2] = via[k]',
      ['1'],
    ],
  ])('is %s', async (table, program, reads) => {
    const { events, writes } = await traced(program);
    expect([events[0].table, readsOf(writes.at(-1))]).toEqual([table, reads]);
  });

  test('of the first test case is first', async () => {
    const { trace, picture } = await traced(`for n in (2, 3, 4):
    dp = [1] * (n + 1)
    for i in range(2, n + 1):
        dp[i] = dp[i - 1] + dp[i - 2]`);
    const lengths = trace.run.tables.map(({ roots }) => trace.run.containers[roots[0]].length);
    expect([lengths, picture()]).toEqual([[3, 4, 5], ['1 1 2']]);
  });
});

test('a key that could serve as a whole number is still shown as the object that it is', async () => {
  const { writes } = await traced(`class Day:
    def __index__(self): return 7
    def __repr__(self): return 'today'
dp = {0: 1}
dp[Day()] = dp[0] + 1`);
  expect(writes.at(-1).index).toEqual(['today']);
});
