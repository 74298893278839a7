# A brute force: try every set
n = int(input())
a = list(map(int, input().split()))
best = 0
for chosen in range(1 << n):
    if chosen & (chosen >> 1) == 0:
        total = sum(a[i] for i in range(n) if chosen >> i & 1)
        best = max(best, total)
print(best)
