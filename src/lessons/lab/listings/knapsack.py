# The most value that fits in a bag.
n, capacity = map(int, input().split())
# dp[i][w]: the most value in room {w}, up to item {i}
dp = [[0] * (capacity + 1) for _ in range(n + 1)]
for i in range(1, n + 1):
    weight, value = map(int, input().split())
    for w in range(capacity + 1):
        if w < weight:
            dp[i][w] = dp[i - 1][w]  # too heavy
        else:
            dp[i][w] = max(
                dp[i - 1][w],  # leave it
                dp[i - 1][w - weight] + value,  # take it
            )
print(dp[n][capacity])
