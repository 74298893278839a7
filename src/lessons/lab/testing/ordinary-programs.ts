/** Programs that are on no graph. Their inputs are small enough to be parents, edges or neighbours. */
import fc from 'fast-check';

const READING = `from functools import cache
n = int(input())
a = list(map(int, input().split()))
pairs = [list(map(int, input().split())) for _ in range(n)]
square = [list(map(int, input().split())) for _ in range(n)]
`;

export const ORDINARY = {
  'LIS, with predecessors': `dp = [1] * n
prev = [-1] * n
for i in range(n):
    for j in range(i):
        if a[j] < a[i] and dp[j] + 1 > dp[i]:
            dp[i] = dp[j] + 1
            prev[i] = j
j = dp.index(max(dp))
while j >= 0:
    print(a[j])
    j = prev[j]`,
  'LIS, through its predecessors': `dp = [1] * n
prev = [-1] * n
for i in range(n):
    for j in range(i):
        if a[j] < a[i] and (prev[i] < 0 or dp[j] > dp[prev[i]]):
            prev[i] = j
    if prev[i] >= 0:
        dp[i] = dp[prev[i]] + 1
print(max(dp))`,
  'LIS, with lists of predecessors': `dp = [1] * n
before = [[] for _ in range(n)]
for i, x in enumerate(a):
    for j, y in enumerate(a[:i]):
        if y < x and dp[j] + 1 >= dp[i]:
            dp[i] = dp[j] + 1
            before[i].append(j)
print(max(dp), before)`,
  frog: `dp = [0] * n
for i in range(1, n):
    dp[i] = min(dp[j] + abs(a[i] - a[j]) for j in range(max(0, i - 2), i))
print(dp[-1])`,
  'frog, cached': `@cache
def cost(i):
    if i == 0:
        return 0
    step = cost(i - 1) + abs(a[i] - a[i - 1])
    return step if i == 1 else min(step, cost(i - 2) + abs(a[i] - a[i - 2]))
print(cost(n - 1))`,
  'running sums': `dp = [0] * (n + 1)
for i, x in enumerate(a):
    j = i + 1
    dp[j] = dp[i] + x
print(dp[n])`,
  coins: `dp = [1] + [0] * n
for coin in a:
    for total in range(coin, n + 1):
        dp[total] += dp[total - coin]
print(dp[n])`,
  'coins, through a variable': `dp = [0] + [99] * n
for total in range(1, n + 1):
    for coin in a:
        rest = total - coin
        if 0 <= rest < total:
            dp[total] = min(dp[total], dp[rest] + 1)
print(dp[n])`,
  'coins, cached': `@cache
def ways(total):
    return 1 if total == 0 else sum(ways(total - coin) for coin in a if 0 < coin <= total)
print(ways(n))`,
  knapsack: `dp = [0] * (n + 1)
for weight, value in pairs:
    for room in range(n, weight - 1, -1):
        rest = room - weight
        dp[room] = max(dp[room], dp[rest] + value)
print(dp[n])`,
  'knapsack, cached': `@cache
def best(i, room):
    if i == n:
        return 0
    weight, value = pairs[i]
    return max(best(i + 1, room), value + best(i + 1, room - weight) if weight <= room else 0)
print(best(0, 2))`,
  'a chain of pairs': `pairs.sort()
dp = [1] * n
for i, (start, _) in enumerate(pairs):
    for j in range(i):
        if pairs[j][1] < start:
            dp[i] = max(dp[i], dp[j] + 1)
print(max(dp))`,
  'jobs, with the last that fits': `last = [min(x, i) for i, x in enumerate(a)]
dp = [0] * (n + 1)
for i in range(n):
    dp[i + 1] = max(dp[i], dp[last[i]] + pairs[i][1])
print(dp[n])`,
  jumps: `dp = [0] * n
for i in range(n - 2, -1, -1):
    j = min(n - 1, i + 1 + a[i])
    dp[i] = dp[j] + 1
print(dp[0])`,
  'costs in a square': `dp = [0] + [99] * (n - 1)
for i in range(n):
    for j, cost in enumerate(square[i]):
        if j > i:
            dp[j] = min(dp[j], dp[i] + cost)
print(dp[-1])`,
  'days and activities': `dp = [[0, 0] for _ in range(n + 1)]
for day, gains in enumerate(pairs):
    for now in range(2):
        for earlier in range(2):
            if now != earlier:
                dp[day + 1][now] = max(dp[day + 1][now], dp[day][earlier] + gains[now])
print(max(dp[n]))`,
};

const input = fc.integer({ min: 3, max: 5 }).chain((n) => {
  const line = (length) => fc.array(fc.nat(n - 1), { minLength: length, maxLength: length });
  const counting = fc
    .constantFrom(0, 1)
    .map((first) => Array.from({ length: n }, (_, at) => first + at));
  const rows = (length) => Array.from({ length: n }, () => line(length));
  return fc
    .tuple(fc.oneof(line(n), counting), ...rows(2), ...rows(n))
    .map((lines) => [n, ...lines.map((numbers) => numbers.join(' '))].join('\n'));
});

export const ordinaryProgram = fc.record({
  program: fc.constantFrom(...Object.values(ORDINARY).map((body) => READING + body)),
  input,
});
