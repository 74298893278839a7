import { describe, expect, test } from 'vitest';
import { withCarriedRuns } from '../languages';
import { keepingLogs, packRuns, withoutTimes } from '../program';
import { causeInWords } from '../scenes/compare/cause-words';
import { runRequest } from '../testing/runs';
import { firstDifference } from './answers';
import { compare } from './compare';
import { readContest } from './contest';
import { Runner } from './runner';
import { compared } from './testing/compared';
import { fewestCoins, knapsack, paths, rising, robber } from './testing/problems';
import { coverageInWords, failureInWords } from './words';

const SLOW = { timeout: 120_000 };
const LIST = 'n\na[n]\n1 <= n <= 3000\n1 <= a <= 1000';
const READ = 'n = int(input())\na = list(map(int, input().split()))\n';
const SUM = `${READ}print(sum(a))`;
const cpp = (body, globals = '') =>
  `#include <bits/stdc++.h>\nusing namespace std;\n${globals}\nint main() { int n; cin >> n;\n${body}\n}`;

/** Makes a program report that it ran out of time on some inputs, without waiting for that. */
const withTimeOuts = (mark, isTooSlow) => async (request) => {
  if (!request.source.includes(mark)) return runRequest(request);
  if (isTooSlow(request.input)) return { lost: 'time' };
  const end = request.laterInputs?.findIndex(isTooSlow) ?? -1;
  return runRequest(
    end < 0 ? request : { ...request, laterInputs: request.laterInputs.slice(0, end) },
  );
};
const sizeOver = (most) => (input) => parseInt(input) > most;

test.each([
  ['1 2\n3\n', '1\r\n2 3', undefined],
  ['0.3333334', '0.333333333', undefined],
  ['1000000.5', '1000000.0', undefined],
  ['3.0000000001', '3', undefined],
  ['0.33334', '0.333333333', 0],
  ['1000000008', '1000000007', 0],
  ['1e+09', '1000000007', 0],
  ['9007199254740993', '9007199254740992', 0],
  ['nan', '0.5', 0],
  ['2/3', '0.6666667', undefined],
  ['-0.6666667', '-2/3', undefined],
  ['2/3', '0.667', 0],
  ['4/2', '2', 0],
  ['1/0', '0.5', 0],
  ['Yes 1', 'Yes', 1],
  ['Yes', 'Yes 1', 1],
])('%j against %j first differs at %s', (got, expected, at) =>
  expect(firstDifference(got, expected)).toBe(at),
);

describe('a slow right program', SLOW, () => {
  const right = `${SUM}  # slow`;
  const run = withTimeOuts('# slow', sizeOver(13));

  test('is kept under its size, and mine still meets the largest inputs', async () => {
    const sizes = [];
    const { failure, coverage } = await compared(
      { mine: SUM, right, inputs: LIST },
      {
        run: (request) => (
          request.source === SUM && sizes.push(parseInt(request.input)),
          run(request)
        ),
      },
    );
    expect([failure, coverage.extents, Math.max(...sizes)]).toEqual([undefined, { n: '13' }, 3000]);
    expect(coverageInWords(coverage).join(' ')).toMatch(
      /^The answers were compared up to n = 13\. Beyond that, the right program is too slow\. Your program also ran alone on \d of the largest/,
    );
  });

  test('does not hide a crash on a large input, which is shrunk to where it starts', async () => {
    const mine = `${READ}def total(i): return 0 if i == n else a[i] + total(i + 1)\nassert n < 700\nprint(total(0))`;
    const { failure } = await compared({ mine, right, inputs: LIST }, { run });
    expect(failure).toMatchObject({
      kind: 'crash',
      input: `700\n${'1 '.repeat(699)}1\n`,
      line: 4,
      expected: undefined,
    });
  });

  test('does not hide an overflow', async () => {
    const mine = cpp('int s = 0, a; while (n--) { cin >> a; s += a * 1000; }\ncout << s / 1000;');
    const { failure } = await compared({ mine, right, inputs: LIST }, { run });
    expect(failure).toMatchObject({ kind: 'overflow', line: 5 });
    expect(parseInt(failure.input)).toBe(2148);
  });

  test('is not what mine is blamed for, if mine is slow too', async () => {
    const runMine = withTimeOuts(SUM, sizeOver(2000));
    const { failure } = await compared(
      { mine: SUM, right, inputs: LIST },
      { run: (request) => (request.source === SUM ? runMine(request) : run(request)) },
    );
    expect([failure.kind, parseInt(failure.input)]).toEqual(['time', 3000]);
  });

  test('may recurse too deep on large inputs', async () => {
    const deep = `${READ}def total(i): return 0 if i == n else a[i] + total(i + 1)\nprint(total(0))`;
    const { failure, coverage } = await compared({ mine: SUM, right: deep, inputs: LIST });
    expect([failure, coverage.rightObstacle]).toEqual([undefined, 'stack']);
    expect(Number(coverage.extents.n)).toBeLessThanOrEqual(1000);
  });
});

