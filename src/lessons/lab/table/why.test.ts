/** What a step says of why: the reader's comments, the tests, the inputs and the path. */
import { describe, expect, test } from 'vitest';
import { LIMITS } from '$lib/program';
import { outcomeOf } from '$lib/testing/runs';
import { traced } from '../testing/traced';
import scene from './scene';
import tracer from './tracer';

const captionAt = ({ captions, timeline }, moment) => captions[timeline.stepOf(moment)];
const captionsOfCell = ({ captions, timeline }, key) =>
  captions.slice(timeline.stepOf(`open-${key}`), timeline.stepOf(`cell-${key}`) + 1);

const stairs = (definition, line = 'dp[i] = max(dp[i - 1], dp[i - 2] + a[i])') => `${definition}
a = [3, 1, 4, 1, 5]
dp = [3, 3, 0, 0, 0]
for i in range(2, 5):
    ${line}
print(dp[4])`;

describe('a comment that defines the table', () => {
  test.each([
    ['# dp[i]: the best up to house {i}', 'the best up to house 3'],
    ['#dp[k] = the best up to house k.', 'the best up to house 3'],
    [
      '# Let dp[i] be the best of the first i+1, or the i-th alone',
      'the best of the first 3+1, or the 3rd alone',
    ],
    [
      '# dp[i] -> the best of {i + 1} houses, the last worth {a[i]}',
      'the best of 4 houses, the last worth 1',
    ],
    ['# dp[a]: a good haul up to {a}', 'a good haul up to 3'],
    ['# dp[house]: the haul if the house is last', 'the haul if the house is last'],
    [
      '# dp[i]: the best of {a[:i]}, with {unknown} left',
      'the best of [3, 1, 4], with unknown left',
    ],
    ['# dp[i]: the best haul\n# up to house {i}', 'the best haul up to house 3'],
    ['"""Houses.\n\ndp[i]: the best up to i\n"""', 'the best up to 3'],
    ['# dp[i]：i 軒目までの最大値', '3 軒目までの最大値'],
  ])('%j is told with the cell’s numbers', async (comment, meaning) => {
    expect(captionAt(await traced(stairs(comment)), 'open-3')).toBe(`Next is dp[3]: ${meaning}.`);
  });

  test.each([
    '# dp[i] = max(dp[i - 1], dp[i - 2] + a[i])',
    '# dp[i][j]: the best of another table',
    '# memo[i]: the best of another table',
    '# dp[0]: the first house',
  ])('is not %j, so the first step says where one would help', async (comment) => {
    const told = await traced(stairs(comment));
    expect(captionAt(told, 'open-3')).toBe('Next is dp[3], which line 5 writes.');
    expect(told.working[0]).toEqual([expect.stringContaining('“# dp[i]: what it holds”')]);
  });

  test('leaves the first step to point at the choices that have no names', async () => {
    const { working } = await traced(stairs('# dp[i]: the best haul'));
    expect(working[0]).toEqual(['A comment at the end of line 5 would name its choices.']);
  });
});

test.each([
  ['# skip or rob', ['skip', 'rob']],
  ['# skip it, or rob house {i}', ['skip it', 'rob house 3']],
  ['# the better of the two', []],
  ['# max(left, right)', []],
  ['# print(i, dp)', []],
])('the comment %j names the candidates %j', async (comment, names) => {
  const told = await traced(stairs('', `dp[i] = max(dp[i - 1], dp[i - 2] + a[i])  ${comment}`));
  const weighing = captionsOfCell(told, '3').slice(1, -1);
  expect(weighing.flatMap((caption) => caption.match(/^“(.*)” gives/)?.[1] ?? [])).toEqual(names);
});

test('a name has the program’s own variables, which in a push are not the cell’s indices', async () => {
  const { captions } = await traced(`# dp[i][j]: the ways to make j with i dice
dp = [[1, 0, 0], [0, 0, 0], [0, 0, 0]]
for i in range(2):
    for j in range(2):
        dp[i + 1][j + 1] += dp[i][j]  # die {i} after {j}`);
  expect(captions.at(-2)).toContain('“die 1 after 1” adds dp[1][1] = 1.');
});

