/**
 * Usual problems. `mine` is a correct solution for bugs to be put into. `right` has the same table,
 * and is written apart from it. Each of `others` is correct too, with no table or another one.
 */
const cpp = (body, globals = '') =>
  `#include <bits/stdc++.h>\nusing namespace std;\n${globals}\nint main() {\n${body}\n}`;

export const knapsack = {
  inputs: 'n W\nn lines: w v\n1 <= n <= 100\n1 <= W <= 10^4\n1 <= w <= W\n1 <= v <= 10^9',
  mine: `n, W = map(int, input().split())
dp = [0] * (W + 1)
for i in range(n):
    w, v = map(int, input().split())
    for j in range(W, w - 1, -1):
        dp[j] = max(dp[j], dp[j - w] + v)
print(dp[W])`,
  right: `import sys
n, room, *rest = map(int, sys.stdin.read().split())
best = [0] * (room + 1)
for weight, value in zip(rest[::2], rest[1::2]):
    for left in reversed(range(weight, room + 1)):
        if best[left - weight] + value > best[left]:
            best[left] = best[left - weight] + value
print(best[-1])`,
  others: {
    brute: `n, W = map(int, input().split())
items = [tuple(map(int, input().split())) for _ in range(n)]
def go(i, left):
    if i == n: return 0
    w, v = items[i]
    return max(go(i + 1, left), v + go(i + 1, left - w) if w <= left else 0)
print(go(0, W))`,
    exactWeight: `n, W = map(int, input().split())
dp = [0] + [float("-inf")] * W
for i in range(n):
    w, v = map(int, input().split())
    for j in range(W, w - 1, -1):
        dp[j] = max(dp[j], dp[j - w] + v)
print(max(dp))`,
  },
};

export const gridKnapsack = {
  inputs: knapsack.inputs,
  mine: cpp(`int n, W; cin >> n >> W;
vector<vector<long long>> dp(n + 1, vector<long long>(W + 1));
for (int i = 1; i <= n; i++) {
  int w, v; cin >> w >> v;
  for (int j = 0; j <= W; j++) {
    dp[i][j] = dp[i - 1][j];
    if (j >= w) dp[i][j] = max(dp[i][j], dp[i - 1][j - w] + v);
  }
}
cout << dp[n][W] << endl;`),
  right: `n, W = map(int, input().split())
items = [tuple(map(int, input().split())) for _ in range(n)]
f = [[0] * (W + 1) for _ in range(n + 1)]
for i, (w, v) in enumerate(items):
    for j in range(W + 1):
        f[i + 1][j] = f[i][j] if j < w else max(f[i][j], f[i][j - w] + v)
print(f[n][W])`,
  others: {
    get itemsReversed() {
      return gridKnapsack.right.replace('enumerate(items)', 'enumerate(items[::-1])');
    },
    get itemsSorted() {
      return gridKnapsack.right.replace('enumerate(items)', 'enumerate(sorted(items))');
    },
    transposed: `n, W = map(int, input().split())
items = [tuple(map(int, input().split())) for _ in range(n)]
f = [[0] * (n + 1) for _ in range(W + 1)]
for i, (w, v) in enumerate(items):
    for j in range(W + 1):
        f[j][i + 1] = f[j][i] if j < w else max(f[j][i], f[j - w][i] + v)
print(f[W][n])`,
  },
};

export const frog = {
  inputs: 'n\nh[n]\n2 <= n <= 100000\n1 <= h <= 10000',
  mine: `n = int(input())
h = list(map(int, input().split()))
dp = [0] * n
dp[1] = abs(h[1] - h[0])
for i in range(2, n):
    dp[i] = min(dp[i - 1] + abs(h[i] - h[i - 1]), dp[i - 2] + abs(h[i] - h[i - 2]))
print(dp[n - 1])`,
  right: `n = int(input())
h = [int(x) for x in input().split()]
cost = [10**18] * n
cost[0] = 0
for i in range(n):
    for j in (i + 1, i + 2):
        if j < n:
            cost[j] = min(cost[j], cost[i] + abs(h[i] - h[j]))
print(cost[-1])`,
  others: {
    fromTheEnd: `n = int(input())
h = list(map(int, input().split()))
dp = [0] * n
for i in range(n - 2, -1, -1):
    dp[i] = min(dp[j] + abs(h[i] - h[j]) for j in (i + 1, i + 2) if j < n)
print(dp[0])`,
  },
};

export const fewestCoins = {
  inputs: 'n x\nc[n]\n1 ≤ n ≤ 100\n1 ≤ x ≤ 10^4\n1 ≤ c_i ≤ 10^4',
  mine: `n, x = map(int, input().split())
coins = list(map(int, input().split()))
dp = [10**9] * (x + 1)
dp[0] = 0
for s in range(1, x + 1):
    for c in coins:
        if c <= s:
            dp[s] = min(dp[s], dp[s - c] + 1)
print(dp[x] if dp[x] < 10**9 else -1)`,
  right: `from math import inf
n, x = map(int, input().split())
coins = list(map(int, input().split()))
few = [0] + [inf] * x
for s in range(1, x + 1):
    few[s] = min([few[s - c] + 1 for c in coins if c <= s], default=inf)
print(-1 if few[x] == inf else few[x])`,
  others: {},
};

