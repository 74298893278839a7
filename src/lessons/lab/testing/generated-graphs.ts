/**
 * Small programs on trees and graphs that mix the usual habits. Each comes with its shape, its edges,
 * and for each vertex the values that brute force gives it, by their names.
 */
import fc from 'fast-check';
import { distanceSum, heaviestSet, longestFrom, longestInto, subtreeOf } from './graph-oracle';

const indented = (lines) => lines.map((line) => `    ${line}`);
const block = (head, ...body) => [head, ...indented(body.flat())];
const oneOf = (choices) => fc.constantFrom(...Object.values(choices));
const IMPORTS = ['from collections import defaultdict, deque', 'from functools import cache'];

/** Ways to keep the neighbours. `each` loops over those of `v` as `c`. */
const ADJACENCY = {
  lists: { make: '[[] for _ in range(N)]', add: 'g[A].append(B)', each: 'for c in g[v]:' },
  defaultdict: { make: 'defaultdict(list)', add: 'g[A].append(B)', each: 'for c in g[v]:' },
  sets: { make: '{v: set() for v in range(N)}', add: 'g[A].add(B)', each: 'for c in g[v]:' },
  sorted: { make: 'defaultdict(set)', add: 'g[A].add(B)', each: 'for c in sorted(g[v]):' },
  pairs: { make: '[[] for _ in range(N)]', add: 'g[A].append((B, z))', each: 'for c, z in g[v]:' },
  weightFirst: { make: 'defaultdict(list)', add: 'g[A].append([z, B])', each: 'for z, c in g[v]:' },
  dicts: { make: '[{} for _ in range(N)]', add: 'g[A][B] = z', each: 'for c, z in g[v].items():' },
};
const isWeighted = ({ add }) => add.includes('z');

/** The input numbers the vertices from 1. `base` is the number that the program gives the first. */
function reading(store, base, isBothWays, keepsEdges) {
  const adding = (from, to) => store.add.replace('A', from).replace('B', to);
  const body = [
    ...(base ? [] : ['a -= 1', 'b -= 1']),
    adding('a', 'b'),
    ...(isBothWays ? [adding('b', 'a')] : []),
  ];
  const loop = keepsEdges
    ? [
        'edges = [tuple(map(int, input().split())) for _ in range(m)]',
        ...block('for a, b, z in edges:', body),
      ]
    : block('for _ in range(m):', 'a, b, z = map(int, input().split())', body);
  return [`g = ${store.make}`, ...loop];
}

const HEADER = (base) => [
  ...IMPORTS,
  'n, m = map(int, input().split())',
  `N = n + ${base}`,
  `w = [0] * ${base} + list(map(int, input().split()))`,
];
const inputOf = (weights, lines) =>
  [`${weights.length} ${lines.length}`, weights.join(' '), ...lines].join('\n');

/** Ways to keep two values a vertex. */
const PAIRS = {
  rows: { make: ['dp = [[0, 0] for _ in range(N)]'], cell: (v, k) => `dp[${v}][${k}]` },
  columns: { make: ['dp = [[0] * N, [0] * N]'], cell: (v, k) => `dp[${k}][${v}]` },
  dict: { make: ['dp = defaultdict(int)'], cell: (v, k) => `dp[${v}, ${k}]` },
  twins: {
    make: ['white = [0] * N', 'black = [0] * N'],
    cell: (v, k) => `${['white', 'black'][k]}[${v}]`,
  },
};

