# Reads a count, then a line a case: the
# cards, or rows and columns. O(N^2) time.
from math import prod

def expected_moves(N):
  D = {} # @start
  D[0] = [0]  # no cards, no moves # @base
  for T in range(2, N + 1, 2):
    D[T] = [0] * (T // 2 + 1)
    for K in range(T // 2, -1, -1): # @open
      U = T - K  # unknown cards # @open
      F = U - K  # new ones # @open
      s = 0
      if K > 0: # @skip1
        s += K / U * (1 + D[T-2][K-1]) # @p1
      if F > 0: # @skip2
        p = F / U / (U - 1) # P2 # @p2
        s += p * (1 + D[T-2][K]) # @p2
        if K > 0: # @skip3
          s += p * K * (2 + D[T-2][K]) # @p3
        if F > 2: # @skip4
          s += p * (F-2) * (1 + D[T][K+2]) # @p4
      D[T][K] = s # @store
  return D[N][0] # @answer

for _ in range(int(input())):
  N = prod(map(int, input().split()))
  answer = expected_moves(N)
  print(f"{answer:.10f}")
