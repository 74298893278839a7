# Reads a count, then one string a case.
# O(N) time, at any depth.
def merge(piles):
  coins = 0
  for pile in piles: # @xor
    coins ^= pile # @xor
  return coins

def grundy(text):
  # The piles on each open level.
  piles = [[]] # @start
  for bracket in text:
    if bracket == "(": # @peel
      piles.append([])  # peel # @peel
    else:
      coins = merge(piles.pop()) + 1 # @drop
      piles[-1].append(coins) # @drop
  return merge(piles[0])

for _ in range(int(input())):
  text = input().strip()
  print("ATM" if grundy(text) else "Bob") # @answer
