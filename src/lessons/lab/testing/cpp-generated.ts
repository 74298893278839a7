/** C++ programs that mix the usual habits. Each has a twin that also reports every write, for g++. */
import fc from 'fast-check';

const TEMPLATE = `#include <bits/stdc++.h>
using namespace std;
#define rep(i, from, to) for (int i = (from); i < (to); ++i)
#define CHMAX(a, b) a = max(a, (T)(b))
template <class A, class B> bool chmax(A& a, B b) { if (a < b) { a = b; return true; } return false; }
`;
const TYPES = [
  'typedef long long T;',
  'using T = long;',
  '#define T int',
  '#define int long long\n#define T int',
  'typedef double T;',
];

const bracketed = (row, column) => `dp[${row}][${column}]`;
const eachCell = (value) =>
  `for (int i = 0; i <= n; i++) for (int j = 0; j <= m; j++) dp[i][j] = ${value};`;

/** Each starts as a table of -1. */
const STORES = [
  { global: 'T dp[2005][2005];', start: eachCell(-1), cell: bracketed },
  { global: 'T dp[50][50];', start: 'fill(&dp[0][0], &dp[0][0] + 50 * 50, -1);', cell: bracketed },
  {
    global: 'array<array<T, 9>, 9> dp;',
    start: 'for (auto& row : dp) row.fill(-1);',
    cell: bracketed,
  },
  { global: 'vector<T> dp[9];', start: 'rep(i, 0, 9) dp[i].assign(m + 1, -1);', cell: bracketed },
  {
    global: 'map<pair<int, int>, T> dp;',
    start: 'rep(i, 0, n + 1) rep(j, 0, m + 1) dp.emplace(make_pair(i, j), -1);',
    cell: (row, column) => `dp[{${row}, ${column}}]`,
  },
  { start: 'vector<vector<T>> dp(n + 1, vector<T>(m + 1, -1));', cell: bracketed },
  {
    start: 'vector dp(n + 1, vector<T>(m + 1, -1));',
    cell: (row, column) => `dp.at(${row}).at(${column})`,
  },
  { start: `T dp[n + 1][m + 1]; ${eachCell(-1)}`, cell: bracketed, isSized: true },
  {
    start:
      'T** dp = new T*[n + 1]; rep(i, 0, n + 1) { dp[i] = new T[m + 1]; fill_n(dp[i], m + 1, -1); }',
    cell: bracketed,
  },
];

/** `told` follows each write. */
const UPDATES = [
  (cell, value, told) => `${cell} = max(${cell}, (T)(${value})); ${told}`,
  (cell, value, told) => `chmax(${cell}, ${value}); ${told}`,
  (cell, value, told) => `CHMAX((${cell}), (${value})); ${told}`,
  (cell, value, told) => `if (${value} > ${cell}) { ${cell} = ${value}; ${told} }`,
  (cell, value, told) => `${cell} += ${value}; ${told}`,
  (cell, value, told) =>
    `{ T& best = ${cell}; T offer = ${value}; best = max(best, offer); ${told} }`,
  (cell, value, told) => `{ auto* at = &${cell}; *at = max({*at, (T)(${value}), (T)0}); ${told} }`,
];
const LOOPS = [
  (name, to) => `rep(${name}, 0, ${to} + 1)`,
  (name, to) => `for (int ${name} = 0; ${name} <= ${to}; ${name}++)`,
];
const READERS = [
  'vector<int> a(n + 1); for (auto& x : a) cin >> x;',
  'int a[20]; for (int i = 0; i <= n; i++) cin >> a[i];',
  'vector<int> a; for (int x; cin >> x;) a.push_back(x);',
];

function bodyOf({ store, updates, isRecursive, loops }, isTold) {
  const own = store.cell('i', 'j');
  const told = isTold ? `cerr << i << "," << j << "=" << ${own} << "\\n";` : '';
  const from = (row, column) => (isRecursive ? `f(${row}, ${column})` : store.cell(row, column));
  const lines = [
    `${own} = a[i]; ${told}`,
    `if (i > 0) { ${updates[0](own, `${from('i - 1', 'j')} + 1`, told)} }`,
    `if (j >= a[i]) { ${updates[1](own, `${from('i', 'j - a[i]')} + a[i] * 2`, told)} }`,
  ].join('\n');
  if (!isRecursive)
    return `${loops[0]('i', 'n')} ${loops[1]('j', 'm')} {\n${lines}\n}\ncout << ${store.cell('n', 'm')} << endl;`;
  return `auto solve = [&](auto& self, int i, int j) -> T {
if (${own} != -1) return ${own};
${lines.replaceAll(/\bf\(/g, 'self(self, ')}
return ${own};
};
cout << solve(solve, n, m) << endl;`;
}

const programOf = (habits, isTold) => `${TEMPLATE}${habits.type}
${habits.store.global ?? ''}
signed main() {
int n, m;
cin >> n >> m;
${habits.reader}
${habits.store.start}
${bodyOf(habits, isTold)}
}`;

const pairOf = (choices) => fc.tuple(fc.constantFrom(...choices), fc.constantFrom(...choices));

export const generatedCpp = fc
  .record({
    type: fc.constantFrom(...TYPES),
    store: fc.constantFrom(...STORES),
    reader: fc.constantFrom(...READERS),
    updates: pairOf(UPDATES),
    loops: pairOf(LOOPS),
    isRecursive: fc.boolean(),
    items: fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 3, maxLength: 5 }),
    room: fc.integer({ min: 3, max: 6 }),
  })
  // g++ cannot capture an array of two run-time lengths.
  .filter(({ store, isRecursive }) => !(store.isSized && isRecursive))
  .map((habits) => ({
    program: programOf(habits, false),
    toldProgram: programOf(habits, true),
    input: `${habits.items.length - 1} ${habits.room}\n${habits.items.join(' ')}\n`,
  }));
