n = int(input())
fun = list(map(int, input().split()))
staff = [[] for _ in range(n)]
for _ in range(n - 1):
    boss, person = map(int, input().split())
    staff[boss].append(person)

# dp[v][k]: the most fun in the team of {v},
# who stays at home (0) or comes (1)
dp = [[0, 0] for _ in range(n)]


def visit(v):
    dp[v][1] = fun[v]
    for c in staff[v]:
        visit(c)
        dp[v][0] += max(dp[c][0], dp[c][1])  # let {c} choose
        dp[v][1] += dp[c][0]  # keep {c} at home


visit(0)
print(max(dp[0]))
