# The cheapest way to join a row of piles.
sizes = list(map(int, input().split()))
n = len(sizes)
# dp[i][j]: the least cost of joining piles {i} to {j}
dp = [[0] * n for _ in range(n)]
for length in range(2, n + 1):
    for i in range(n - length + 1):
        j = i + length - 1
        size = sum(sizes[i : j + 1])
        dp[i][j] = size + min(
            dp[i][k] + dp[k + 1][j]  # cut after pile {k}
            for k in range(i, j)
        )
print(dp[0][n - 1])
