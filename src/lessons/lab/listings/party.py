n = int(input())
fun = list(map(int, input().split()))
neighbours = [[] for _ in range(n)]
for _ in range(n - 1):
    a, b = map(int, input().split())
    neighbours[a].append(b)
    neighbours[b].append(a)

# dp[v][comes]: the most fun in the team of {v}, where comes is {comes}
dp = [[0, 0] for _ in range(n)]


def visit(v, boss):
    dp[v][1] = fun[v]
    for c in neighbours[v]:
        if c != boss:
            visit(c, v)
            dp[v][0] += max(dp[c][0], dp[c][1])  # stay at home
            dp[v][1] += dp[c][0]  # come


visit(0, -1)
print(max(dp[0]))
