/** Usual bugs, each as a change to a correct solution. */
import * as problems from './problems';

function bug(name, problem, ...changes) {
  let mine = problems[problem].mine;
  for (let at = 0; at < changes.length; at += 2) {
    if (!mine.includes(changes[at])) throw new Error(`${name}: nothing to change.`);
    mine = mine.replaceAll(changes[at], changes[at + 1]);
  }
  return { name: `${problem}: ${name}`, ...problems[problem], mine };
}

const rewritten = (name, problem, mine) => ({
  name: `${problem}: ${name}`,
  ...problems[problem],
  mine,
});

export const BUGS = [
  bug('base case, no first jump', 'frog', 'dp[1] = abs(h[1] - h[0])', 'pass'),
  bug('base case, 0 for unreached', 'fewestCoins', '[10**9] *', '[0] *'),
  bug('base case, no empty way', 'dice', 'dp[0] = 1', 'dp[0] = 0'),
  bug('base case, no top row', 'editDistance', 'dp[0][j] = j', 'pass'),
  bug('base case, a wall at the start', 'paths', '"#": continue', '"#" and i + j: continue'),
  bug('loop order, upwards', 'knapsack', 'range(W, w - 1, -1)', 'range(w, W + 1)'),
  bug(
    'loop order, sums outside',
    'coinWays',
    'for c in coins:\n    for s in range(1, x + 1):',
    'for s in range(1, x + 1):\n    for c in coins:',
  ),
  bug('loop order, left ends rising', 'piles', 'range(n - 1, -1, -1)', 'range(n)'),
  bug('off by one, an exact fit', 'gridKnapsack', 'j >= w', 'j > w'),
  bug(
    'base case, no row carried down',
    'gridKnapsack',
    'dp[i][j] = dp[i - 1][j];',
    'if (j >= w) dp[i][j] = dp[i - 1][j];',
  ),
  bug('off by one, five faces', 'dice', 'i - 6', 'i - 5'),
  bug('off by one, equal values', 'rising', 'a[j] < a[i]', 'a[j] <= a[i]'),
  bug('off by one, the last stone', 'frog', 'range(2, n)', 'range(2, n - 1)'),
  bug('off by one, the last pile', 'piles', 'a[l:r + 1]', 'a[l:r]'),
  bug('overflow, int cells', 'gridKnapsack', 'long long', 'int'),
  bug('overflow, int cells', 'robber', 'long long', 'int'),
  bug('missing modulus', 'dice', ' % 1000000007', ''),
  bug('missing modulus', 'coinWays', ' % 1000000007', ''),
  bug('greedy, the last cell', 'rising', 'max(dp[i], dp[j] + 1)', 'dp[j] + 1'),
  bug('greedy, every child comes', 'party', 'max(dp[v][0], dp[v][1])', 'dp[v][1]'),
  rewritten(
    'greedy, largest first',
    'fewestCoins',
    `n, x = map(int, input().split())
count = 0
for c in sorted(map(int, input().split()), reverse=True):
    count += x // c
    x %= c
print(-1 if x else count)`,
  ),
  bug('state left from the last case', 'robber', 'for (int i = 0; i <= n + 1; i++) dp[i] = 0;', ''),
  bug('the wrong cell printed', 'rising', 'print(max(dp))', 'print(dp[-1])'),
];
