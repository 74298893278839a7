import { afterAll, expect, test } from 'vitest';
import { seeded } from '$lib/base/random';
import { languageWithId } from '$lib/languages';
import { NEVER, requestFor } from '$lib/program';
import { replayText } from '$lib/program/testing/replay-text';
import { scrambled } from '$lib/program/testing/scramble';
import { gnuCompiler } from '$lib/testing/programs';
import { runRequest } from '$lib/testing/runs';
import { stepsOf } from '$lib/testing/traces';
import examples from '../model/tables';
import { CPP_HABITS, OPENING } from '../testing/cpp-habits';
import { traced } from '../testing/traced';
import scene from './scene';
import tracer from './tracer';

const gnu = gnuCompiler();
afterAll(gnu.remove);

const requestOf = ({ program, input = '', call }, kind = 'table') =>
  requestFor(languageWithId('cpp'), kind, { program: OPENING + program, input, call });

test.for(Object.entries(CPP_HABITS))('%s is traced', async ([, habit], context) => {
  const request = requestOf(habit);
  const log = await runRequest(request);
  const text = replayText(log, request);
  expect(text.split('\n')).toContain(habit.working);
  expect(JSON.parse(log.head).warnings.filter(({ kind }) => kind !== 'right-to-left')).toEqual([]);
  expect(replayText(scrambled(log, seeded(1)), request)).toBe(text);
  const { trace } = await traced(request.source, request.input, { call: habit.call ?? '' });
  if (habit.axes) expect(trace.grid.axes.map(({ ticks }) => ticks.length)).toEqual(habit.axes);
  expect(log.output).toBe(habit.output ?? gnu.run(context, request.source, request.input).stdout);
});

test('a huge table costs what is touched, and its filling is its start', async () => {
  const program = `long long dp[5005][5005];
int main() {
  memset(dp, 0x3f, sizeof dp);
  for (int i = 0; i < 1000; i++) for (int j = 0; j < 5005; j++) dp[i][j] = 77;
  dp[0][0] = 0;
  for (int i = 1; i < 3; i++) for (int j = 0; j <= i; j++) dp[i][j] = min(dp[i][j], dp[i - 1][j] + 1);
}`;
  const log = await runRequest(requestOf({ program }));
  expect(log.sites.length + log.initialKeys.length).toBeLessThan(1000);
  const { picture, writes } = await traced(OPENING + program);
  expect(writes).toHaveLength(6);
  expect(picture()).toEqual(['0 77 77', '1 77 77', '2 77 77']);
});

test('each test case has a table of its own, once that is filled afresh', async () => {
  const program = `int dp[50][50];
int main() {
  for (int n; cin >> n;) {
    fill(dp[0], dp[50], 1);
    for (int i = 1; i <= n; i++) for (int j = 1; j <= n; j++) dp[i][j] = dp[i - 1][j] + dp[i][j - 1];
  }
}`;
  const { trace, picture } = await traced(OPENING + program, '2 1', { table: 'dp (2)' });
  expect(trace.run.tables.map(({ label }) => label)).toEqual(['dp', 'dp (2)']);
  expect(picture()).toEqual(['1 1', '1 2']);
});

test('a sentinel that no double holds does not wash out the colours', async () => {
  const program = `long long dp[9];
int main() {
  memset(dp, 0x3f, sizeof dp);
  dp[0] = 0;
  for (int i = 2; i < 6; i++) dp[i] = min(dp[i], dp[i - 2] + 1);
}`;
  const { trace } = await traced(OPENING + program);
  expect([0, 2, 4].map((place) => trace.grid.heat[place])).toEqual([0, 127, 255]);
});

test('a text that every call is given is left out, and a border that is never stored stays empty', async () => {
  const program = `int dp[3][3];
int f(string word, int i, int j) {
  if (i == 0 || j == 0) return 1;
  return ~dp[i][j] ? dp[i][j] : dp[i][j] = f(word, i - 1, j) + f(word, i, j - 1);
}
int main() { memset(dp, -1, sizeof dp); cout << f("chalk", 2, 2); }`;
  const { trace, captions, events } = await traced(OPENING + program);
  expect(captions[1]).toContain('The program calls f(…, 2, 2).');
  expect(events.filter(({ type }) => type === 'memo-hit')).toMatchObject([{ index: [1, 1] }]);
  expect(trace.grid.filledAt[0]).toBe(NEVER);
});

