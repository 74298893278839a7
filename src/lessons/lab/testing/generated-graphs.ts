/**
 * Small programs on trees and graphs that mix the usual habits. Each comes with its shape, its edges,
 * and for each vertex the values that brute force gives it, by their names.
 */
import fc from 'fast-check';
import { onDag } from './generated-dags';
import { distanceSum, heaviestSet, subtreeOf } from './graph-oracle';
import {
  ADJACENCY,
  base,
  block,
  HEADER,
  inputOf,
  linksOf,
  oneOf,
  reading,
  tree,
} from './graph-parts';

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

const problem = fc
  .tuple(oneOf(TREE_PROBLEMS), oneOf(PAIRS), fc.boolean())
  .map(([make, pairs, isInPlace]) => make(pairs, isInPlace));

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

export const generatedGraphProgram = fc.oneof(
  { arbitrary: onAdjacency, weight: 5 },
  { arbitrary: onLists, weight: 3 },
  { arbitrary: onCache, weight: 1 },
  { arbitrary: onDag, weight: 4 },
);