describe('who is at fault', SLOW, () => {
  test.each([
    ['alone', SUM],
    ['with mine', `${READ}print(a[1])`],
  ])('not mine, if the right program crashes %s', async (_, mine) => {
    const right = `${READ}assert n < 3\nprint(sum(a) + a[1] * 0)`;
    await expect(compared({ mine, right, inputs: LIST })).rejects.toMatchObject({
      part: 'right',
      line: 4,
      message: expect.stringMatching(
        /“1 ⏎ 1”\. Either the description or the right program is at fault/,
      ),
    });
  });

  test('not mine, if the right program runs past its array', async () => {
    const right = cpp(
      'for (int i = 0; i < n; i++) cin >> t.a[i];\nfor (int i = 0; i < n; i++) t.s += t.a[i];\ncout << t.s;',
      'struct { int a[3]; int s; int spare[9999]; } t;',
    );
    await expect(compared({ mine: SUM, right, inputs: LIST })).rejects.toMatchObject({
      part: 'right',
    });
  });

  test.each([
    ['mine', { mine: 'print(1' }, 1],
    ['right', { right: cpp('oops;') }, 5],
    ['inputs', { inputs: 'n\na[n]\n1 <= n <= 3' }, 2],
    ['inputs', { inputs: 'import random\nprint(1 // 0)' }, 2],
    ['checker', { mine: `${READ}print(0)`, checker: 'def check(a, b, c):\n    return d' }, 2],
    ['checker', { mine: `${READ}print(0)`, checker: 'def check(a, b, c):\n    return False' }, 0],
  ])('%s, at its line: %#', async (part, texts, line) => {
    const all = { mine: SUM, right: SUM, inputs: LIST, ...texts };
    await expect(compared(all)).rejects.toMatchObject({ part, line });
  });

  test('mine, if its array is one short, though the answers are right', async () => {
    const mine = cpp(
      'int s = 0;\nfor (int i = 1; i <= n; i++) { cin >> a[i]; s += a[i]; }\ncout << s;',
      'int a[3000], spare[9];',
    );
    const { failure } = await compared({ mine, right: SUM, inputs: LIST });
    expect(failure).toMatchObject({ kind: 'crash', line: 6, expected: '3000\n' });
    expect(failureInWords(failure)[0]).toMatch(/index 3000 is out of range/);
  });

  test('nobody, if mine only recurses deeper than a browser can', async () => {
    const mine = cpp(
      'cout << total(n);',
      'int total(int n) { int a; if (!n) return 0; cin >> a; int rest = total(n - 1); return a + rest; }',
    );
    const inputs = LIST.replace('3000', '50000');
    const { failure, coverage } = await compared({ mine, right: SUM, inputs });
    expect([failure, coverage.myObstacle]).toEqual([undefined, 'stack']);
  });
});

