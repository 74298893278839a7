/**
 * Small DP programs that mix the usual habits. A comment `#@ table | indices` follows each write,
 * and `#= indices` gives the answer's cell, so that `recording.ts` can record them without the tracer.
 */
import fc from 'fast-check';

const indented = (lines) => lines.map((line) => `    ${line}`);
const block = (head, ...body) => [head, ...indented(body.flat())];
const minus = (name, amount) => (amount ? `${name} - ${amount}` : name);
const plus = (name, amount) => (amount ? `${name} + ${amount}` : name);

/** How a table is kept. `cell` takes a row as 0 for the one in hand, and 1 for the one before. */
const grid = (make, join = '][') => ({
  setUp: [`dp = ${make}`],
  cell: (back, column) => `dp[${minus('i', back)}${join}${column}]`,
  written: (column) => `dp | i, ${column}`,
  last: (column) => `dp[n${join}${column}]`,
  lastIndex: (column) => `n, ${column}`,
  lastRow: join === '][' ? 'dp[n]' : '[dp[n, j] for j in range(m)]',
});
const rolling = (before, after, setUp = []) => ({
  setUp: ['dp = FIRST', ...setUp],
  before,
  after,
  cell: (back, column) => `${back ? 'dp' : 'new'}[${column}]`,
  written: (column) => `new | ${column},`,
  last: (column) => `dp[${column}]`,
  lastIndex: (column) => `${column},`,
  lastRow: 'dp',
});
const STORES = {
  grid: grid('[FIRST] + [[EMPTY for _ in range(m)] for _ in range(n)]'),
  growing: { ...grid('[FIRST]'), before: ['dp.append([EMPTY for _ in range(m)])'] },
  copiedRows: { ...grid('[FIRST] + [None] * n'), before: ['dp[i] = deepcopy(dp[i - 1])'] },
  dict: grid(
    '{(i, j): FIRST[j] if i == 0 else EMPTY for i in range(n + 1) for j in range(m)}',
    ', ',
  ),
  defaultdict: {
    ...grid('', ', '),
    setUp: ['dp = defaultdict(lambda: EMPTY, {(0, j): x for j, x in enumerate(FIRST)})'],
  },
  fresh: rolling(['new = [EMPTY for _ in range(m)]'], ['dp = new']),
  copied: rolling(['new = deepcopy(dp)'], ['dp = new']),
  spliced: rolling(['new = [EMPTY for _ in range(m)]'], ['dp[:] = new']),
  swapped: rolling([], ['dp, new = new, dp'], ['new = [EMPTY for _ in range(m)]']),
  alternating: {
    ...grid('[FIRST, [EMPTY for _ in range(m)]]'),
    cell: (back, column) => `dp[${back ? '(i - 1)' : 'i'} % 2][${column}]`,
    written: (column) => `dp | i % 2, ${column}`,
    last: (column) => `dp[n % 2][${column}]`,
    lastIndex: (column) => `n % 2, ${column}`,
    lastRow: 'dp[n % 2]',
  },
  inPlace: {
    ...rolling([], []),
    isDownward: true,
    cell: (_, column) => `dp[${column}]`,
    written: (column) => `dp | ${column},`,
  },
};

const NUMBERS = { first: '[a[j] for j in range(m)]', empty: '0' };
const CELLS = {
  number: NUMBERS,
  list: { first: '[[a[j]] for j in range(m)]', empty: '[]' },
  set: { first: '[{a[j]} for j in range(m)]', empty: 'set()' },
};

/** The lines that bring one source into one target. */
function updateOf({ cells, combine, style }, target, source, gain, mark) {
  const candidate = `${source} + ${gain}`;
  if (cells === 'list')
    return {
      direct: [`${target} += ${source}[:1] ${mark}`],
      carried: [`held = ${target}`, `held.append(len(${source}) + ${gain}) ${mark}`],
      guarded: block(`if ${source}:`, `${target}.append(${source}[-1] + ${gain}) ${mark}`),
      helper: [`${target} = ${target} + ${source}[-1:] ${mark}`],
    }[style];
  if (cells === 'set')
    return style === 'direct'
      ? [`${target} |= {(x + ${gain}) % 5 for x in ${source}} ${mark}`]
      : [`${target}.add(len(${source}) + ${gain}) ${mark}`];
  if (combine === 'sum')
    return style === 'carried'
      ? [`up = ${candidate}`, `${target} += up ${mark}`]
      : [`${target} += ${candidate} ${mark}`];
  return {
    direct: [`${target} = ${combine}(${target}, ${candidate}) ${mark}`],
    carried: [
      `up = ${source}`,
      `both = up + ${gain}`,
      `${target} = ${combine}(both, ${target}) ${mark}`,
    ],
    guarded: block(
      `if ${candidate} ${combine === 'max' ? '>' : '<'} ${target}:`,
      `${target} = ${candidate} ${mark}`,
    ),
    helper: [`${target} = better(${target}, ${candidate}) ${mark}`],
  }[style];
}