/** `begin` starts a vertex `v`, `up` takes in its child `c`, and `down` hands on to that child. */
const TREE_PROBLEMS = {
  sizes: () => ({
    make: ['size = [0] * N'],
    begin: ['size[v] = 1'],
    up: ['size[v] += size[c]'],
    print: 'size[root]',
    valuesOf: ({ parents }, v) => ({ 'size[v]': subtreeOf(parents, v).length }),
  }),
  independent: ({ make, cell }) => ({
    make,
    begin: [`${cell('v', 0)} = 0`, `${cell('v', 1)} = w[v]`],
    up: [
      `${cell('v', 0)} += max(${cell('c', 0)}, ${cell('c', 1)})`,
      `${cell('v', 1)} += ${cell('c', 0)}`,
    ],
    print: `max(${cell('root', 0)}, ${cell('root', 1)})`,
    valuesOf: ({ parents, weights }, v) => ({
      [cell('v', 0)]: heaviestSet(parents, weights, v, false),
      [cell('v', 1)]: heaviestSet(parents, weights, v, true),
    }),
  }),
  tuples: () => ({
    make: ['dp = [None] * N'],
    begin: ['dp[v] = (0, w[v])'],
    up: ['dp[v] = (dp[v][0] + max(dp[c]), dp[v][1] + dp[c][0])'],
    print: 'max(dp[root])',
    valuesOf: ({ parents, weights }, v) => ({
      'dp[v]': `(${[false, true].map((isTaken) => heaviestSet(parents, weights, v, isTaken)).join(', ')})`,
    }),
  }),
  rerooting: (_, isInPlace) => ({
    make: ['size = [0] * N', 'below = [0] * N', 'total = [0] * N'],
    table: isInPlace ? 'below' : 'total',
    begin: ['size[v] = 1'],
    up: ['size[v] += size[c]', 'below[v] += below[c] + size[c]'],
    turn: isInPlace ? [] : ['total[root] = below[root]'],
    down: [`T[c] = T[v] + n - 2 * size[c]`.replaceAll('T', isInPlace ? 'below' : 'total')],
    print: isInPlace ? 'below' : 'total',
    valuesOf: ({ parents }, v) => ({
      'below[v]': distanceSum(parents, v, subtreeOf(parents, v)),
      [isInPlace ? 'below[v]' : 'total[v]']: distanceSum(parents, v),
      'size[v]': subtreeOf(parents, v).length,
    }),
  }),
};

const breadthFirst = (each) => [
  'par = [-1] * N',
  'order = [root]',
  ...block(
    'for v in order:',
    block(each, block('if c != par[v]:', 'par[c] = v', 'order.append(c)')),
  ),
];
const downInOrder = ({ turn, down }) =>
  down ? [...turn, ...block('for c in order[1:]:', 'v = par[c]', down)] : [];

/** Ways to go over a tree whose neighbours are in `g`. */
const WALKS = {
  recursive: (each, { begin, up, turn, down }) => [
    ...block('def rise(v, p):', begin, block(each, block('if c != p:', 'rise(c, v)', up))),
    'rise(root, -1)',
    ...(down
      ? [
          ...turn,
          ...block(
            'def fall(v, p):',
            block(each, block('if c == p:', 'continue'), down, 'fall(c, v)'),
          ),
          'fall(root, -1)',
        ]
      : []),
  ],
  stack: (each, problem) => [
    'par = [-1] * N',
    'order = []',
    'stack = [(root, False)]',
    ...block(
      'while stack:',
      'v, isDone = stack.pop()',
      block(
        'if isDone:',
        problem.begin,
        block(each, block('if c != par[v]:', problem.up)),
        'continue',
      ),
      'order.append(v)',
      'stack.append((v, True))',
      block(each, block('if c != par[v]:', 'par[c] = v', 'stack.append((c, False))')),
    ),
    ...downInOrder(problem),
  ],
  pull: (each, problem) => [
    ...breadthFirst(each),
    ...block(
      'for v in reversed(order):',
      problem.begin,
      block(each, block('if c != par[v]:', problem.up)),
    ),
    ...downInOrder(problem),
  ],
  push: (each, problem) => [
    ...breadthFirst(each),
    ...block('for v in order:', problem.begin),
    ...block('for c in order[:0:-1]:', 'v = par[c]', problem.up),
    ...downInOrder(problem),
  ],
};

/** Each parent comes before its children, and vertex 0 is the root. */
const tree = fc
  .array(fc.tuple(fc.nat(), fc.integer({ min: 1, max: 9 })), { minLength: 3, maxLength: 9 })
  .map((pairs) => ({
    parents: pairs.map(([seed], vertex) => (vertex ? seed % vertex : -1)),
    weights: pairs.map(([, weight]) => weight),
  }));
const linksOf = ({ parents }) => parents.slice(1).map((parent, at) => [parent, at + 1]);
const problem = fc
  .tuple(oneOf(TREE_PROBLEMS), oneOf(PAIRS), fc.boolean())
  .map(([make, pairs, isInPlace]) => make(pairs, isInPlace));
