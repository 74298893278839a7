# The most value that fits in a bag.
n, capacity = map(int, input().split())
dp = [[0] * (capacity + 1) for _ in range(n + 1)]
for i in range(1, n + 1):
    weight, value = map(int, input().split())
    for w in range(capacity + 1):
        if w < weight:
            dp[i][w] = dp[i - 1][w]
        else:
            dp[i][w] = max(dp[i - 1][w], dp[i - 1][w - weight] + value)
print(dp[n][capacity])
