# The expected rolls to eat all the sushi.
from functools import cache

plates = list(map(int, input().split()))
n = len(plates)


# rolls(threes, twos, ones): the rolls to come, with
# {threes}, {twos} and {ones} as the counts of plates of 3, 2 and 1
@cache
def rolls(threes, twos, ones):
    full = threes + twos + ones
    if full == 0:
        return 0
    total = n
    if ones:  # plate of 1
        total += ones * rolls(threes, twos, ones - 1)
    if twos:  # plate of 2
        total += twos * rolls(threes, twos - 1, ones + 1)
    if threes:  # plate of 3
        total += threes * rolls(threes - 1, twos + 1, ones)
    return total / full


answer = rolls(*map(plates.count, (3, 2, 1)))
print(f"{answer:.6f}")
