/** Python solutions to Memory as students write them: a style, a way to read, and perhaps a slip. */

/** Each slip changes some of these pieces of a right solution. */
const RIGHT = {
  rows: 'range(2, N + 1, 2)',
  columns: 'range(T // 2, -1, -1)',
  unknown: 'T - K',
  move: '1',
  p3: '2',
  p4: 'p * (F - 2)',
  step: '2',
  hasFresh: 'F > 0',
  result: 'solve(N)',
};

export const SLIPS = {
  none: {},
  'one move for P3': { p3: '1' },
  'three moves for P3': { p3: '3' },
  'printed P4': { p4: '(1 - K / U) * (1 - p - p * K)' },
  'no moves counted': { move: '0', p3: '0' },
  'N for T': { unknown: 'N - K' },
  'K + 1 for K + 2': { step: '1' },
  'K rising': { columns: 'range(T // 2 + 1)' },
  'T falling': { rows: 'range(N, 0, -2)' },
  'no diagonal': { columns: 'range(T // 2 - 1, -1, -1)' },
  'no K = 0': { columns: 'range(T // 2, 0, -1)' },
  'no guard': { hasFresh: 'True' },
  'answer + 1': { result: 'solve(N) + 1' },
  'answer * 0': { result: 'solve(N) * 0' },
};

const indent = (text, depth = 1) => text.replace(/^/gm, '    '.repeat(depth));

/** Adds each branch to `into`. `old` and `same` name a cell of the row before, and of this row. */
const branches = (the, old, same, into = 's') => `U, F = ${the.unknown}, T - 2 * K
${into} = 0
if K > 0:
    ${into} += K / U * (${the.move} + ${old('K - 1')})
if ${the.hasFresh}:
    p = F / (U * (U - 1))
    ${into} += p * (${the.move} + ${old('K')}) + p * K * (${the.p3} + ${old('K')})
    if F > 2:
        ${into} += ${the.p4} * (${the.move} + ${same(`K + ${the.step}`)})`;

function loops(the, old, same, { before = '', after = '', isAdded = false } = {}) {
  const body = isAdded
    ? branches(the, old, same, same('K'))
    : `${branches(the, old, same)}\n${same('K')} = s`;
  return `for T in ${the.rows}:
    ${before}
    for K in ${the.columns}:
${indent(body, 2)}
    ${after}`;
}

/** A style whose whole table is kept. `at` names the cell for a T and a K. */
const whole = (start, at, more?) => (the) =>
  `${start}
${loops(
  the,
  (K) => at('(T - 2)', K),
  (K) => at('T', K),
  more,
)}
return ${at('N', '0')}`;

const rolling = (start, more) => (the) =>
  `${start}
${loops(
  the,
  (K) => `prev[${K}]`,
  (K) => `cur[${K}]`,
  more,
)}
return prev[0]`;

const recursion = (head, tail) => (the) =>
  `${head}
${indent(
  branches(
    the,
    (K) => `f(T - 2, ${K})`,
    (K) => `f(T, ${K})`,
  ),
)}
${indent(tail)}
return f(N, 0)`;

const ROW = '[0.0] * (N // 2 + 3)';
const GRID = `dp = [${ROW} for _ in range(N + 1)]`;
const TWO_ROWS = `prev, cur = ${ROW}, ${ROW}`;
const plain = (T, K) => `dp[${T}][${K}]`;

/** Each gives the body of `solve(N)`. */
export const WHOLE_STYLES = {
  grid: whole(GRID, plain),
  'grid, added to in steps': whole(GRID, plain, { isAdded: true }),
  'grid by pairs': whole(GRID, (T, K) => `dp[${T} // 2][${K}]`),
  'grid with room for K − 1': whole(GRID, (T, K) => `dp[${T}][${K} + 1]`),
  'grid by known and unknown': whole(
    'dp = [[0.0] * (N + 1) for _ in range(N + 1)]',
    (T, K) => `dp[${K}][${T} - (${K})]`,
  ),
  dict: whole('dp = defaultdict(float)', (T, K) => `dp[${T}, ${K}]`),
};

