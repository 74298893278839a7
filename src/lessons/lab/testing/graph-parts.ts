/** What the generated programs on trees and on graphs share. */
import fc from 'fast-check';

const indented = (lines) => lines.map((line) => `    ${line}`);
export const block = (head, ...body) => [head, ...indented(body.flat())];
export const oneOf = (choices) => fc.constantFrom(...Object.values(choices));
const IMPORTS = ['from collections import defaultdict, deque', 'from functools import cache'];

/** Ways to keep the neighbours. `each` loops over those of `v` as `c`. */
export const ADJACENCY = {
  lists: { make: '[[] for _ in range(N)]', add: 'g[A].append(B)', each: 'for c in g[v]:' },
  defaultdict: { make: 'defaultdict(list)', add: 'g[A].append(B)', each: 'for c in g[v]:' },
  sets: { make: '{v: set() for v in range(N)}', add: 'g[A].add(B)', each: 'for c in g[v]:' },
  sorted: { make: 'defaultdict(set)', add: 'g[A].add(B)', each: 'for c in sorted(g[v]):' },
  pairs: { make: '[[] for _ in range(N)]', add: 'g[A].append((B, z))', each: 'for c, z in g[v]:' },
  weightFirst: { make: 'defaultdict(list)', add: 'g[A].append([z, B])', each: 'for z, c in g[v]:' },
  dicts: { make: '[{} for _ in range(N)]', add: 'g[A][B] = z', each: 'for c, z in g[v].items():' },
};
export const isWeighted = ({ add }) => add.includes('z');

/** The input numbers the vertices from 1. `base` is the number that the program gives the first. */
export function reading(store, base, isBothWays, keepsEdges) {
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

export const HEADER = (base) => [
  ...IMPORTS,
  'n, m = map(int, input().split())',
  `N = n + ${base}`,
  `w = [0] * ${base} + list(map(int, input().split()))`,
];
export const inputOf = (weights, lines) =>
  [`${weights.length} ${lines.length}`, weights.join(' '), ...lines].join('\n');

/** Each parent comes before its children, and vertex 0 is the root. */
export const tree = fc
  .array(fc.tuple(fc.nat(), fc.integer({ min: 1, max: 9 })), { minLength: 3, maxLength: 9 })
  .map((pairs) => ({
    parents: pairs.map(([seed], vertex) => (vertex ? seed % vertex : -1)),
    weights: pairs.map(([, weight]) => weight),
  }));
export const linksOf = ({ parents }) => parents.slice(1).map((parent, at) => [parent, at + 1]);
export const base = fc.constantFrom(0, 1);
