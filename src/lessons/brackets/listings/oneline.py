# Reads a count, then one string a case.
# O(N) time, at any depth.
def grundy(text):
  # The value so far at each depth.
  g = [0] * (len(text) + 1) # @start
  depth = 0 # @start
  for bracket in text:
    depth, g[depth] = (
      (depth + 1, 0) if bracket == "(" # @open
      else (depth - 1, # @close
        g[depth - 1] ^ (g[depth] + 1))) # @close
  return g[0]

for _ in range(int(input())):
  text = input().strip()
  print("ATM" if grundy(text) else "Bob") # @answer
