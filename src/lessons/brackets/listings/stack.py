# Reads a count, then one string a case.
# O(N) time, at any depth.
def grundy(text):
  # The value so far of each open level.
  stack = [0] # @start
  for bracket in text:
    if bracket == "(":
      stack.append(0) # @open
    else:
      inside = stack.pop() # @close
      stack[-1] ^= inside + 1 # @close
  return stack[0]

for _ in range(int(input())):
  text = input().strip()
  print("ATM" if grundy(text) else "Bob") # @answer
