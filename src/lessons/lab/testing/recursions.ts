/** Recursive programs in the usual styles. */

const FIB_BODY = `    if n < 2:
        return n
    return fib(n - 1) + fib(n - 2)`;

export const PLAIN_FIB = `def fib(n):
${FIB_BODY}
print(fib(int(input())))`;

/** Each has fib(0) and fib(1) as its base cases. */
export const MEMOISED_FIBS = {
  'a cache': `from functools import cache
@cache
${PLAIN_FIB}`,
  'a dict': `memo = {}
def fib(n):
    if n < 2:
        return n
    if n not in memo:
        memo[n] = fib(n - 1) + fib(n - 2)
    return memo[n]
print(fib(int(input())))`,
  'a list': `dp = [-1] * 100
def fib(n):
    if dp[n] != -1:
        return dp[n]
    result = n if n < 2 else fib(n - 1) + fib(n - 2)
    dp[n] = result
    return result
print(fib(int(input())))`,
  'a dict that is handed down': `def fib(n, memo):
    if n in memo:
        return memo[n]
    memo[n] = fib(n - 1, memo) + fib(n - 2, memo)
    return memo[n]
print(fib(int(input()), {0: 0, 1: 1}))`,
  'a decorator of its own': `def memoise(function):
    known = {}
    def wrapper(*arguments):
        if arguments not in known:
            known[arguments] = function(*arguments)
        return known[arguments]
    return wrapper
@memoise
${PLAIN_FIB}`,
  'a method': `class Solution:
    def __init__(self):
        self.memo = {}
    def fib(self, n):
        if n < 2:
            return n
        if n in self.memo:
            return self.memo[n]
        self.memo[n] = self.fib(n - 1) + self.fib(n - 2)
        return self.memo[n]
print(Solution().fib(int(input())))`,
};

/** Each has the start of the reason that the stage must give. */
export const IMPURE = {
  prints: [
    `def fib(n):
    print(n)
${FIB_BODY}
fib(5)`,
    'Line 2 prints',
  ],
  'prints in a helper': [
    `say = print
def note(n):
    say(n)
def fib(n):
    note(n)
${FIB_BODY}
fib(5)`,
    'Line 3 prints',
  ],
  counts: [
    `count = 0
def fib(n):
    global count
    count += 1
${FIB_BODY}
print(fib(5), count)`,
    'Line 4 changes count',
  ],
  'counts in a cell of its own': [
    `count = [0] * 6
def fib(n):
    count[n] += 1
${FIB_BODY}
print(fib(5), count)`,
    'Line 3 changes count',
  ],
  appends: [
    `seen = []
def fib(n):
    seen.append(n)
${FIB_BODY}
print(fib(5), len(seen))`,
    'Line 3 changes seen',
  ],
  'changes its argument': [
    `def subsets(i, chosen):
    if i == 3:
        return sum(chosen)
    chosen.append(i)
    taken = subsets(i + 1, chosen)
    chosen.pop()
    return taken + subsets(i + 1, chosen)
print(subsets(0, []))`,
    'Line 4 changes chosen',
  ],
  'fills a list of its caller': [
    `def f(n, box):
    if n > 0:
        inner = []
        f(n - 1, inner)
        f(n - 1, [])
        n += len(inner)
    box.append(n)
    return n
print(f(3, []))`,
    'Line 7 changes box',
  ],
  'changes a result': [
    `def chain(n):
    if n < 2:
        return [n]
    longer = chain(n - 1)
    longer.append(len(chain(n - 2)))
    return longer
print(chain(5))`,
    'Line 5 changes longer',
  ],
  'reads a global that changes': [
    `def fib(n):
    if n < 2:
        return start
    return fib(n - 1) + fib(n - 2)
for start in (1, 2):
    print(fib(4))`,
    'fib(4) returns 5 once, and 10 another time',
  ],
  'draws a random number': [
    `import random
def walk(n):
    return 0 if n < 1 else walk(n - 1) + walk(n - 2) + random.randint(0, 0)
print(walk(4))`,
    'Line 3 calls randint',
  ],
  'marks what it has visited': [
    `edges = [[1, 2], [2], []]
seen = [False] * 3
def visit(v):
    if seen[v]:
        return
    seen[v] = True
    for u in edges[v]:
        visit(u)
visit(0)
print(seen)`,
    'Line 6 changes seen',
  ],
};

const MATCHING = `s = input()
match, stack = {}, []
for i, bracket in enumerate(s):
    if bracket == '(':
        stack.append(i)
    else:
        match[stack.pop()] = i`;

/** Each prints the Grundy value of the bracket game. */
export const BRACKET_GAMES = {
  'by substring': `def grundy(s):
    value = depth = start = 0
    for i, bracket in enumerate(s):
        depth += 1 if bracket == '(' else -1
        if depth == 0:
            value ^= grundy(s[start + 1:i]) + 1
            start = i + 1
    return value
print(grundy(input()))`,
  'by its ends': `${MATCHING}
def grundy(l, r):
    value = 0
    while l <= r:
        value ^= grundy(l + 1, match[l] - 1) + 1
        l = match[l] + 1
    return value
print(grundy(0, len(s) - 1))`,
  'by a shared position': `s = input()
position = 0
def parse():
    global position
    value = 0
    while position < len(s) and s[position] == '(':
        position += 1
        value ^= parse() + 1
        position += 1
    return value
print(parse())`,
  'by a position that is returned': `s = input()
def parse(i):
    value = 0
    while i < len(s) and s[i] == '(':
        inner, i = parse(i + 1)
        value ^= inner + 1
    return value, i + 1
print(parse(0)[0])`,
  'over a list of children': `children, stack = [[]], [0]
for bracket in input():
    if bracket == '(':
        children[stack[-1]].append(len(children))
        stack.append(len(children))
        children.append([])
    else:
        stack.pop()
def grundy(v):
    value = 0
    for child in children[v]:
        value ^= grundy(child) + 1
    return value
print(grundy(0))`,
  'over objects': `class Pair:
    def __init__(self):
        self.inside = []
    def grundy(self):
        value = 0
        for pair in self.inside:
            value ^= pair.grundy() + 1
        return value
stack = [Pair()]
for bracket in input():
    if bracket == '(':
        stack.append(Pair())
        stack[-2].inside.append(stack[-1])
    else:
        stack.pop()
print(stack[0].grundy())`,
};

/** The rest of the string is a second call, so its calls do not nest as the pairs do. */
export const BRACKETS_HEAD_AND_REST = `${MATCHING}
def grundy(l, r):
    if l >= r:
        return 0
    return (grundy(l + 1, match[l]) + 1) ^ grundy(match[l] + 1, r)
print(grundy(0, len(s)))`;
