from functools import cache

n, m = map(int, input().split())
roads = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b, length = map(int, input().split())
    roads[a].append((b, length))


# longest(v): the length of the longest path that starts at {v}
@cache
def longest(v):
    best = 0  # stop here
    for u, length in roads[v]:
        best = max(best, length + longest(u))  # go to {u}
    return best


print(longest(1))
