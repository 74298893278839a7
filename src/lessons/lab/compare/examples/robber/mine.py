# The best sum with no two neighbours
n = int(input())
a = list(map(int, input().split()))
dp = [0] * n
for i in range(n):
    if i < 2:
        dp[i] = a[i]
    else:
        dp[i] = max(dp[i - 1], dp[i - 2] + a[i])
print(max(dp))