describe('runs in a batch', SLOW, () => {
  async function outputsOf(language, source, inputs) {
    const runOn = new Runner('mine', { language, kind: 'plain', source }, runRequest).onEach(
      inputs,
    );
    const outputs = [];
    for (const at of inputs.keys()) outputs.push((await runOn(at, 10)).output);
    return outputs;
  }

  test.each([
    'input = open(0).readline\ndef f(): return f\n',
    'import os, io, sys\ninput = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline\nsys.stdout = open(1, "w")\n',
    'import builtins\nassert not hasattr(builtins, "seen")\nbuiltins.seen = 1\n',
    'import sys\nassert sys.getrecursionlimit() == 1000\nsys.setrecursionlimit(5)\nsys.setrecursionlimit(9999)\n',
    'import random\nassert random.random() == random.Random(1).random()\n',
  ])('each start afresh in Python: %j', async (start) => {
    const outputs = await outputsOf('python', start + SUM, ['1\n1\n', '1\n2\n', '2\n1 2\n']);
    expect(outputs).toEqual(['1\n', '2\n', '3\n']);
  });

  test('each start afresh in C++', async () => {
    const source = cpp(
      'int unset[9]; int* block = new int[9999]; calls++; seen[n]++;\ncout << calls << seen.size() << first << (block[9] == 7); first = block[9] = unset[0] = 7; exit(0);',
      'int calls, first = 4; map<int, int> seen;',
    );
    for (const inputs of [
      ['1', '2'],
      ['3', '4'],
    ])
      expect(await outputsOf('cpp', source, inputs)).toEqual(['1140', '1140']);
  });

  test('never make a failure of what one leaves in a module', async () => {
    const mine = `import math\nmath.runs = getattr(math, "runs", 0) + 1\n${READ}print(sum(a) * math.runs)`;
    const inputs = 'n\na[n]\n1 <= n <= 2\n1 <= a <= 3';
    const { failure, coverage } = await compared({ mine, right: SUM, inputs });
    expect([failure, coverage.compared]).toEqual([undefined, 12]);
  });
});

test(
  'a checking function allows several right answers, and still finds a wrong one',
  SLOW,
  async () => {
    const checker = `def check(input, output, expected):
    a = list(map(int, input.split()[1:]))
    return a[int(output)] == max(a)`;
    const texts = {
      right: `${READ}print(a.index(max(a)))`,
      inputs: 'n\na[n]\n1 <= n, a <= 3',
      checker,
    };
    const last = `${READ}print(n - 1 - a[::-1].index(max(a)))`;
    expect((await compared({ ...texts, mine: last })).failure).toBeUndefined();
    expect((await compared({ ...texts, mine: last, checker: '' })).failure.input).toBe('2\n1 1\n');
    expect((await compared({ ...texts, mine: `${READ}print(1)` })).failure.input).toBe('1\n1\n');
  },
);

test.each([
  'import random',
  'import random, sys\nrandom.seed(int(sys.argv[1]))',
  'import random\nrandom.seed(int(input()))',
])('a generator’s inputs are small first, and shrunk: %j', SLOW, async (start) => {
  const inputs = `${start}
n = random.randint(1, 10**5)
print(n)
print(*random.sample(range(1, 10**9), n))`;
  const mine = `${READ}print(sum(a) if max(a) < 5000 or n < 2 else 0)`;
  const { failure } = await compared({ mine, right: SUM, inputs });
  expect(failure.input.split(/\s+/, 3).map(Number).toSorted()).toEqual([1, 2, 5000]);
});

test(
  'the last failing input is tried first, unless it is outside the description',
  SLOW,
  async () => {
    const mine = knapsack.mine.replace('range(W, w - 1, -1)', 'range(w, W + 1)');
    const inputs = [];
    const run = (request) => (inputs.push(request.input), runRequest(request));
    const again = await compared({ ...knapsack, mine }, { run, earlier: ['2 9\n3 5\n7 1\n'] });
    expect([inputs[0], again.earlier, again.failure.input]).toEqual([
      '2 9\n3 5\n7 1\n',
      'failed',
      '1 2\n1 1\n',
    ]);
    const outside = await compared({ ...knapsack, mine }, { earlier: ['1 2\n3 5\n'] });
    expect(outside.earlier).toBe('outside');
  },
);

