# Reads a count, then a line a case: the
# cards, or rows and columns. O(N^2) time.
from math import prod
import sys
sys.setrecursionlimit(10**5)
memo = {}

def D(T, K): # @start
  if (T, K) in memo: return memo[T, K] # @memo
  if T == 0: return 0 # @base
  U, F, s = T - K, T - 2 * K, 0
  if K > 0: # @skip1
    s += K / U * (1 + D(T-2, K-1)) # @p1
  if F > 0: # @skip2
    p = F / U / (U - 1) # P2
    s += p * (1 + D(T-2, K)) # @p2
    if K > 0: # @skip3
      s += p * K * (2 + D(T-2, K)) # @p3
    if F > 2: # @skip4
      s += p * (F-2) * (1 + D(T, K+2)) # @p4
  memo[T, K] = s # @store
  return s # @store

for _ in range(int(input())):
  N = prod(map(int, input().split()))
  print(f"{D(N, 0):.10f}") # @answer
