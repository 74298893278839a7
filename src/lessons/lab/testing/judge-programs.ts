/** Programs that meet the edges of a judge's Python. Each must print what `python3` prints. */
const SUMS = 'dp = [1] * 4\nfor i in range(1, 4):\n    dp[i] = dp[i - 1] + 1\n';

export const JUDGE_PROGRAMS = {
  'sys.maxsize as infinity': `import sys
cost = [0] + [sys.maxsize] * 3
for i in range(1, 4):
    cost[i] = min(cost[i], cost[i - 1] + 5 * 10**9)
print(cost, sys.maxsize.bit_length())`,
  'arrays of longs': `from array import array
dp = array('l', [1] * 4)
for i in range(1, 4):
    dp[i] = dp[i - 1] * 10**6
print(dp, dp.itemsize, dp.typecode, array('L', [2**63])[0], isinstance(dp[1:], array))`,
  'huge ranges': `import sys
from bisect import bisect_left, bisect_right
from itertools import count, islice
span = range(10**18)
print(len(span), bisect_left(span, 10**30, key=lambda x: x * x), bisect_right(span, 7 * 10**12))
print(list(islice(span, 3)), next(islice(count(5), 2, sys.maxsize)), span[10**17])`,
  'classes that count the calls of their own methods': `calls = []
class Key:
    def __init__(self, n): self.n = n
    def __hash__(self): calls.append('hash'); return self.n
    def __eq__(self, other): calls.append('eq'); return self.n == other.n
    def __bool__(self): calls.append('bool'); return True
    def __repr__(self): calls.append('repr'); return 'key'
    def __index__(self): calls.append('index'); return self.n
    def __add__(self, other): return Key(self.n + 1)
    @property
    def size(self): calls.append('size'); return self.n
class Row(list):
    def __len__(self): calls.append('len'); return 3
    def __iter__(self): calls.append('iter'); return super().__iter__()
    def __getitem__(self, at): calls.append('get'); return super().__getitem__(at)
table = {Key(0): [0, Key(1)]}
row = Row([Key(0), 0, Key(0)])
for i in range(1, 3):
    table[Key(i)] = [table[Key(i - 1)][1].size, table[Key(i - 1)][1] + 1]
    row[i] = row[-1] + row[Key(0)]
    if row[i]:
        row.append(row[1:][0])
        row.pop()
    table.setdefault(Key(i), []).append(max(1, table[Key(i)][0]))
    table.update({Key(9): [sum(1 for _ in row)]})
print(calls)`,
  'cells that compare only with their own kind': `class Mod:
    def __init__(self, value): self.value = value % 7
    def __add__(self, other): return Mod(self.value + getattr(other, 'value', other))
    __radd__ = __add__
    def __eq__(self, other): return self.value == other.value
    def __repr__(self): return str(self.value)
dp = [0, Mod(1)] + [0] * 5
for i in range(2, 7):
    dp[i] = dp[i - 1] + dp[i - 2]
print(dp[6])`,
  'streams by name, by number and by mode': `import io, os, sys
print(sys.stdin.mode, sys.stdout.mode, sys.stdin.fileno(), sys.stdout.name, sys.stdin.isatty(), flush=True)
os.write(1, b'raw\\n')
out = open(1, 'w', closefd=False)
out.write(str(sys.stdin.buffer.readline()))`,
  'fast input by the size of standard input': `import io, os
input = io.BytesIO(os.read(0, max(os.fstat(0).st_size, 99))).readline
print(input())`,
  'output that is written at exit': `import atexit, io, sys
real = sys.stdout
sys.stdout = kept = io.StringIO()
atexit.register(lambda: real.write(kept.getvalue()))
print('late')`,
  'a thread that exits': `import sys, threading
def work():
    print('in')
    sys.exit()
    print('never')
threading.stack_size(2**26)
thread = threading.Thread(target=work)
thread.start()
thread.join()
print('after')`,
  'the keys and methods of a cache': `from functools import cache, lru_cache
@lru_cache(maxsize=2, typed=True)
def typed(n): return type(n).__name__
@cache
def total(a, b=2): return a + b
print([typed(x) for x in (1, 1.0, True, 1)], typed.cache_info(), typed.cache_parameters())
print(total(1), total(1, 2), total(1, b=2), total(1.0), total(1), total.cache_info())
total.cache_clear()
print(total.cache_info(), total.cache_parameters(), total.__wrapped__(3), total.__name__)
try: total([])
except TypeError as error: print('unhashable')`,
  'an exception caught far above where it was raised': `import sys
sys.setrecursionlimit(10**5)
def down(n): return down(n - 1) if n else 1 // n
try: down(20000)
except ZeroDivisionError: print('caught')
sys.setrecursionlimit(500)
def endless(n): return endless(n + 1)
try: endless(0)
except RecursionError: print('endless', sys.getrecursionlimit())`,
  'the order in which a line is worked out': `def say(x): print(x, end=' '); return x
class Box:
    __secret = 1
    def bump(self): self.__secret += 1; return self.__secret
box, total = Box(), 1
def raise_total():
    global total
    total = 50
    return 1
dp = [[0, 0], [0, 0]]
dp[say(0)][say(1)] = say(5)
dp[say(1)][say(0)] += say(6)
box.n = say(7); box.n *= say(2)
total += raise_total()
i = 0
i, dp[i][0] = 1, 9
del dp[say(0)][say(0):say(1)]
print(dp, box.n, box.bump(), total)`,
  'changes in place, by every means': `import bisect, heapq
from collections import Counter, OrderedDict, deque
from heapq import heappush as push
dp = [[3], deque([1], maxlen=2), {2}, Counter('ab'), OrderedDict(a=1), bytearray(b'x')]
add = dp[0].append
for i in range(3):
    add(len(dp[1])); push(dp[0], i); bisect.insort(dp[0], 2); dp[0].sort(reverse=True)
    dp[1].append(i); dp[1].rotate(1); dp[2] ^= {i}; dp[3].update('a'); dp[3] += Counter('c')
    dp[4][i] = heapq.heappop(dp[0]); dp[4].move_to_end('a'); dp[5] += b'y'; dp[0] *= 1
    dp[0][::2] = [x + 1 for x in dp[0][::2]]
print(dp[0], dp[1], sorted(dp[2]), dp[3], list(dp[4].items()), dp[5])`,
  'newer syntax': `${SUMS}match dp:
    case [first, *rest] if (last := dp[-1]) > first: print(f'{dp[1]=} {last:>{dp[2]}}', *rest)
best = lambda *at, by=1: max(dp[i] * by for i in at)
def each(): yield from dp; yield dp[0]
print(best(0, 2, by=2), list(each()), {k: dp[k] for k in (1, 2)}, sorted(range(4), key=lambda i: -dp[i]))`,
};
