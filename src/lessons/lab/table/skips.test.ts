/** A cell that no line writes, because of its tests, has a step of its own. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '$lib/base/numbers';
import { traced } from '../testing/traced';
import scene from './scene';
import tracer from './tracer';

const COUNT = Number(process.env.CHALKTRACE_PROGRAMS ?? 60);
const SEED = Number(process.env.CHALKTRACE_SEED ?? 26);

const block = (head, ...body) => [head, ...body.flat().map((line) => `    ${line}`)];
const guarded = (style, condition, line) =>
  ({
    plain: block(`if ${condition}:`, line),
    exit: [...block(`if not (${condition}):`, 'continue'), line],
    otherwise: [...block(`if not (${condition}):`, 'pass'), ...block('else:', line)],
  })[style];

/** The longest rising run that ends at each item, or that starts there. */
function rising({ style, isBackwards }) {
  const [cells, sources, condition] = isBackwards
    ? ['range(n - 1, -1, -1)', 'range(i + 1, n)', 'a[j] > a[i]']
    : ['range(n)', 'range(i)', 'a[j] < a[i]'];
  const line = guarded(style, condition, 'dp[i] = max(dp[i], dp[j] + 1)');
  return {
    lines: ['dp = [1] * n', ...block(`for i in ${cells}:`, block(`for j in ${sources}:`, line))],
    outcomesOf(a) {
      const indices = isBackwards ? [...a.keys()].reverse() : [...a.keys()];
      return indices.slice(1).map((i, at) => {
        const others = indices.slice(0, at + 1);
        const isWritten = others.some((j) => (isBackwards ? a[j] > a[i] : a[j] < a[i]));
        return isWritten ? `${i} written` : `${i} stays 1 after ${others.length}`;
      });
    },
  };
}

/** The longest common stretch of a list and its reverse. */
function common({ style, isShifted }) {
  const [loop, condition, line] = isShifted
    ? ['range(n)', 'a[i] == a[n - 1 - j]', 'dp[i + 1][j + 1] = dp[i][j] + 1']
    : ['range(1, n + 1)', 'a[i - 1] == a[n - j]', 'dp[i][j] = dp[i - 1][j - 1] + 1'];
  return {
    lines: [
      'dp = [[0] * (n + 1) for _ in range(n + 1)]',
      ...block(`for i in ${loop}:`, block(`for j in ${loop}:`, guarded(style, condition, line))),
    ],
    outcomesOf: (a) =>
      range(1, a.length).flatMap((i) =>
        range(1, a.length).map((j) =>
          a[i - 1] === a[a.length - j] ? `${i},${j} written` : `${i},${j} stays 0 after 1`,
        ),
      ),
  };
}

/** Each list rises somewhere, so that its table has a write. */
const items = fc
  .array(fc.integer({ min: 1, max: 4 }), { minLength: 2, maxLength: 3 })
  .map(([first, ...rest]) => [first, 0, 5, ...rest]);
const ways = fc.record({
  style: fc.constantFrom('plain', 'exit', 'otherwise'),
  isBackwards: fc.boolean(),
  isShifted: fc.boolean(),
});
const programs = fc.record({
  kind: fc.oneof(ways.map(rising), ways.map(common)),
  cases: fc.array(items, { minLength: 1, maxLength: 2 }),
  isInFunction: fc.boolean(),
});

function outcomesIn({ trace, events }) {
  const outcomes = events.flatMap(({ type, index, value }, step) => {
    if (type === 'cell-written') return `${index} written`;
    if (type !== 'cell-skipped') return [];
    return `${index} stays ${value} after ${tracer.frameAt(trace, step).event.tests.length}`;
  });
  return [...new Set(outcomes)];
}

test('each cell of each test case is written or skipped, in the order of its loops', async () => {
  for (const { kind, cases, isInFunction } of fc.sample(programs, { seed: SEED, numRuns: COUNT })) {
    const body = ['n = len(a)', ...kind.lines, 'print(dp[-1])'];
    const eachCase = `for a in ${JSON.stringify(cases)}:`;
    const lines = isInFunction
      ? [...block('def solve(a):', body), ...block(eachCase, 'solve(a)')]
      : block(eachCase, body);
    const program = lines.join('\n');
    const { tables } = (await traced(program)).trace.run;
    expect(tables, program).toHaveLength(cases.length);
    for (const [at, { label }] of tables.entries()) {
      const told = await traced(program, '', { table: label });
      expect(outcomesIn(told), program).toEqual(kind.outcomesOf(cases[at]));
    }
  }
}, 600_000);

const RISING = `a = [3, 4, 1]
# dp[i]: the longest run up to item {i}
dp = [1] * 3
for i in range(3):
    for j in range(i):
        if a[j] < a[i]:
            dp[i] = max(dp[i], dp[j] + 1)
print(max(dp))`;

test('a skipped cell has its item, its moment, its line and each of its tests', async () => {
  const { trace, timeline, captions, working, events } = await traced(RISING);
  const step = timeline.stepOf('cell-2');
  expect(events[0].labels).toEqual([['3', '4', '1']]);
  expect(captions[step]).toBe(
    'Next is dp[2]: the longest run up to item 2. It makes 2 tests, and each rules a candidate out. So nothing writes dp[2], and it stays 1.',
  );
  expect(working[step]).toEqual(['a[0] < a[2] is false: 3 ≥ 1;', 'a[1] < a[2] is false: 4 ≥ 1']);
  expect(scene.narrate(tracer.frameAt(trace, step), {}).line).toBe('6');
  expect(timeline.nameOf(step)).toBe('cell-2');
});

test.each([
  [
    'its counter is changed before the write',
    'if a[i] > 1:\n        i += 1\n        dp[i] = dp[i - 1] + 1',
  ],
  ['another line writes it later', 'if a[i] > 1:\n        dp[i] = dp[i - 1] + 1\n    dp[i] += 1'],
  ['its index is no counter', 'if a[i] > 1:\n        dp[a[i]] = dp[i] + 1'],
  ['there is no such cell', 'if i + 4 < 6:\n        dp[i + 4] = dp[i + 3] + dp[i + 2]'],
])('no cell is said to be skipped where %s', async (_, body) => {
  const { events, writes } = await traced(
    `a, dp = [0, 2, 0, 0, 3], [1] * 6\nfor i in range(1, 5):\n    ${body}\nprint(dp[5])`,
  );
  expect(writes.length).toBeGreaterThan(0);
  expect(events.filter(({ type }) => type === 'cell-skipped')).toEqual([]);
});

test('a push that a test of the input rules out is a step, and one that is never reached is not', async () => {
  const { captions } = await traced(`walls, dp = '.#...', [1, 0, 0, 0, 0, 0, 0]
for i in range(5):
    if dp[i] == 0:
        continue
    if walls[i] == '#':
        continue
    dp[i + 1] += dp[i]
    dp[i + 2] += dp[i]
print(dp[6])`);
  expect(captions.filter((caption) => caption.includes('rules out'))).toEqual([
    "The test walls[1] == '#' holds: '#' = '#'. That rules out a push from dp[1].",
  ]);
});

test('a candidate that is ruled out after a push is not credited with that push', async () => {
  const { captions } = await traced(`dp = [0, 99, 99, 99]
for i in range(3):
    dp[i + 1] = min(dp[i + 1], dp[i] + 5)  # walk
    if i == 1:
        dp[i + 1] = min(dp[i + 1], dp[i] + 2)  # ride
print(dp[3])`);
  expect(captions).toContain(
    'The test i == 1 fails: 0 ≠ 1. That rules out “ride”. dp[1] is now 5.',
  );
});
