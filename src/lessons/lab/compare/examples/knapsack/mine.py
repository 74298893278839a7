# Knapsack: each item at most once
n, W = map(int, input().split())
items = [tuple(map(int, input().split())) for _ in range(n)]
dp = [0] * (W + 1)
for i in range(n):
    w, v = items[i]
    for j in range(w, W + 1):
        dp[j] = max(dp[j], dp[j - w] + v)
print(dp[W])
