# The fewest edits from one word to another.
a = input()
b = input()
# dp[i][j]: the fewest edits from {a[:i]} to {b[:j]}
dp = [[0] * (len(b) + 1) for _ in range(len(a) + 1)]
for i in range(len(a) + 1):
    for j in range(len(b) + 1):
        if i == 0:
            dp[i][j] = j  # insert {b[:j]}
            continue
        if j == 0:
            dp[i][j] = i  # delete {a[:i]}
            continue
        cost = int(a[i - 1] != b[j - 1])
        dp[i][j] = min(
            dp[i - 1][j - 1] + cost,  # {a[i - 1]} becomes {b[j - 1]}
            dp[i - 1][j] + 1,  # delete {a[i - 1]}
            dp[i][j - 1] + 1,  # insert {b[j - 1]}
        )
print(dp[-1][-1])