test('tables that agree throughout point at how the answer is read', SLOW, async () => {
  const mine = rising.mine.replace('print(max(dp))', 'print(dp[-1])');
  const { cell, areTablesAlike } = await compared({ ...rising, mine });
  expect([cell, areTablesAlike]).toEqual([null, true]);
});

test(
  'a sum that has wrapped round is not taken for the other program’s infinity',
  SLOW,
  async () => {
    const mine = cpp(`int x; cin >> x; vector<int> c(n), dp(x + 1, INT_MAX); dp[0] = 0;
for (int& one : c) cin >> one;
for (int s = 1; s <= x; s++) for (int one : c) if (one <= s) dp[s] = min(dp[s], dp[s - one] + 1);
cout << (dp[x] == INT_MAX ? -1 : dp[x]);`);
    const { failure, cell } = await compared({ ...fewestCoins, mine });
    expect([failure.input, cell]).toMatchObject(['1 3\n2\n', { index: [3], got: -(2 ** 31) }]);
  },
);

test('a memo that is kept for the next case is named, with its stale cell', SLOW, async () => {
  const mine = `from functools import cache
@cache
def best(i):
    return 0 if i < 2 else max(best(i - 1), best(i - 2) + a[i - 2])
for _ in range(int(input())):
    n = int(input())
    a = list(map(int, input().split()))
    print(best(n + 1))`;
  const { failure, cell, smallest } = await compared({ ...robber, mine });
  expect(failure).toMatchObject({ input: '2\n1\n1\n1\n2\n', needsSeveralCases: true });
  expect(cell).toMatchObject({ index: [2], expected: 2, got: 1 });
  expect(causeInWords(smallest.pairing)).toMatch(/stored for an earlier case/);
});

test('an earlier cell that differs for another reason is not called the first', SLOW, async () => {
  const mine = `h, w = map(int, input().split())
g = [input() for _ in range(h)]
dp = [[int(c == ".") for c in row] for row in g]
for i in range(h):
    for j in range(w):
        dp[i][j] *= dp[i - 1][j] + dp[i][j - 1] if i and j else 1
print(dp[-1][-1] % 1000000007)`;
  const { failure, cell } = await compared({ ...paths, mine, right: paths.others.waysToArrive });
  expect(failure.input).toBe('1 2\n#.\n');
  expect([null, [0, 1]]).toContainEqual(cell && cell.index);
});

test('a downloaded file that carries the runs finds the same with no language', SLOW, async () => {
  const mine = knapsack.mine.replace('range(W, w - 1, -1)', 'range(w, W + 1)');
  const contest = readContest({ ...knapsack, mine, checker: '' }, {}, 1);
  const kept = keepingLogs((request) => runRequest(request));
  const { report, evidence } = await compare(contest, kept.run);
  const carried = withCarriedRuns(packRuns(kept.loggedRuns()), { run: () => Promise.reject() });
  const again = await compare(contest, carried.run);
  expect([again.report, again.evidence.match]).toEqual([report, evidence.match]);
  expect(evidence.match).toMatchObject({ mine: 'dp', right: 'best' });
});

test('a right program that tires long before mine gets nothing larger', SLOW, async () => {
  const contest = readContest(
    { mine: SUM, right: `${SUM}  # slow`, inputs: LIST, checker: '' },
    {},
    1,
  );
  const { report } = await compare(contest, async (request) => {
    const isTiring = request.source.includes('# slow') && parseInt(request.input) >= 20;
    const log = await runRequest(isTiring ? { ...request, laterInputs: [] } : request);
    return { ...withoutTimes(log), elapsed: isTiring ? 900 : 0 };
  });
  expect(report.coverage).toMatchObject({ extents: { n: '20' }, rightObstacle: 'time' });
});