function answerOf({ answer, cells }, { last, lastIndex, lastRow }) {
  const best = `#= ${lastIndex(`${lastRow}.index(max(${lastRow}))`)}`;
  if (cells !== 'number') return [`print(sorted(${last('m - 1')})) #= ${lastIndex('m - 1')}`];
  return {
    index: [`print(${last('m - 1')}) #= ${lastIndex('m - 1')}`],
    variable: [`found = ${last('1')}`, `print(f"best {found}") #= ${lastIndex('1')}`],
    max: [`print(max(${lastRow})) ${best}`],
    sum: [`print(sum(${lastRow}))`],
    running: [
      'top = -10**9',
      ...block('for j in range(m):', `top = max(top, ${last('j')})`),
      `print(top) ${best}`,
    ],
    contest: [
      'top = -10**9',
      ...block('for j in range(m):', block(`if ${last('j')} > top:`, `top = ${last('j')}`)),
      `print(top) ${best}`,
    ],
  }[answer];
}

function loopsOf(plan) {
  const store = STORES[plan.store];
  const updates = plan.shifts.flatMap((shift, turn) => {
    const column = plan.isPush ? plus('j', shift) : 'j';
    const source = store.cell(1, plan.isPush ? 'j' : minus('j', shift));
    const lines = updateOf(
      plan,
      store.cell(0, column),
      source,
      `a[i + ${turn}]`,
      `#@ ${store.written(column)}`,
    );
    return shift ? block(plan.isPush ? `if j + ${shift} < m:` : `if j >= ${shift}:`, lines) : lines;
  });
  const skip = plan.skips ? block('if (i + j) % 3 == a[0] % 3:', 'continue') : [];
  const columns = store.isDownward ? 'range(m - 1, -1, -1)' : 'range(m)';
  const { first, empty } = CELLS[plan.cells];
  return [
    ...store.setUp,
    ...block(
      'for i in range(1, n + 1):',
      store.before ?? [],
      block(`for j in ${columns}:`, skip, updates),
      store.after ?? [],
    ),
    ...answerOf(plan, store),
  ].map((line) => line.replaceAll('FIRST', first).replaceAll('EMPTY', empty));
}

function recursionOf({ store, shifts, combine, skips, style }) {
  const calls = shifts.map((shift, turn) => `f(i - 1, ${minus('j', shift)}) + a[i + ${turn}]`);
  const working =
    style === 'carried'
      ? [
          `best = ${calls[0]}`,
          ...calls.slice(1).map((call) => `best = ${combine}([best, ${call}])`),
        ]
      : [`best = ${combine}([${calls.join(', ')}])`];
  const bases = [
    ...block('if j < 0:', 'return -1'),
    ...block('if i == 0:', 'return a[j]'),
    ...(skips ? block('if cap < 0:', 'return 0') : []),
  ];
  const head = skips ? 'def f(i, j, cap=0):' : 'def f(i, j):';
  const cell = store === 'memoDict' ? 'dp[i, j]' : 'dp[i][j]';
  const isKnown = store === 'memoDict' ? '(i, j) in dp' : `${cell} is not None`;
  // A call that is turned away names a cell that another call stores.
  const turnedAway = skips ? ['best += f(i - 1, j, -1)'] : [];
  return [
    store === 'memoDict' ? 'dp = {}' : 'dp = [[None] * m for _ in range(n + 1)]',
    ...block(
      head,
      bases,
      block(`if ${isKnown}:`, `return ${cell}`),
      working,
      turnedAway,
      `${cell} = best #@ dp | i, j`,
      'return best',
    ),
    'print(f(n, m - 1)) #= n, m - 1',
  ];
}

function sourceOf(plan) {
  const body = [
    `n, m = ${plan.n}, ${plan.m}`,
    `a = [${plan.a.join(', ')}]`,
    ...(plan.store in STORES ? loopsOf(plan) : recursionOf(plan)),
  ];
  return [
    'from collections import defaultdict',
    'from copy import deepcopy',
    ...block(
      'def better(x, y):',
      block(`if y ${plan.combine === 'max' ? '>' : '<'} x:`, 'return y'),
      'return x',
    ),
    ...(plan.isInFunction ? [...block('def main():', body), 'main()'] : body),
  ].join('\n');
}

export const generatedProgram = fc
  .record({
    store: fc.constantFrom(...Object.keys(STORES), 'memoDict', 'memoList'),
    cells: fc.constantFrom('number', 'number', 'number', 'list', 'set'),
    combine: fc.constantFrom('max', 'min', 'sum'),
    style: fc.constantFrom('direct', 'carried', 'guarded', 'helper'),
    answer: fc.constantFrom('index', 'variable', 'max', 'sum', 'running', 'contest'),
    shifts: fc.shuffledSubarray([0, 1, 2], { minLength: 2 }),
    isPush: fc.boolean(),
    skips: fc.boolean(),
    isInFunction: fc.boolean(),
    n: fc.integer({ min: 2, max: 4 }),
    m: fc.integer({ min: 3, max: 5 }),
    a: fc.array(fc.integer({ min: -4, max: 9 }), { minLength: 8, maxLength: 8 }),
  })
  .map(sourceOf);