test('with no comments, a decision is told in whole sentences', async () => {
  const told = await traced(stairs(''));
  expect([...captionsOfCell(told, '4'), told.captions.at(-1)]).toEqual([
    'Next is dp[4], which line 5 writes.',
    'One candidate is dp[3] = 7.',
    'Another candidate is dp[2] + a[4] = 7 + 5 = 12.',
    'The largest is 12, from dp[2] + a[4]. So dp[4] is 12.',
    'The program prints 12. That comes from dp[4]. The items of a along the path are 3, 4 and 5.',
  ]);
});

describe('a test', () => {
  test.each([
    ['i > 9 and a[i] > 0', 'The test i > 9 fails: 3 ≤ 9.'],
    ['i > 0 and a[i] > 1', 'The test a[3] > 1 fails: 1 ≤ 1.'],
    ['i == 0 or a[i] != 1', 'Neither i == 0 nor a[3] != 1 holds: 3 ≠ 0; 1 = 1.'],
    ['not (i > 0 and a[i] < 2)', 'The test not (i > 0 and a[3] < 2) fails: i = 3, a[3] = 1.'],
    ['a[i] - 1', 'The test a[3] - 1 fails: a[3] = 1.'],
  ])('%j is told by the part that settled it', async (condition, sentence) => {
    const lines = [
      'dp[i] = dp[i - 1]',
      `if ${condition}:`,
      '    dp[i] = max(dp[i], dp[i - 2] + a[i])  # rob',
    ];
    const told = await traced(stairs('', lines.join('\n    ')));
    expect(captionsOfCell(told, '3')).toContain(`${sentence} That rules out “rob”.`);
  });

  test('asks an object for its truth as often as Python does', async () => {
    const { ending } = await traced(`class Flag:
    asked = 0
    def __bool__(self):
        Flag.asked += 1
        return False
flag = Flag()
dp = [1, 0]
if flag and dp[0]: pass
if not (flag and dp[0]): pass
if flag or flag: pass
dp[1] = dp[0] if flag and flag else dp[0] + 1
print(Flag.asked)`);
    expect(ending.output).toBe('5\n');
  });

  test('is not told past the limit of details, where it is no longer known', async () => {
    // With the second line, the last detail that is kept is a test, which could pass for the write's own.
    const { trace } = await outcomeOf(
      tracer,
      `dp = [0] * 3
dp[0] = 0
far = ${LIMITS.detailedRecords / 2}
for i in range(far + 1):
    if i % far == 0:
        dp[i // far + 1] = dp[i // far] + 1`,
      '',
      { seconds: 100 },
    );
    const { stepOf } = tracer.timeline(trace);
    const captionOf = (moment) => scene.narrate(tracer.frameAt(trace, stepOf(moment)), {}).caption;
    expect(captionOf('open-1')).toContain('The test i % far == 0 holds: 0 % 1500000 = 0.');
    expect(captionOf('open-2')).toBe('Next is dp[2], which line 6 writes.');
    expect(stepOf('cell-2') - stepOf('open-2')).toBe(1);
    expect(captionOf('cell-2')).toBe('So dp[2] = dp[1] + 1 = 1 + 1 = 2.');
  }, 100_000);
});

