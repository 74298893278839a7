# Edit distance
a = input()
b = input()
dp = [[0] * (len(b) + 1) for _ in range(len(a) + 1)]
for i in range(len(a) + 1):
    for j in range(len(b) + 1):
        if i == 0 or j == 0:
            dp[i][j] = i
            continue
        dp[i][j] = min(
            dp[i - 1][j] + 1,  # delete
            dp[i][j - 1] + 1,  # insert
            dp[i - 1][j - 1] + (a[i - 1] != b[j - 1]),  # change
        )
print(dp[-1][-1])
