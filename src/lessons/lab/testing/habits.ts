/**
 * A program in each of the ways that people write one. `shape` is the picture's rows and columns,
 * and `reads` what the last write of some cells plainly reads.
 */
export const HABITS = {
  'one list': {
    program: `n = int(input())
h = list(map(int, input().split()))
cost = [0] * n
cost[1] = abs(h[1] - h[0])
for i in range(2, n):
    cost[i] = min(cost[i-1] + abs(h[i] - h[i-1]), cost[i-2] + abs(h[i] - h[i-2]))
print(cost[-1])`,
    input: '6\n30 10 60 10 60 50',
    table: 'cost',
    shape: [6],
    reads: { '4': '3; 2' },
  },
  'a list updated in place, downwards': {
    program: `import sys
data = sys.stdin.buffer.read().split()
n, cap = int(data[0]), int(data[1])
dp = [0] * (cap + 1)
for i in range(n):
    w, v = int(data[2 + 2*i]), int(data[3 + 2*i])
    for j in range(cap, w - 1, -1):
        dp[j] = max(dp[j], dp[j - w] + v)
print(dp[cap])`,
    input: '3 8\n3 30\n4 50\n5 60',
    shape: [4, 9],
    reads: { '8': '8; 3' },
  },
  'a list updated in place, upwards': {
    program: `ways = [1] + [0] * 6
for coin in [1, 2, 5]:
    for total in range(coin, 7):
        ways[total] += ways[total - coin]
print(ways)`,
    table: 'ways',
    shape: [4, 7],
    reads: { '6': '6; 1' },
  },
  'two rows swapped': {
    program: `a, b = open(0).read().split()
prev, cur = [0] * (len(b) + 1), [0] * (len(b) + 1)
for x in a:
    for j, y in enumerate(b, 1):
        cur[j] = prev[j-1] + 1 if x == y else max(prev[j], cur[j-1])
    prev, cur = cur, prev
print(prev[-1])`,
    input: 'axyb\nabyxb',
    table: 'cur',
    shape: [5, 6],
    reads: { '5': '4', '4': '4; 3' },
  },
  'two rows that take turns': {
    program: `dp = [[1] * 5, [1] * 5]
for i in range(1, 6):
    for j in range(1, 5):
        dp[i % 2][j] = dp[(i - 1) % 2][j] + dp[i % 2][j - 1]
print(dp[1][4])`,
    shape: [6, 5],
    reads: { '1,4': '0,4; 1,3' },
  },
  'a new row for each pass, copied back': {
    program: `dp = [1, 0, 0, 0]
for step in range(3):
    new = dp[:]
    for j in range(1, 4):
        new[j] += dp[j - 1]
    dp = new
print(*dp)`,
    shape: [4, 4],
    reads: { '3': '3; 2' },
  },
  ...Object.fromEntries(
    ['copy.deepcopy(dp)', 'dp.copy()', 'list(dp)', '[*dp]', 'dp[:]'].flatMap((copied) => [
      [
        `the last pass kept by ${copied}`,
        {
          program: `import copy
dp = [0] * 6
for w, v in [(2, 3), (3, 4), (1, 2)]:
    old_dp = ${copied}
    for j in range(w, 6):
        dp[j] = max(old_dp[j], old_dp[j - w] + v)
print(dp[5])`,
          shape: [4, 6],
          reads: { '5': '5; 4' },
        },
      ],
      [
        `a new row for each pass, after ${copied}`,
        {
          program: `import copy
dp = [0] * 7
dp[3] = 1
for a in [1, 2, 1]:
    old = ${copied}
    dp = [0] * 7
    for j in range(7 - a):
        dp[j + a] += old[j]
print(dp[6])`,
          shape: [4, 7],
          reads: { '6': '6; 5' },
          isPushing: true,
        },
      ],
    ]),
  ),
  ...Object.fromEntries(
    [
      ['first[:]', 'top', 'least'],
      ['first', 'least', 'top'],
    ].map(([start, table, other]) => [
      `two tables from one first row, by ${start}`,
      {
        program: `first = list(map(int, input().split()))
top = first
least = ${start}
for a, b in [(4, 5), (9, 0), (1, 2)]:
    top = [a + max(top[0], top[1]), b + max(top[0], top[1])]
    least = [a + least[0], b + min(least[0], least[1])]
print(max(top), min(least))`,
        input: '1 2',
        table,
        others: [other],
        reads: { '1': '0; 1' },
      },
    ]),
  ),
  'recursion by generators, on a stack of its own': {
    program: `from types import GeneratorType
def unrolled(f, open_calls=[]):
    def start(n):
        step = f(n)
        if open_calls:
            return step
        while True:
            if type(step) is GeneratorType:
                open_calls.append(step)
                step = next(step)
                continue
            open_calls.pop()
            if not open_calls:
                return step
            step = open_calls[-1].send(step)
    return start
memo = [1, 1] + [0] * 5
@unrolled
def fib(n):
    if memo[n]:
        yield memo[n]
    a = yield fib(n - 1)
    b = yield fib(n - 2)
    memo[n] = a + b
    yield memo[n]
print(fib(6))`,
    table: 'memo',
    reads: { '6': '5; 4', '3': '2; 1', '2': '1; 0' },
  },
  'a list of lists, inside a function, through a row alias': {
    program: `def main():
    n, m = map(int, input().split())
    paths = [[1] * m for _ in range(n)]
    for i in range(1, n):
        row, above = paths[i], paths[i - 1]
        for j in range(1, m):
            row[j] = row[j - 1] + above[j]
    print(paths[-1][-1])
    exit()

if __name__ == '__main__':
    main()
    print('never')`,
    input: '3 4',
    table: 'paths',
    shape: [3, 4],
    reads: { '2,3': '2,2; 1,3' },
  },
  'a dict with tuple keys': {
    program: `c = {(0, 0): 1}
for n in range(1, 5):
    for k in range(n + 1):
        c[n, k] = c.get((n - 1, k - 1), 0) + c.get((n - 1, k), 0)
print(c[4, 2])`,
    table: 'c',
    shape: [5, 6],
    reads: { '4,2': '3,1; 3,2' },
  },
  'sparse keys': {
    program: `memo = {}
def f(n):
    if n < 2:
        return 0
    if n not in memo:
        memo[n] = 1 + min(n % 2 + f(n // 2), n % 3 + f(n // 3))
    return memo[n]
print(f(1000))`,
    table: 'memo',
    reads: { '1000': '500; 333' },
  },
  'a memo of -1, with base cases never stored': {
    program: `import sys
sys.setrecursionlimit(10 ** 6)
seen = [-1] * 100
def fib(n):
    if n < 2:
        return n
    if seen[n] != -1:
        return seen[n]
    seen[n] = fib(n - 1) + fib(n - 2)
    return seen[n]
print(fib(6))`,
    table: 'seen',
    shape: [7],
    reads: { '6': '5; 4', '2': '1; 0' },
    events: ['call-opened', 'memo-hit', 'base-returned'],
  },
  lru_cache: {
    program: `from functools import lru_cache
@lru_cache(maxsize=None)
def choose(n, k):
    if k == 0 or k == n:
        return 1
    return choose(n - 1, k - 1) + choose(n - 1, k)
print(choose(5, 2), choose.cache_info().hits)`,
    table: 'choose',
    reads: { '5,2': '4,1; 4,2' },
    events: ['call-opened', 'memo-hit'],
  },
  'push style': {
    program: `dp = [[0] * 5 for _ in range(5)]
dp[0][0] = 1
for i in range(4):
    for j in range(i + 1):
        dp[i + 1][j] += dp[i][j]
        dp[i + 1][j + 1] += dp[i][j]
print(dp[4])`,
    shape: [5, 5],
    reads: { '4,4': '4,4; 3,3' },
    isPushing: true,
  },
  'a push whose source is read only in an if': {
    program: `can = [False] * 12
can[0] = True
for i in range(7):
    if can[i]:
        can[i + 3] = True
        can[i + 5] = True
print(can.count(True))`,
    table: 'can',
    reads: { '9': '6', '11': '6' },
    isPushing: true,
  },
  'a value carried in a variable': {
    program: `dp = [[1] * 3 for _ in range(3)]
for i in range(1, 3):
    for j in range(1, 3):
        up = dp[i - 1][j]
        both = up + dp[i][j - 1]
        dp[i][j] = both
print(dp[2][2])`,
    reads: { '2,2': '1,2; 2,1' },
  },
  'the best so far, kept with an if': {
    program: `dp = [5, 3, 9, 0, 0]
for i in range(3, 5):
    best = 99
    for j in range(i - 3, i):
        d = dp[j] + 1
        if d < best:
            best = d
    dp[i] = best
print(dp[4])`,
    reads: { '3': '0; 1; 2', '4': '1; 2; 3' },
  },
  'a slice, and a list that grows': {
    program: `t = [0, 0, 1]
for _ in range(5):
    t.append(sum(t[-3:]))
print(t[-1])`,
    table: 't',
    shape: [8],
    reads: { '7': '4; 5; 6' },
  },
  'a comprehension under min': {
    program: `inf = float('inf')
dp = [0] + [inf] * 7
for m in range(1, 8):
    dp[m] = min([dp[m - c] + 1 for c in (2, 5) if c <= m], default=inf)
print(-1 if dp[1] is inf else dp[1], dp[7])`,
    shape: [8],
    reads: { '7': '5; 2' },
  },
  'three indices': {
    program: `dp = [[[0] * 3 for _ in range(3)] for _ in range(3)]
dp[0][1][1] = 1
for t in range(1, 3):
    for x in range(3):
        for y in range(3):
            dp[t][x][y] = dp[t-1][(x+1) % 3][y] + dp[t-1][x][(y+1) % 3]
print(dp[2])`,
    shape: [3, 3, 3],
    reads: { '2,0,0': '1,1,0; 1,0,1' },
  },
  'a table far larger than the input needs': {
    program: `dp = [[0] * 1005 for _ in range(1005)]
for i in range(1, 4):
    for j in range(1, 3):
        dp[i][j] = dp[i-1][j] + dp[i][j-1] + 1
print(dp[3][2])`,
    shape: [4, 3],
    reads: { '3,2': '2,2; 3,1' },
  },
  'one table of several': {
    program: `a = [3, 1, 4, 1, 5]
pre = [0] * 6
for i in range(5):
    pre[i + 1] = pre[i] + a[i]
best = [0] * 6
for i in range(2, 6):
    best[i] = max(best[i - 1], best[i - 2] + pre[i] - pre[i - 1])
print(best[5])`,
    table: 'best',
    others: ['pre'],
    reads: { '5': '4; 3; pre 5; pre 4' },
  },
  'tuples and fractions in cells': {
    program: `from fractions import Fraction
dp = [(Fraction(0), '')] * 4
for i in range(1, 4):
    total, path = dp[i - 1]
    dp[i] = (total + Fraction(1, i), path + 'x')
print(dp[3])`,
    reads: { '3': '2' },
  },
  'rows that hold numbers beside lists': {
    program: `below = [[1, 2], [], []]
dp = [[0, weight, []] for weight in (5, 3, 4)]
def visit(v):
    dp[v][2].append(v)
    for u in below[v]:
        visit(u)
        dp[v][0] += max(dp[u][0], dp[u][1])
        dp[v][1] += dp[u][0]
        for one in dp[u][2]:
            dp[v][2].append(one)
visit(0)
print(dp[0])`,
    shape: [3, 3],
    reads: { '0,0': '0,0; 2,0; 2,1' },
  },
  'options gathered in a dict, under a cache with a default argument': {
    program: `from functools import cache
@cache
def fewest(total, last=0):
    if total == 0:
        return 0
    options = {}
    for coin in (1, 3):
        if coin <= total:
            options[coin] = 1 + fewest(total - coin, last=coin)
    return min(options.values())
print(fewest(4))`,
    table: 'fewest',
    reads: { '4,0': '3,1; 1,3' },
  },
  'a memo beside one that only keeps the way back': {
    program: `memo, path_memo = [0, 0] + [9] * 4, [0] * 6
for i in range(2, 6):
    for step in (1, 2):
        if memo[i - step] + 1 < memo[i]:
            memo[i], path_memo[i] = memo[i - step] + 1, 10 * path_memo[i - step] + step
print(path_memo[5])`,
    table: 'memo',
    others: ['path_memo'],
    reads: { '5': '3' },
  },
  'a class for LeetCode': {
    program: `class Solution:
    def rob(self, nums: List[int]) -> int:
        dp = [0] * (len(nums) + 2)
        for i, x in enumerate(nums):
            dp[i + 2] = max(dp[i + 1], dp[i] + x)
        return dp[-1]`,
    call: 'rob([2, 7, 9, 3, 1])',
    output: '12\n',
    reads: { '6': '5; 4' },
  },
};