describe('an axis has no labels', () => {
  test.each([
    [
      'from a grid of inputs, though each border reads one line of it',
      `g = [[1, 3, 1], [1, 5, 2], [4, 2, 1]]
dp = [[1] * 3 for _ in g]
for j in range(1, 3): dp[0][j] = dp[0][j - 1] + g[0][j]
for i in range(1, 3): dp[i][0] = dp[i - 1][0] + g[i][0]
for i in range(1, 3):
    for j in range(1, 3): dp[i][j] = min(dp[i - 1][j], dp[i][j - 1]) + g[i][j]`,
      [null, null],
    ],
    [
      'from the items that an inner loop goes through',
      `dp = [1, 0, 0, 0]
for x in range(1, 4):
    for c in (1, 2, 3):
        if c == x: dp[x] += dp[x - c]`,
      [null],
    ],
    [
      'from a list that the program changes as it goes',
      `done, dp = [False, True, False, True], [1] * 4
for i in range(1, 4):
    dp[i] = dp[i - 1] + done[i]
    done[i] = not done[i]`,
      [null],
    ],
    [
      'as sets, where its index is only halved',
      'dp = [0] * 8\nfor i in range(1, 8): dp[i] = dp[i >> 1] + (i & 1)',
      [null],
    ],
  ])('%s', async (_, program, labels) => {
    expect((await traced(program)).events[0].labels).toEqual(labels);
  });
});

test('the path of a table about the rest of the input is told from its answer', async () => {
  const { captions } = await traced(`a = [3, 1, 4, 1, 5]
dp = [0] * 7
for i in range(4, -1, -1):
    dp[i] = max(dp[i + 1], dp[i + 2] + a[i])
print(dp[0])`);
  expect(captions.at(-1)).toContain('The items of a along the path are 3, 4 and 5.');
});

test('a walk over children says no more of its calls than is so', async () => {
  const { captions } = await traced(`after, dp = [[1, 2], [], []], [0] * 3
def longest(v):
    for c in after[v]:
        dp[v] = max(dp[v], longest(c) + 1)
    return dp[v]
print(longest(0))`);
  expect(captions).toContain(
    'longest(0) needs longest(1). It returns dp[1], which still has its starting value, 0.',
  );
  expect(captions.join()).not.toMatch(/have returned|already/);
});

test('a term that is skipped does not make a winner of the value before it', async () => {
  const told = await traced(stairs('', 'dp[i] = 1\n    if i != 3:\n        dp[i] += dp[i - 1]'));
  expect(captionAt(told, 'cell-3')).toBe(
    'It starts from 1, and nothing changes that. So dp[3] is 1.',
  );
});

test('a loop inside a recursion makes no passes', async () => {
  const { trace } = await traced(`children, total = [[1, 2], [3], [], []], [1] * 4
def up(v):
    for c in children[v]:
        up(c)
        total[v] += total[c]
def down(v):
    for c in children[v]:
        total[c] = total[v] + 1
        down(c)
up(0)
down(0)`);
  expect(trace.grid.passes).toBeUndefined();
});

test('predict mode asks which candidate wins, and then for the value, before either is told', async () => {
  const { trace, timeline } = await traced('', '2 3\n1 5\n2 9', { example: 'knapsack' });
  const questions = scene.questions(trace, timeline.stepOf('open-2-3'));
  expect(questions.map(({ prompt, solution }) => [prompt, solution])).toEqual([
    ['Which candidate wins at dp[2][3]?', '2. take it'],
    ['What is dp[2][3]?', '14'],
  ]);
  for (const { setting } of questions) expect(setting).not.toContain('14');
});

test('a comment on a branch that weighs two candidates is said as its cell opens', async () => {
  const line = 'if a[i] > 1:  # worth a look\n        dp[i] = max(dp[i - 1], dp[i - 2] + a[i])';
  expect(captionAt(await traced(stairs('', line)), 'open-2')).toBe(
    'Next is dp[2], which line 6 writes. The test a[2] > 1 holds: 4 > 1. The case is “worth a look”.',
  );
});

