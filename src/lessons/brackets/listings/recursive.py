# Reads a count, then one string a case.
# O(N), but one call deep for each level.
import sys
sys.setrecursionlimit(10**6)

# Reads one level, from the place `at`.
# Returns its value, and the next place.
def solve(text, at): # @call
  value = 0 # @start
  while (at < len(text) # @open
         and text[at] == "("): # @open
    inside, at = solve(text, at + 1) # @open
    value ^= inside + 1 # @close
  return value, at + 1

def grundy(text):
  return solve(text, 0)[0]

for _ in range(int(input())):
  text = input().strip()
  print("ATM" if grundy(text) else "Bob") # @answer
