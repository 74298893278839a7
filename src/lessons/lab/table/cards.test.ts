/** What the cards, the axes and the shading say at a step, and that none of it is false or early. */
import { describe, expect, test } from 'vitest';
import { EMPTY } from '$lib/figures/table/look';
import { tracedPicture } from '$lib/scenes/table/traced/picture';
import { traced } from '../testing/traced';
import tracer from './tracer';

async function shownAt(moment, program, input = '', options = {}) {
  const { trace, timeline, captions, ending } = await traced(program, input, options);
  const at = { start: 0, end: timeline.last }[moment] ?? timeline.stepOf(moment);
  const picture = tracedPicture(trace, 800);
  const step = picture.stepAt(tracer.frameAt(trace, at));
  const cards = Array.from({ length: step.cases?.count ?? 0 }, (_, at) => step.cases.caseAt(at));
  const names = cards.map(({ name }) => name);
  return { picture, step, cards, names, caption: captions[at], ending };
}

const CHAIN = `a = [3, 8, 4, 1, 6]
dp = [1] * 5
for i in range(5):
    for j in range(i):
        if a[j] < a[i]:
            dp[i] = max(dp[i], dp[j] + 1)  # follow {a[j]}
print(max(dp))`;

describe('a cell that no line writes', () => {
  test('is shaded only once the run has passed it', async () => {
    expect((await shownAt('cell-2', CHAIN)).step.heat(3)).toBe(EMPTY);
    expect((await shownAt('cell-3', CHAIN)).step.heat(3)).not.toBe(EMPTY);
  });

  test('has its candidates named by their comments', async () => {
    expect((await shownAt('cell-3', CHAIN)).names).toEqual(['follow 3', 'follow 8', 'follow 4']);
  });
});

test('a cell that several writes work out opens with all its candidates', async () => {
  const opened = await shownAt('open-4', CHAIN);
  expect(opened.names).toEqual((await shownAt('cell-4', CHAIN)).names);
  expect(opened.cards.slice(1).map(({ state, value }) => value ?? state)).toEqual(
    Array(4).fill('waiting'),
  );
});

describe('the path', () => {
  test('does not list where it starts among named choices', async () => {
    const { cards } = await shownAt('end', CHAIN);
    expect(cards.map(({ name, formula }) => [name, formula])).toEqual([
      ['follow 3', 'dp[2]'],
      ['follow 4', 'dp[4]'],
    ]);
    const { caption } = await shownAt(
      'end',
      `h = [20, 50, 10, 60]
dp = [0] * 4
dp[0] = 0  # the start
dp[1] = dp[0] + abs(h[1] - h[0])  # short
for i in range(2, 4):
    dp[i] = min(dp[i - 1] + abs(h[i] - h[i - 1]), dp[i - 2] + abs(h[i] - h[i - 2]))  # short, or long
print(dp[3])`,
    );
    expect(caption).toContain('it chose “short” and “long”.');
  });

  test.each([
    ['3', []],
    ['5', [[3]]],
  ])('through `|= not` from %s leads only to a candidate that was true', async (pile, rest) => {
    const { ending } = await traced(`win = [False] * 6
for n in range(1, 6):
    for left in range(max(0, n - 2), n):
        win[n] |= not win[left]
print(win[${pile}])`);
    expect(ending.path).toEqual([[Number(pile)], ...rest]);
  });
});

describe('a comment', () => {
  const row = (line) => `s = "abcd"
dp = [1, 1, 0, 0]
for i in range(2, 4):
    for k in (1, 2):
        ${line}
print(dp[3])`;

  test.each([
    ['leave {i}, {k}', 'leave 3, 2'],
    ['from {dp[i, k]}', 'from dp[3, 2]'],
    ['drop {s[1:i]}', 'drop bc'],
  ])('%j is one name', async (comment, name) => {
    const program = row(`dp[i] = max(dp[i], dp[i - k] + (s[i - 1] > "a"))  # ${comment}`);
    expect((await shownAt('cell-3', program)).names.at(-1)).toBe(name);
  });

  test('keeps the braces of a name that is also one of its words', async () => {
    const program = row('dp[i] += dp[i - k]  # a k of {k} to {i}');
    expect((await shownAt('start', program)).names).toEqual(['a k of {k} to i']);
  });

  test.each([
    'dp[i] = (dp[i - 1]  # short\n        + dp[i - 2])  # long',
    'dp[i] = (\n        dp[i - 1]  # short\n        + dp[i - 2]  # long\n    )',
  ])('beside one term does not name the whole of %j', async (sum) => {
    const program = `dp = [1, 1, 0, 0]\nfor i in range(2, 4):\n    ${sum}`;
    expect((await shownAt('cell-3', program)).caption).toMatch(/^So dp\[3\] = /);
  });

  const gathered = (start, line) => `dp = [1, 0, 0, 0]
for i in range(1, 4):
    best = ${start}
    for j in range(i):
        ${line}
    dp[i] = best`;

  test('names the value that a variable starts from', async () => {
    const program = gathered('0  # stop here', 'best = max(best, dp[j] + 1)  # go to {j}');
    expect((await shownAt('cell-2', program)).names).toEqual(['stop here', 'go to 0', 'go to 1']);
  });

  test('is not needed to say what a sum starts from', async () => {
    const { names } = await shownAt('cell-2', gathered('5', 'best += dp[j]  # add {j}'));
    expect(names).toEqual(['starting value', 'add 0', 'add 1']);
  });
});

test('an item that only the sets of one member look at labels no axis', async () => {
  const { picture } = await shownAt(
    'start',
    `d = [[0, 3, 4], [6, 0, 2], [5, 4, 0], [2, 5, 7]]
dp = [[0] * 3 for _ in range(8)]
for seen in range(1, 8):
    for v in range(3):
        if seen == 1 << v:
            dp[seen][v] = d[3][v]
        elif seen >> v & 1:
            before = seen ^ 1 << v
            dp[seen][v] = min(dp[before][u] + d[u][v] for u in range(3) if before >> u & 1)`,
  );
  const { down, across } = picture.sheetOf(0);
  expect([...down.labels, ...across.labels]).toEqual(['', '', '', '']);
});

test.each(['dp[r][c] = 0', 'continue'])('a map’s walls are in its cells, with %s', async (line) => {
  const { step } = await shownAt(
    'start',
    `grid = ["..#", ".#.", "..."]
dp = [[0] * 3 for _ in range(3)]
for r in range(3):
    for c in range(3):
        if grid[r][c] == "#":
            ${line}
        else:
            dp[r][c] = (dp[r - 1][c] if r else 0) + (dp[r][c - 1] if c else 0) + (r + c == 0)`,
  );
  const signs = Array.from({ length: 9 }, (_, place) => step.lookOf(place).mapSign ?? '.');
  expect(signs.join('')).toBe('..#.#....');
});

test('a list that does not fit rests on the last term that counts', async () => {
  const { step, cards } = await shownAt(
    'cell-1',
    `dp = [1, 0, 0]
for i in (1, 2):
    total = 3
    total += dp[i - 1]
    if i > 1:
        total += dp[i - 2]
    dp[i] = total`,
  );
  expect(cards.map(({ state }) => state)).toEqual(['weighed', 'weighed', 'impossible']);
  expect(step.cases.followed).toBe(1);
});