test('the first push from a cell says what it means, and an item of a row has both its indices', async () => {
  const { captions } = await traced(`cost = [[0, 4, 9], [0, 0, 3], [0, 0, 0]]
dp = [0, 99, 99]  # dp[i]: the cheapest way to town {i}
for i in range(3):
    for j in range(i + 1, 3):
        dp[j] = min(dp[j], dp[i] + cost[i][j])
print(dp[2])`);
  expect(captions.slice(1, -1).map((caption) => caption.replace(/ = .*/, ''))).toEqual([
    'Next is dp[0]: the cheapest way to town 0. dp[0] is pushed on to dp[1]. It brings dp[0] + cost[0][1]',
    'dp[0] is pushed on to dp[2]. It brings dp[0] + cost[0][2]',
    'Next is dp[1]: the cheapest way to town 1. dp[1] is pushed on to dp[2]. It brings dp[1] + cost[1][2]',
  ]);
});

test.each([
  ['lists', '[[1, 2], [3, 4], [5, 6]]'],
  ['tuples', '[(1, 2), (3, 4), (5, 6)]'],
  ['one list, several times', '[[1, 2]] * 3'],
])('an item of rows that are %s is named by the row that was read', async (_, rows) => {
  const { captions } = await traced(`g = ${rows}
dp = [0] * 7
for i in range(1, 7):
    dp[i] = dp[i - 1] + g[i % 3][0] * g[-(i % 2) - 1][1]`);
  expect(captions.flatMap((caption) => caption.match(/g\[.*g\[.\]\[.\]/) ?? [])).toEqual(
    [1, 2, 3, 4, 5, 6].map((i) => `g[${i % 3}][0] * g[${2 - (i % 2)}][1]`),
  );
});

test('a stretch of rows shows them, and a diagonal does not add to the labels', async () => {
  const { captions, events } = await traced(`m = [[5, 3], [3, 2], [2, 6], [6, 4]]
dp = [[0] * 4 for _ in range(4)]
for i in range(3):
    dp[i][i + 1] = m[i][0] * m[i + 1][0] * m[i + 1][1]
for size in (2, 3):
    for l in range(4 - size):
        r = l + size
        dp[l][r] = min(dp[l][k] + dp[k + 1][r] + m[l][0] * m[k][1] * m[r][1] for k in range(l, r))
print(dp[0][3])`);
  expect(captions.at(-1)).toContain('The whole is split into [5, 3] [3, 2] | [2, 6] [6, 4]');
  expect(events[0].labels[0].slice(0, 2)).toEqual(['5', '3']);
});

test('equal items at two positions of one input are both on the path', async () => {
  const { captions } = await traced(`s = 'abba'
dp = [[0] * 6 for _ in range(6)]
for i in range(2):
    for j in range(3, 1, -1):
        if s[i] == s[j]:
            dp[i + 1][j] = dp[i][j + 1] + 2
        else:
            dp[i + 1][j] = max(dp[i][j], dp[i + 1][j + 1])
print(dp[2][2])`);
  expect(captions.at(-1)).toContain('changes at (a, a) and (b, b).');
});

test('a path whose names differ only in their numbers is told by its items', async () => {
  const { captions } = await traced(`a, dp = [3, 4, 5], [1] * 3
for i in range(3):
    for j in range(i):
        if a[j] < a[i]:
            dp[i] = max(dp[i], dp[j] + 1)  # after {j}
print(dp[2])`);
  expect(captions.at(-1)).toContain('The items of a along the path are 3, 4 and 5.');
});

test('a short range shows its values', async () => {
  const told = await traced(stairs('', 'dp[i] = max(dp[:i]) + a[i]'));
  expect(captionAt(told, 'cell-3')).toBe(
    'So dp[3] = max(dp[0:3]) + a[3] = max([3, 3, 7]) + 1 = 8.',
  );
});

test('a step that comes back to a cell says which', async () => {
  const { captions } = await traced(`dp = [[1, 2], [0, 0]]
for j in range(2):
    for k in range(2):
        dp[1][k] = max(dp[1][k], dp[0][j] + dp[0][k])`);
  expect(captions).toContain(
    'It comes back to dp[1][0]. Another candidate is dp[0][1] + dp[0][0] = 2 + 1 = 3.',
  );
});