test('options that are worked out from right to left keep their places', async () => {
  const program = `int dp[9];
int f(int n) { return n < 2 ? n : dp[n] ? dp[n] : dp[n] = max(f(n - 1) + 1, f(n - 2) + 5); }
int main() { cout << f(4); }`;
  const request = requestOf({ program });
  const lines = replayText(await runRequest(request), request).split('\n');
  expect(lines.filter((line) => /^(call-opened|dp)/.test(line))).toEqual([
    'call-opened f(4)',
    'call-opened f(2)',
    'dp[2] = max(f(1) + 1, f(0) + 5) = max(1 + 1, 0 + 5) = 5  <- dp[0]*, dp[1]',
    'call-opened f(3)',
    'dp[3] = max(f(2) + 1, f(1) + 5) = max(5 + 1, 1 + 5) = 6  <- dp[1], dp[2]*',
    'dp[4] = max(f(3) + 1, f(2) + 5) = max(6 + 1, 5 + 5) = 10  <- dp[2]*, dp[3]',
  ]);
});

test('the cells below a triangle of base cases stay empty', async () => {
  const program = `int dp[3][3];
int main() {
  for (int gap = 1; gap < 3; gap++)
    for (int l = 0; l + gap < 3; l++) dp[l][l + gap] = dp[l][l + gap - 1] + dp[l + 1][l + gap] + 1;
}`;
  const { trace } = await traced(OPENING + program);
  const isEmpty = (place) => trace.grid.filledAt[place] === NEVER;
  expect([0, 3, 4, 6, 7, 8].filter(isEmpty)).toEqual([3, 6, 7]);
});

test('the spare room of an input’s array labels no row', async () => {
  const program = `int worth[105], dp[105];
int main() {
  for (int i = 0; i < 3; i++) cin >> worth[i];
  for (int i = 2; i >= 0; i--) dp[i] = dp[i + 1] + worth[i];
}`;
  const { events } = await traced(OPENING + program, '4 5 6');
  expect(events[0].labels).toEqual([['4', '5', '6', '']]);
});

test('a plain recursion runs with a memo', async () => {
  const program = `${OPENING}long f(int n, vector<int>& a) { return n < 2 ? a[n] : f(n - 1, a) + f(n - 2, a); }
int main() { vector<int> a{0, 1}; cout << f(80, a); }`;
  const { ending, writes } = await traced(program, '', { memo: 'f' });
  expect(ending.output).toBe('23416728348467685');
  expect(writes).toHaveLength(81);
});

test('a table whose keys are LeetCode’s nodes lies on their tree', async () => {
  const program = `class Solution {
  unordered_map<TreeNode*, int> memo;
public:
  int total(TreeNode* root) {
    if (!root) return 0;
    return memo[root] = root->val + total(root->left) + total(root->right);
  }
};`;
  const { events, ending } = await traced(program, '', { call: 'root = [3,2,3,null,1]' });
  expect(ending.output).toBe('9\n');
  expect(events[0]).toMatchObject({ table: 'memo', shape: 'tree' });
});

/** These are written alike in both languages, and the others only fill the same cells. */
const ALIKE = ['knapsack', 'lcs', 'edit', 'coins', 'fib', 'party'];

/** C++ has a decimal where Python has a fraction, and 1e18 where it has infinity. */
function inEitherLanguage(value) {
  if (Number(value) === 1e18) return 'inf';
  return String(value)
    .split('/')
    .reduce((top, bottom) => top / bottom)
    .toString()
    .slice(0, 8);
}

test.for(Object.keys(examples))('the example %s is the same in C++', async (example, context) => {
  const { input, program, translations } = examples[example];
  const python = await traced(program, input);
  const cpp = await traced(translations.cpp, input);
  const cellsOf = ({ writes }) =>
    writes
      .filter(({ reads }) => reads.length > 0)
      .map(({ index, value }) => `${index} ${inEitherLanguage(value)}`);
  expect(cellsOf(cpp)).toEqual(cellsOf(python));
  expect([cpp.events[0].shape, cpp.ending.path]).toEqual([
    python.events[0].shape,
    python.ending.path,
  ]);
  const toldBy = ({ trace, captions }) =>
    stepsOf(tracer, trace).map((step) =>
      [captions[step], ...scene.questions(trace, step).map(({ prompt }) => prompt)]
        .join(' ')
        .replace(/([Ll]ine) \d+/g, '$1')
        .replaceAll('"', "'"),
    );
  if (ALIKE.includes(example)) expect(toldBy(cpp)).toEqual(toldBy(python));
  expect(cpp.ending.output).toBe(gnu.run(context, translations.cpp, input).stdout);
});
