# Reads a count, then one string a case.
# Too slow: every call copies the string.
import sys
sys.setrecursionlimit(10**6)

def solve(s, i): # @call
  s = list(s)  # a copy, as by value # @call
  x = 0 # @start
  while i < len(s) and s[i] == "(": # @open
    inside, i = solve(s, i + 1) # @open
    x ^= inside + 1 # @close
  return x, i + 1

def grundy(s):
  return solve(s, 0)[0]

for _ in range(int(input())):
  s = input().strip()
  print("ATM" if grundy(s) else "Bob") # @answer