export const ROLLING_STYLES = {
  'a new row each time': rolling(`prev = ${ROW}`, { before: `cur = ${ROW}`, after: 'prev = cur' }),
  'a new row, added to in steps': rolling(`prev = ${ROW}`, {
    before: `cur = ${ROW}`,
    after: 'prev = cur',
    isAdded: true,
  }),
  'a new dict each time': rolling('prev = defaultdict(float)', {
    before: 'cur = defaultdict(float)',
    after: 'prev = cur',
  }),
  'two rows swapped': rolling(TWO_ROWS, { after: 'prev, cur = cur, prev' }),
  'two rows swapped and cleared': rolling(TWO_ROWS, {
    before: 'for k in range(len(cur)): cur[k] = 0.0',
    after: 'prev, cur = cur, prev',
  }),
  'a row copied by a slice': rolling(TWO_ROWS, { after: 'prev = cur[:]' }),
  'a row copied by a loop': rolling(TWO_ROWS, {
    after: 'for k in range(len(cur)): prev[k] = cur[k]',
  }),
  'rows by parity': whole(`dp = [${ROW}, ${ROW}]`, (T, K) => `dp[${T} // 2 % 2][${K}]`),
  'one row in place': whole(`dp = ${ROW}`, (_, K) => `dp[${K}]`),
};

export const RECURSIVE_STYLES = {
  cache: recursion('@lru_cache(None)\ndef f(T, K):\n    if T == 0: return 0', 'return s'),
  'memo with −1': recursion(
    `memo = [[-1] * (N + 1) for _ in range(N + 1)]
def f(T, K):
    if memo[T][K] != -1: return memo[T][K]
    if T == 0: return 0`,
    'memo[T][K] = s\nreturn s',
  ),
};

export const STYLES = { ...WHOLE_STYLES, ...ROLLING_STYLES, ...RECURSIVE_STYLES };

const TOKENS = 'data = list(map(int, sys.stdin.read().split()))';

/** By format, the ways to read it. Each sets `N` for every case, and then runs its argument. */
export const READERS = {
  cards: [
    (each) => `for _ in range(int(input())):\n    N = int(input())\n    ${each}`,
    (each) => `${TOKENS}\nfor i in range(data[0]):\n    N = data[i + 1]\n    ${each}`,
    (each) => `${TOKENS}\nfor N in data[1:]:\n    ${each}`,
  ],
  single: [
    (each) => `N = int(input())\n${each}`,
    (each) => `${TOKENS}\nN = data[0]\n${each}`,
    (each) => `N = int(sys.stdin.read())\n${each}`,
    (each) => `for line in sys.stdin:\n    N = int(line)\n    ${each}`,
  ],
  'counted-grid': [
    (each) =>
      `for _ in range(int(input())):\n    r, c = map(int, input().split())\n    N = r * c\n    ${each}`,
    (each) =>
      `${TOKENS}\nfor i in range(data[0]):\n    r = data[2 * i + 1]\n    N = r * data[2 * i + 2]\n    ${each}`,
  ],
  'single-grid': [
    (each) => `r, c = map(int, input().split())\nN = r * c\n${each}`,
    (each) => `${TOKENS}\nN = data[0] * data[1]\n${each}`,
  ],
};

const IMPORTS = `import sys
from collections import defaultdict
from functools import lru_cache
sys.setrecursionlimit(10**5)`;

export function programOf(style, slip, reader = READERS.cards[0]) {
  const the = { ...RIGHT, ...slip };
  return `${IMPORTS}
def solve(N):
${indent(STYLES[style](the))}
${reader(`print("%.10f" % (${the.result}))`)}`;
}

/** One table for all cases, filled for `most` cards before any is read. */
export function filledOnce(style, slip, most) {
  const isRolling = style in ROLLING_STYLES;
  const body = STYLES[style]({ ...RIGHT, ...slip });
  const answer = body.match(/^return (.*)$/m)[1];
  const kept = isRolling ? `\n    answers[T] = ${answer.replace(/\bN\b/, 'T')}` : '';
  return `${IMPORTS}
N = ${most}
answers = {}
${body.replace(/\nreturn .*$/, kept)}
${READERS.cards[0](`print("%.10f" % ${isRolling ? 'answers[N]' : answer})`)}`;
}
