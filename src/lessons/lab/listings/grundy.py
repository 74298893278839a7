# Split a pile into two of unequal size.
def moves(pile):
    for small in range(1, (pile + 1) // 2):
        yield [small, pile - small]
