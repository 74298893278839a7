import { expect, test } from 'vitest';
import { outcomeOf } from '$lib/testing/runs';
import { OPENING } from '../testing/cpp-habits';
import { traced } from '../testing/traced';
import scene from './scene';
import tracer from './tracer';

/** Line 3 is the first of `program`. */
const run = (program, input, options) => traced(OPENING + program, input, options);

test.each([
  ['int main() {\n  int n\n  cin >> n;\n}', 4, "Expected ';' at end of declaration."],
  [
    '#define rep(i, n) for (int i = 0; i < n; i++)\nint dp[3];\nint main() {\n  rep(i, 3)\n    dp[i] = max(dp[i], 1L);\n}',
    7,
    "No matching function for call to 'max'. Deduced conflicting types ('int' vs. 'long long').",
  ],
  [
    'int main() {\n  long a[2];\n  a[0][1] = 1;\n}',
    5,
    'Subscripted value is not an array, pointer, or vector.',
  ],
  [
    'struct A {};\nint main() {\n  vector<A> a(2);\n  sort(a.begin(), a.end());\n}',
    6,
    'Invalid operands to binary expression',
  ],
  ['#include "debug.h"\nint main() {}', 3, 'The header debug.h is not supported here.'],
  [
    '#include <ext/pb_ds/assoc_container.hpp>\nint main() {\n  __gnu_pbds::gp_hash_table<int, int> t;\n}',
    5,
    '__gnu_pbds::gp_hash_table is not supported here.',
  ],
  ['int main() {\n  try {}\n  catch (...) {}\n}', 5, 'Exceptions are not supported here'],
  ['int f(int);\nint main() { return f(2); }', 3, 'f is declared, and is defined neither'],
  [
    'int total;\nint f() { return ++total; }\nint main() {\n  total = total + f();\n}',
    6,
    'f() changes total, and compilers differ on whether the rest of this line uses its old value',
  ],
  [
    'int f(int& n) { return ++n; }\nint g(int& n) { return f(n); }\nint main() { int k = 0; return k + g(k); }',
    5,
    'g(k) changes k, and',
  ],
  ['int n, a[9];\nint f() { return ++n; }\nint main() { a[n] = f(); }', 5, 'f() changes n, and'],
  ['int main() {\n  int i = 0;\n  printf("%d %d", i++, i);\n}', 5, 'i++ changes i, and'],
  [
    'pair<int, int> p(rand(), 1 + rand());\nint main() {}',
    3,
    'One part of this line can change another',
  ],
  ['int main() {\n  normal_distribution<> d;\n}', 4, 'normal_distribution is not supported here.'],
  ['int main() {\n  cout << string().capacity();\n}', 4, 'capacity is not supported here'],
  [
    'int main() {\n  unordered_set<int> s;\n  s.extract(1);\n}',
    5,
    'extract is not supported here.',
  ],
  ['int main() {\n  unordered_set<int> s;\n  s.insert("a");\n}', 5, "for call to 'insert'"],
  ['int main() {\n  multiset<int> s;\n  s.push(1);\n}', 5, "in 'std::multiset<int>'"],
  ['int f() { return 1; }', undefined, 'The program has no main function.'],
])('%j is refused at its own line', async (program, line, message) => {
  const { refusal } = await outcomeOf(tracer, OPENING + program);
  expect(refusal.message).toContain(message);
  expect(refusal.message).not.toMatch(/chalk|libcpp|main\.cpp/);
  expect(refusal.line || undefined).toBe(line);
});

test('Java is named as such', async () => {
  const java = 'class Solution {\n  public int f(int n) { return n; }\n}';
  const { refusal } = await outcomeOf(tracer, java, '', { language: 'cpp', call: 'f(1)' });
  expect(refusal.message).toContain('This looks like Java');
});

const FILLING =
  'int dp[4];\nint main() {\n  dp[0] = 1;\n  dp[1] = dp[0] + 1;\n  cout << "so far";\n';

