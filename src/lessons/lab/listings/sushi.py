# The expected rolls to eat all the sushi.
from functools import cache

plates = list(map(int, input().split()))
n = len(plates)


@cache
def rolls(threes, twos, ones):
    full = threes + twos + ones
    if full == 0:
        return 0
    total = n
    if ones:
        total += ones * rolls(threes, twos, ones - 1)
    if twos:
        total += twos * rolls(threes, twos - 1, ones + 1)
    if threes:
        total += threes * rolls(threes - 1, twos + 1, ones)
    return total / full


answer = rolls(*map(plates.count, (3, 2, 1)))
print(f"{answer:.6f}")