const base = fc.constantFrom(0, 1);

/** `numberOf` gives the program's number for a vertex of the tree. */
function treeCase(given, { table, valuesOf }, numberOf, lines, inputLines) {
  return {
    program: lines.join('\n'),
    input: inputLines,
    table,
    shape: 'tree',
    edges: linksOf(given).map((link) => link.map(numberOf)),
    values: new Map(given.parents.map((_, vertex) => [numberOf(vertex), valuesOf(given, vertex)])),
  };
}

/** The vertices are renumbered by a turn, so the root is any of them. */
const onAdjacency = fc
  .record({
    given: tree,
    problem,
    base,
    store: oneOf(ADJACENCY),
    walk: oneOf(WALKS),
    turn: fc.nat(),
    keepsEdges: fc.boolean(),
  })
  .map(({ given, problem, base, store, walk, turn, keepsEdges }) => {
    const count = given.parents.length;
    const isPath = new Set(given.parents).size === count;
    // The values on a path do not tell which of its ends is the root.
    const turned = (vertex) => (vertex + (isPath ? 0 : turn)) % count;
    const weights = given.weights.map((_, at) => given.weights.find((_, v) => turned(v) === at));
    const lines = linksOf(given).map((link, at) => {
      const ends = link.map((vertex) => turned(vertex) + 1);
      return `${(at % 2 ? ends : ends.toReversed()).join(' ')} ${(at * 5) % 7}`;
    });
    const program = [
      ...HEADER(base),
      ...reading(store, base, true, keepsEdges),
      `root = ${turned(0) + base}`,
      ...problem.make,
      ...walk(store.each, problem),
      `print(${problem.print})`,
    ];
    return treeCase(given, problem, (v) => turned(v) + base, program, inputOf(weights, lines));
  });

/** Ways to go over a tree with no lists of neighbours. Each line of the input is a parent and its child. */
const WITHOUT_ADJACENCY = {
  padded: (base) => ({
    read: [`par = [-1] * ${base + 1} + [int(input().split()[0]) - ${1 - base} for _ in range(m)]`],
    upwards: ['for c in range(N - 1, root, -1):', 'v = par[c]'],
    downwards: ['for c in range(root + 1, N):', 'v = par[c]'],
  }),
  asGiven: (base) => ({
    read: ['boss = [int(input().split()[0]) for _ in range(m)]'],
    upwards: ['for c in range(N - 1, root, -1):', `v = boss[c - ${base + 1}] - ${1 - base}`],
    downwards: [`for c, p in enumerate(boss, ${base + 1}):`, `v = p - ${1 - base}`],
  }),
  edgeList: (base) => ({
    read: [`edges = [[int(x) - ${1 - base} for x in input().split()] for _ in range(m)]`],
    upwards: ['for v, c in reversed(edges):'],
    downwards: ['for v, c in edges:'],
  }),
};
const onLists = fc
  .record({ given: tree, problem, base, way: oneOf(WITHOUT_ADJACENCY) })
  .map(({ given, problem, base, way }) => {
    const { read, upwards, downwards } = way(base);
    const program = [
      ...HEADER(base),
      ...read,
      `root = ${base}`,
      ...problem.make,
      ...block('for v in range(root, N):', problem.begin),
      ...block(upwards[0], upwards.slice(1), problem.up),
      ...(problem.down
        ? [...problem.turn, ...block(downwards[0], downwards.slice(1), problem.down)]
        : []),
      `print(${problem.print})`,
    ];
    const lines = linksOf(given).map(([parent, child]) => `${parent + 1} ${child + 1}`);
    return treeCase(given, problem, (v) => v + base, program, inputOf(given.weights, lines));
  });

const onCache = fc
  .record({ given: tree, base, store: oneOf(ADJACENCY) })
  .map(({ given, base, store }) => {
    const program = [
      ...HEADER(base),
      ...reading(store, base, true, false),
      '@cache',
      ...block(
        'def best(v, p, taken):',
        'total = w[v] if taken else 0',
        block(
          store.each,
          block(
            'if c != p:',
            'total += best(c, v, 0) if taken else max(best(c, v, 0), best(c, v, 1))',
          ),
        ),
        'return total',
      ),
      `print(max(best(${base}, -1, 0), best(${base}, -1, 1)))`,
    ];
    const { valuesOf } = TREE_PROBLEMS.independent({ cell: (v, k) => `best(${v}, …, ${k})` });
    const lines = linksOf(given).map(([parent, child]) => `${parent + 1} ${child + 1} 1`);
    return treeCase(given, { valuesOf }, (v) => v + base, program, inputOf(given.weights, lines));
  });

