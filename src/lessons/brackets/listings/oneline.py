# Reads a count, then one string a case.
# O(N) time, at any depth.
def grundy(s):
  g, d = [0] * (len(s) + 1), 0 # @start
  for c in s:
    d, g[d] = (
      (d + 1, 0) if c == "(" else # @open
      (d - 1, g[d - 1] ^ (g[d] + 1))) # @close
  return g[0]

for _ in range(int(input())):
  s = input().strip()
  print("ATM" if grundy(s) else "Bob") # @answer