test.each([
  ['assert(dp[1] == 0);', 'An assertion failed.'],
  ['dp[2] = dp[1] / dp[3];', 'An integer was divided by zero.'],
  ['dp[2] = pow(10, dp[1] * 5);', 'A decimal number does not fit the integer'],
  ['unordered_map<int, int> none; dp[2] = none.at(1);', 'threw the exception out_of_range'],
  ['pair<int, int>* none = nullptr; dp[2] = none->first;', 'A null pointer was used.'],
  ['*(int*)2000000000 = dp[1];', 'The program crashed'],
  ['dp[2] = dp[dp[1] + 2];', 'The index 4 is out of range, as those of dp go from 0 to 3.'],
  ['for (int i = 0; i < 5; i++) dp[i] = 0;', 'The index 4 is out of range'],
  ['dp[2] = vector<int>(dp[3]).at(0);', 'The library threw the exception out_of_range'],
  ['map<int, int> empty; dp[2] = empty.at(1);', 'The library threw the exception out_of_range'],
  ['vector<int> none; dp[2] = none.back();', 'The index -1 is out of range, as none is empty.'],
  ['dp[2] = *(int*)malloc(2000000000);', 'more than the limit of 1 GiB'],
  ['function<int(int)> f = [&](int n) { return f(n + 1) + 1; }; f(0);', 'recursed deeper than'],
  ['while (dp[1]) {}', 'stopped at the limit of 10 seconds'],
])('after %s the trace and the output so far are kept', async (statement, error) => {
  const options = { table: 'dp', seconds: 1 };
  const { writes, ending } = await run(`${FILLING}  ${statement}\n}`, '', options);
  expect(writes.map(({ value }) => value)).toEqual([1, 2]);
  expect(ending).toMatchObject({
    output: 'so far',
    line: 8,
    error: expect.stringContaining(error),
  });
});

test('endless printing is stopped', async () => {
  const { ending } = await run('int main() { while (true) puts("again"); }');
  expect(ending.error).toContain('1,000,000 bytes of output');
});

test('an overflow is noted at its step with its operands, and wraps round', async () => {
  const { ending, captions, events } = await run(`int dp[100];
int main() {
  dp[1] = 1;
  for (int i = 2; i <= 48; i++) dp[i] = dp[i - 1] + dp[i - 2];
  cout << dp[48];
}`);
  const [{ step, ...note }, ...others] = ending.notes;
  expect([note, others]).toEqual([
    { kind: 'overflow', line: 6, left: '1836311903', sign: '+', right: '1134903170', bits: 32 },
    [],
  ]);
  expect(events[step]).toMatchObject({ type: 'cell-written', index: [47], value: -1323752223 });
  expect(captions[step]).toContain(
    '1836311903 + 1134903170 overflows 32 bits, and gives -1323752223 in place of 2971215073.',
  );
  for (const caption of [captions[0], captions.at(-1)])
    expect(caption).toContain(`at step ${step}, an integer overflows on line 6`);
  expect(ending.output).toBe('512559680');
});

test('an overflow in an argument that is worked out first keeps its own line', async () => {
  const { trace } = await run(`int dp[3];
int f(int n) { return dp[n] = dp[0] + 2000000000; }
int main() {
  cout << max(f(1),
              f(2) * 2);
  cout << dp[1] * 3;
}`);
  const overflows = trace.run.warnings.filter(({ kind }) => kind === 'overflow');
  expect(overflows.map(({ line }) => line)).toEqual([7, 8]);
});

test('every candidate that shows an overflow has its note, and so has its cell', async () => {
  const { captions, ending } = await run(`int dp[5];
int main() {
  dp[0] = dp[1] = 2000000000;
  for (int i = 2; i < 4; i++) dp[i] = max(dp[i - 1], dp[i - 2] + 500000000 * i);
}`);
  const noted = captions.filter((caption) => caption.includes('overflows 32 bits'));
  expect(noted.map((caption) => caption.split(' ')[1])).toEqual([
    'candidate',
    'largest',
    'candidate',
    'largest',
  ]);
  expect(noted[2]).toContain('2000000000 + 1500000000 overflows');
  expect(ending.notes).toHaveLength(1);
});

