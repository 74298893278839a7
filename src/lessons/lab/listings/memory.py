# The expected moves in a game of Memory.
from fractions import Fraction

N = int(input())
# D[T, K]: the moves to come with {T} cards left, {K} known
D = {(0, 0): 0}
for T in range(2, N + 1, 2):
    for K in range(T // 2, -1, -1):
        U, F = T - K, T - 2 * K
        moves = 0
        if K > 0:  # 1st is known
            moves += Fraction(K, U) * (1 + D[T - 2, K - 1])
        if F > 0:
            p = Fraction(F, U * (U - 1))
            # 2nd matches 1st
            moves += p * (1 + D[T - 2, K])
            if K > 0:  # 2nd is known
                moves += p * K * (2 + D[T - 2, K])
            if F > 2:  # both are new
                moves += p * (F - 2) * (1 + D[T, K + 2])
        D[T, K] = moves
print(D[N, 0])
