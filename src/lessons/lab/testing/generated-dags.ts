/** Small programs that find the longest path in a DAG, for `generated-graphs.ts`. */
import fc from 'fast-check';
import { longestFrom, longestInto } from './graph-oracle';
import {
  ADJACENCY,
  base,
  block,
  HEADER,
  inputOf,
  isWeighted,
  linksOf,
  oneOf,
  reading,
  tree,
} from './graph-parts';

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
export const onDag = fc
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
