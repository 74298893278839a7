# Take from one pile, or equally from both.
def moves(piles):
    a, b = piles
    for take in range(1, a + 1):
        yield (a - take, b)
    for take in range(1, b + 1):
        yield (a, b - take)
    for take in range(1, min(a, b) + 1):
        yield (a - take, b - take)