export const coinWays = {
  inputs: 'n x\nc[n]\n1 ≤ n ≤ 100\n1 ≤ x ≤ 10^4\n1 ≤ c_i ≤ 10^4\nAll c_i are distinct.',
  mine: `n, x = map(int, input().split())
coins = list(map(int, input().split()))
dp = [1] + [0] * x
for c in coins:
    for s in range(1, x + 1):
        if c <= s:
            dp[s] = (dp[s] + dp[s - c]) % 1000000007
print(dp[x])`,
  right: cpp(`int n, x; cin >> n >> x;
vector<int> ways(x + 1); ways[0] = 1;
while (n--) {
  int c; cin >> c;
  for (int s = c; s <= x; s++) ways[s] = (ways[s] + ways[s - c]) % 1000000007;
}
cout << ways[x];`),
  others: {},
};

export const dice = {
  inputs: 'n\n1 <= n <= 10^5',
  mine: `n = int(input())
dp = [0] * (n + 1)
dp[0] = 1
for i in range(1, n + 1):
    dp[i] = sum(dp[max(0, i - 6):i]) % 1000000007
print(dp[n])`,
  right: `n = int(input())
ways = [1]
for i in range(1, n + 1):
    total = 0
    for face in range(1, 7):
        if face <= i:
            total += ways[i - face]
    ways.append(total % (10**9 + 7))
print(ways[n])`,
  others: {},
};

export const editDistance = {
  inputs: 'string(n, a-z)\nstring(m, a-z)\n1 <= n, m <= 500',
  mine: `a, b = input(), input()
dp = [[0] * (len(b) + 1) for _ in range(len(a) + 1)]
for i in range(len(a) + 1): dp[i][0] = i
for j in range(len(b) + 1): dp[0][j] = j
for i in range(1, len(a) + 1):
    for j in range(1, len(b) + 1):
        dp[i][j] = min(dp[i - 1][j] + 1, dp[i][j - 1] + 1, dp[i - 1][j - 1] + (a[i - 1] != b[j - 1]))
print(dp[-1][-1])`,
  right: `import sys
from functools import cache
sys.setrecursionlimit(5000)
s, t = input(), input()
@cache
def edits(i, j):
    if i == 0 or j == 0:
        return i + j
    same = s[i - 1] == t[j - 1]
    return min(edits(i - 1, j) + 1, edits(i, j - 1) + 1, edits(i - 1, j - 1) + (0 if same else 1))
print(edits(len(s), len(t)))`,
  others: {
    bySuffixes: `a, b = input(), input()
n, m = len(a), len(b)
dp = [[n - i + m - j for j in range(m + 1)] for i in range(n + 1)]
for i in range(n - 1, -1, -1):
    for j in range(m - 1, -1, -1):
        dp[i][j] = min(dp[i + 1][j] + 1, dp[i][j + 1] + 1, dp[i + 1][j + 1] + (a[i] != b[j]))
print(dp[0][0])`,
  },
};

export const rising = {
  inputs: 'n\na[n]\n1 <= n <= 500\n1 <= a_i <= 10^9',
  mine: `n = int(input())
a = list(map(int, input().split()))
dp = [1] * n
for i in range(n):
    for j in range(i):
        if a[j] < a[i]:
            dp[i] = max(dp[i], dp[j] + 1)
print(max(dp))`,
  right: `n = int(input())
a = list(map(int, input().split()))
longest = []
for i in range(n):
    longest.append(1 + max((longest[j] for j in range(i) if a[j] < a[i]), default=0))
print(max(longest))`,
  others: {
    startingAt: `n = int(input())
a = list(map(int, input().split()))
dp = [1] * n
for i in range(n - 1, -1, -1):
    for j in range(i + 1, n):
        if a[j] > a[i]:
            dp[i] = max(dp[i], dp[j] + 1)
print(max(dp))`,
    withoutItself: `n = int(input())
a = list(map(int, input().split()))
before = [0] * n
for i in range(n):
    for j in range(i):
        if a[j] < a[i]:
            before[i] = max(before[i], before[j] + 1)
print(max(before) + 1)`,
    bestSoFar: `n = int(input())
a = list(map(int, input().split()))
ending, dp = [1] * n, [1] * n
for i in range(1, n):
    for j in range(i):
        if a[j] < a[i]:
            ending[i] = max(ending[i], ending[j] + 1)
    dp[i] = max(dp[i - 1], ending[i])
print(dp[-1])`,
    tails: `from bisect import bisect_left
input()
dp = []
for x in map(int, input().split()):
    at = bisect_left(dp, x)
    dp[at:at + 1] = [x]
print(len(dp))`,
  },
};

