# The longest common subsequence.
a = input()
b = input()
# dp[i][j]: how many letters {a[:i]} and {b[:j]} share, in order
dp = [[0] * (len(b) + 1) for _ in range(len(a) + 1)]
for i in range(1, len(a) + 1):
    for j in range(1, len(b) + 1):
        if a[i - 1] == b[j - 1]:
            dp[i][j] = dp[i - 1][j - 1] + 1  # keep both
        else:
            dp[i][j] = max(
                dp[i - 1][j],  # drop {a[i - 1]}
                dp[i][j - 1],  # drop {b[j - 1]}
            )
print(dp[-1][-1])