test('a negative index is noted where its cell is added', async () => {
  const { captions } = await run(`int dp[2][2];
int main() {
  dp[0][0] = dp[0][1] = 1;
  for (int j = 0; j < 2; j++) dp[1][j] += dp[0][j], dp[1][j] += dp[1][j - 1];
}`);
  expect(captions.find((caption) => caption.includes('adds dp[0][1]'))).toContain(
    'the index -1 is out of range for dp[1], whose first index is 0.',
  );
});

test.each(['plain', 'memo', 'table'])(
  'the view %s says that calls go from right to left',
  async (view) => {
    const program = `int dp[9];
int f(int n) { return n < 2 ? n : dp[n] ? dp[n] : dp[n] = max(f(n - 1), f(n - 2) + 5); }
int main() { cout << f(4); }`;
    const { captions } = await run(program, '', { view });
    expect(captions[1]).toContain(
      'Line 4 makes its calls from right to left, as it does on a judge.',
    );
  },
);

test.each(['plain', 'memo', 'table'])(
  'an overflow in a recursion is noted in the view %s',
  async (view) => {
    const program =
      'long f(int n) { return n ? f(n - 1) * 100000 : 1; }\nint main() { cout << f(5); }';
    const { ending, events, captions } = await run(program, '', { view });
    const [{ step, bits }] = ending.notes;
    expect([bits, events[step].index]).toEqual([64, [4]]);
    expect(captions[step]).toContain('1000000000000000 * 100000 overflows 64 bits');
  },
);

test.each([
  ['a global array', 'int dp[3][2];\nint main() {'],
  ['an array of run-time length', 'int n = 3;\nint main() { int dp[n][n - 1] = {};'],
])('reading past a row of %s is noted, and goes on with the next row', async (_, opening) => {
  const { ending, captions, events } = await run(`${opening}
  dp[1][0] = 7;
  for (int j = 1; j < 3; j++) dp[2][j - 1] = dp[0][j] + 1;
  cout << dp[2][1];
}`);
  const [{ step, ...note }] = ending.notes;
  expect(note).toEqual({
    kind: 'out-of-range',
    line: 6,
    name: 'dp[0]',
    index: 2,
    length: 2,
    reached: 'dp[1][0]',
  });
  expect(events[step]).toMatchObject({ index: [2, 1], reads: [{ index: [1, 0] }] });
  expect(captions[step]).toContain(
    'the index 2 is out of range for dp[0], whose last index is 1. It reaches dp[1][0] instead.',
  );
  expect([ending.output, ending.error]).toEqual(['8', undefined]);
});

test('a line that cannot take probes runs without them, and the reader is told', async () => {
  const { trace, ending, writes } = await run(`struct Flags { unsigned low : 3; } flags{5};
int dp[3];
int main() {
  dp[1] = dp[0] + 1;
  dp[2] = dp[1] + flags.low;
  cout << dp[2];
}`);
  expect([ending.output, writes.length]).toEqual(['6', 1]);
  expect(scene.faultOf(trace).message).toBe(
    'Line 7 ran, but could not be traced, so it has no steps.',
  );
});

test('past the limit of events the program runs on, and its indices are still checked', async () => {
  const { trace } = await outcomeOf(
    tracer,
    `${OPENING}int dp[2][4];
int main() {
  long total = 0;
  for (int i = 0; i < 6000000; i++) total += dp[0][i % 4] + 1;
  cout << total << dp[0][4];
  return dp[1][4];
}`,
  );
  const { isCut, output, ending, warnings } = trace.run;
  expect([isCut, output, ending.line]).toEqual([true, '60000000', 8]);
  expect(warnings.map(({ reached }) => reached)).toEqual(['dp[1][0]', undefined]);
});