export const paths = {
  inputs: 'h w\nh lines: string(w, .#)\n1 <= h, w <= 300',
  mine: `h, w = map(int, input().split())
g = [input() for _ in range(h)]
dp = [[0] * w for _ in range(h)]
for i in range(h):
    for j in range(w):
        if g[i][j] == "#": continue
        if i == 0 and j == 0: dp[i][j] = 1
        else: dp[i][j] = ((dp[i - 1][j] if i else 0) + (dp[i][j - 1] if j else 0)) % 1000000007
print(dp[h - 1][w - 1])`,
  right: cpp(
    `int h, w; cin >> h >> w;
for (int i = 0; i < h; i++) {
  string row; cin >> row;
  for (int j = 0; j < w; j++) {
    long long sum = i + j == 0;
    if (i) sum += ways[i - 1][j];
    if (j) sum += ways[i][j - 1];
    ways[i][j] = row[j] == '#' ? 0 : sum % 1000000007;
  }
}
cout << ways[h - 1][w - 1];`,
    'long long ways[300][300];',
  ),
  others: {
    waysToArrive: `h, w = map(int, input().split())
g = [input() for _ in range(h)]
dp = [[0] * w for _ in range(h)]
for i in range(h):
    for j in range(w):
        above = dp[i - 1][j] if i and g[i - 1][j] == "." else 0
        left = dp[i][j - 1] if j and g[i][j - 1] == "." else 0
        dp[i][j] = (above + left + (i + j == 0)) % 1000000007
print(dp[-1][-1] if g[-1][-1] == "." else 0)`,
  },
};

export const piles = {
  inputs: 'n\na[n]\n2 <= n <= 100\n1 <= a <= 10^9',
  mine: `n = int(input())
a = list(map(int, input().split()))
dp = [[0] * n for _ in range(n)]
for l in range(n - 1, -1, -1):
    for r in range(l + 1, n):
        dp[l][r] = min(dp[l][k] + dp[k + 1][r] for k in range(l, r)) + sum(a[l:r + 1])
print(dp[0][n - 1])`,
  right: `n = int(input())
a = list(map(int, input().split()))
cost = [[0] * n for _ in range(n)]
for size in range(2, n + 1):
    for l in range(n - size + 1):
        r = l + size - 1
        best = float("inf")
        for k in range(l, r):
            best = min(best, cost[l][k] + cost[k + 1][r])
        cost[l][r] = best + sum(a[l:l + size])
print(cost[0][-1])`,
  others: {},
};

export const robber = {
  inputs: 't cases:\n  n\n  a[n]\n1 <= t <= 100\n1 <= n <= 1000\n1 <= a <= 10^9',
  mine: cpp(
    `int t; cin >> t;
while (t--) {
  int n; cin >> n;
  for (int i = 0; i <= n + 1; i++) dp[i] = 0;
  for (int i = 2; i <= n + 1; i++) {
    int a; cin >> a;
    dp[i] = max(dp[i], max(dp[i - 1], dp[i - 2] + a));
  }
  cout << dp[n + 1] << "\\n";
}`,
    'long long dp[1005];',
  ),
  right: `for _ in range(int(input())):
    n = int(input())
    best = [0] * (n + 2)
    for i, a in enumerate(map(int, input().split()), 2):
        best[i] = max(best[i - 1], best[i - 2] + a)
    print(best[n + 1])`,
  others: {},
};

export const party = {
  inputs: 'n\na[n]\ntree(n)\n1 <= n <= 10^4\n1 <= a <= 100',
  mine: `import sys
sys.setrecursionlimit(10**5)
n = int(input())
a = [0] + list(map(int, input().split()))
near = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    u, v = map(int, input().split())
    near[u].append(v)
    near[v].append(u)
dp = [[0, 0] for _ in range(n + 1)]
def visit(u, up):
    dp[u][1] = a[u]
    for v in near[u]:
        if v != up:
            visit(v, u)
            dp[u][0] += max(dp[v][0], dp[v][1])
            dp[u][1] += dp[v][0]
visit(1, 0)
print(max(dp[1][0], dp[1][1]))`,
  right: `n = int(input())
fun = [0] + list(map(int, input().split()))
near = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    u, v = map(int, input().split())
    near[u].append(v)
    near[v].append(u)
order, boss = [1], [0] * (n + 1)
for u in order:
    for v in near[u]:
        if v != boss[u]:
            boss[v] = u
            order.append(v)
best = [[0, fun[u]] for u in range(n + 1)]
for v in reversed(order[1:]):
    best[boss[v]][0] += max(best[v])
    best[boss[v]][1] += best[v][0]
print(max(best[1]))`,
  others: {},
};
