# Reads a count, then one string a case.
# O(N) time, at any depth.
def grundy(s):
  stack = [0] # @start
  for c in s:
    if c == "(":
      stack.append(0) # @open
    else:
      inside = stack.pop() # @close
      stack[-1] ^= inside + 1 # @close
  return stack[0]

for _ in range(int(input())):
  s = input().strip()
  print("ATM" if grundy(s) else "Bob") # @answer