const kahn = (each, ...body) => [
  'waiting = [0] * N',
  ...block('for v in range(N - n, N):', block(each, 'waiting[c] += 1')),
  'queue = deque(v for v in range(N - n, N) if waiting[v] == 0)',
  'order = []',
  ...block(
    'while queue:',
    'v = queue.popleft()',
    'order.append(v)',
    block(each, body, 'waiting[c] -= 1', block('if waiting[c] == 0:', 'queue.append(c)')),
  ),
];

/** Ways to find the longest path. `z` is an edge's length. */
const DAG_WAYS = {
  cached: (each, z) => ({
    name: 'far(v)',
    valueOf: longestFrom,
    lines: [
      '@cache',
      ...block('def far(v):', `return max([${z} + far(c) ${each.slice(0, -1)}], default=0)`),
      'print(max(far(v) for v in range(N - n, N)))',
    ],
  }),
  memo: (each, z) => ({
    name: 'dp[v]',
    valueOf: longestFrom,
    lines: [
      'dp = [-1] * N',
      ...block(
        'def far(v):',
        block('if dp[v] >= 0:', 'return dp[v]'),
        'best = 0',
        block(each, `best = max(best, far(c) + ${z})`),
        'dp[v] = best',
        'return best',
      ),
      'print(max(far(v) for v in range(N - n, N)))',
    ],
  }),
  push: (each, z) => ({
    name: 'far[v]',
    valueOf: longestInto,
    lines: [
      'far = [0] * N',
      ...kahn(each, `far[c] = max(far[c], far[v] + ${z})`),
      'print(max(far))',
    ],
  }),
  pull: (each, z) => ({
    name: 'dp[v]',
    valueOf: longestFrom,
    lines: [
      'dp = [0] * N',
      ...kahn(each),
      ...block(
        'for v in order[::-1]:',
        block(each, block(`if dp[c] + ${z} > dp[v]:`, `dp[v] = dp[c] + ${z}`)),
      ),
      'print(max(dp))',
    ],
  }),
};

/** The first three vertices are a triangle, so that it is no tree. Every vertex is on an edge. */
const onDag = fc
  .record({
    given: tree,
    extra: fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 6 }),
    base,
    store: oneOf(ADJACENCY),
    way: oneOf(DAG_WAYS),
    turn: fc.nat(),
    keepsEdges: fc.boolean(),
  })
  .map(({ given, extra, base, store, way, turn, keepsEdges }) => {
    const count = given.parents.length;
    const turned = (vertex) => (vertex + turn) % count;
    const pairs = [
      [0, 1],
      [0, 2],
      [1, 2],
      ...linksOf(given),
      ...extra.map((pair) => pair.map((seed) => seed % count)),
    ];
    const distinct = new Map(
      pairs.filter(([from, to]) => from < to).map((pair) => [`${pair}`, pair]),
    );
    const edges = [...distinct.values()].map(([from, to]) => [
      turned(from) + base,
      turned(to) + base,
      isWeighted(store) ? given.weights[(from + to) % count] : 1,
    ]);
    const { name, valueOf, lines } = way(store.each, isWeighted(store) ? 'z' : '1');
    const inputLines = edges.map(([from, to, z]) => `${from + 1 - base} ${to + 1 - base} ${z}`);
    return {
      program: [...HEADER(base), ...reading(store, base, false, keepsEdges), ...lines].join('\n'),
      input: inputOf(given.weights, inputLines),
      shape: 'graph',
      edges: edges.map(([from, to]) => [from, to]),
      values: new Map(
        given.parents.map((_, at) => [at + base, { [name]: valueOf(edges, at + base) }]),
      ),
    };
  });

export const generatedGraphProgram = fc.oneof(
  { arbitrary: onAdjacency, weight: 5 },
  { arbitrary: onLists, weight: 3 },
  { arbitrary: onCache, weight: 1 },
  { arbitrary: onDag, weight: 4 },
);
