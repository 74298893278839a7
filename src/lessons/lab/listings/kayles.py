# Knock down one pin, or two neighbours.
def moves(pins):
    for take in (1, 2):
        for left in range(pins - take + 1):
            yield [left, pins - take - left]
