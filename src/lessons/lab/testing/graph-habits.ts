/**
 * Programs on trees and graphs in ways that `generated-graphs.ts` does not mix. `values` are those of
 * each vertex at the end, in the legend's order, and an index that is on no edge stands among them.
 */
const READ_TREE = `n = int(input())
g = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    a, b = map(int, input().split())
    g[a].append(b)
    g[b].append(a)
`;
const TREE = '5\n1 2\n1 3\n3 4\n3 5';
const TREE_EDGES = '1>2 1>3 3>4 3>5';
const SIZES = { 1: '5', 2: '1', 3: '3', 4: '1', 5: '1' };

export const GRAPH_HABITS = {
  'a size that is returned': {
    program: `${READ_TREE}size = [0] * (n + 1)
def dfs(v, p):
    size[v] = 1 + sum(dfs(c, v) for c in g[v] if c != p)
    return size[v]
print(dfs(1, 0))`,
    input: TREE,
    edges: TREE_EDGES,
    legend: ['size[v]'],
    values: SIZES,
  },
  'a list of visits, and a root that is not the first vertex': {
    program: `${READ_TREE}seen = [False] * (n + 1)
depth = [0] * (n + 1)
def dfs(v):
    seen[v] = True
    for c in g[v]:
        if not seen[c]:
            depth[c] = depth[v] + 1
            dfs(c)
dfs(3)
print(depth)`,
    input: TREE,
    edges: '1>2 3>1 3>4 3>5',
    values: { 1: '1', 2: '2', 3: '0', 4: '1', 5: '1' },
  },
  'a search that uses up its edges': {
    program: `${READ_TREE}size = [1] * (n + 1)
stack = [1]
while stack:
    v = stack[-1]
    if g[v]:
        c = g[v].pop()
        g[c].remove(v)
        stack.append(c)
    else:
        stack.pop()
        if stack:
            size[stack[-1]] += size[v]
print(size[1])`,
    input: TREE,
    edges: TREE_EDGES,
    values: SIZES,
  },
  'a root that adds itself to a spare cell': {
    program: `${READ_TREE}parent = [0] * (n + 1)
order = [1]
for v in order:
    for c in g[v]:
        if c != parent[v]:
            parent[c] = v
            order.append(c)
size = [1] * (n + 1)
for v in reversed(order):
    size[parent[v]] += size[v]
print(size[1])`,
    input: TREE,
    edges: TREE_EDGES,
    values: { ...SIZES, 0: '6' },
  },
  'children and grandchildren': {
    program: `from functools import cache
children = {'ann': ['bob', 'cat'], 'bob': ['dan'], 'cat': [], 'dan': []}
@cache
def most(v):
    return max(sum(most(c) for c in children[v]), 1 + sum(most(d) for c in children[v] for d in children[c]))
print(most('ann'))`,
    edges: "'ann'>'bob' 'ann'>'cat' 'bob'>'dan'",
    values: { "'ann'": '2', "'bob'": '1', "'cat'": '1', "'dan'": '1' },
  },
  'rerooting with the two best ways down': {
    program: `${READ_TREE}down = [0] * (n + 1)
up = [0] * (n + 1)
def rise(v, p):
    for c in g[v]:
        if c != p:
            rise(c, v)
            down[v] = max(down[v], down[c] + 1)
def fall(v, p):
    for c in g[v]:
        if c != p:
            up[c] = 1 + max([up[v]] + [down[s] + 1 for s in g[v] if s != p and s != c])
            fall(c, v)
rise(1, 0)
fall(1, 0)
print([max(down[v], up[v]) for v in range(1, n + 1)])`,
    input: TREE,
    edges: TREE_EDGES,
    legend: ['up[v]', 'down[v]'],
    values: { 1: '0 2', 2: '3 0', 3: '2 1', 4: '3 0', 5: '3 0' },
  },
  'sizes that index a list of factorials': {
    program: `${READ_TREE}fact = [1] * (n + 1)
for k in range(1, n + 1):
    fact[k] = fact[k - 1] * k
size = [1] * (n + 1)
dp = [1] * (n + 1)
def dfs(v, p):
    for c in g[v]:
        if c != p:
            dfs(c, v)
            size[v] += size[c]
            dp[v] *= dp[c] * fact[size[c]]
dfs(1, 0)
print(dp[1])`,
    input: TREE,
    edges: TREE_EDGES,
    legend: ['dp[v]', 'size[v]'],
    values: { 1: '6 5', 2: '1 1', 3: '1 3', 4: '1 1', 5: '1 1' },
  },
  'the second of two test cases': {
    program: `for _ in range(int(input())):
    n = int(input())
    g = [[] for _ in range(n + 1)]
    for _ in range(n - 1):
        a, b = map(int, input().split())
        g[a].append(b)
    size = [1] * (n + 1)
    for v in range(n, 0, -1):
        for c in g[v]:
            size[v] += size[c]
    print(size[1])`,
    input: `2\n5\n1 2\n1 3\n1 4\n3 5\n${TREE}`,
    table: 'size (2)',
    edges: TREE_EDGES,
    values: SIZES,
  },
  'distances in a graph with a cycle': {
    program: `from collections import deque
g = {0: [1, 2], 1: [0, 2], 2: [0, 1, 3], 3: [2]}
dist = {0: 0}
queue = deque([0])
while queue:
    v = queue.popleft()
    for u in g[v]:
        if u not in dist:
            dist[u] = dist[v] + 1
            queue.append(u)
print(dist[3])`,
    shape: 'graph',
    edges: '0>1 0>2 1>2 2>3',
    values: { 0: '0', 1: '1', 2: '1', 3: '2' },
  },
  'rounds over a list of edges': {
    program: `edges = [(2, 3, 1), (1, 2, -2), (0, 1, 4), (0, 2, 3)]
dist = [0, 99, 99, 99]
for _ in range(3):
    for a, b, length in edges:
        dist[b] = min(dist[b], dist[a] + length)
print(dist[3])`,
    shape: 'graph',
    edges: '0>1 0>2 1>2 2>3',
    values: { 0: '0', 1: '4', 2: '2', 3: '3' },
  },
  'LeetCode’s nodes in a cache, with a flag': {
    program: `class Solution:
    def rob(self, root: Optional[TreeNode]) -> int:
        @cache
        def best(node, free):
            if not node:
                return 0
            skip = best(node.left, True) + best(node.right, True)
            if not free:
                return skip
            return max(skip, node.val + best(node.left, False) + best(node.right, False))
        return best(root, True)`,
    call: 'root = [5,2,4,null,3,null,1]',
    edges: 'node(2)>node(3) node(4)>node(1) node(5)>node(2) node(5)>node(4)',
    legend: ['best(v, False)', 'best(v, True)'],
    values: {
      'node(5)': '9',
      'node(2)': '3 3',
      'node(4)': '1 4',
      'node(3)': '0 3',
      'node(1)': '0 1',
    },
  },
  'LeetCode’s nodes as keys, with values that repeat': {
    program: `class Solution:
    def rob(self, root: Optional[TreeNode]) -> int:
        take, skip = defaultdict(int), defaultdict(int)
        def dfs(node):
            if node:
                dfs(node.left)
                dfs(node.right)
                take[node] = node.val + skip[node.left] + skip[node.right]
                skip[node] = max(take[node.left], skip[node.left]) + max(take[node.right], skip[node.right])
        dfs(root)
        return max(take[root], skip[root])`,
    call: 'root = [3,3,1]',
    edges: 'node(3)>node(1) node(3)>node(3)#2',
    legend: ['skip[v]', 'take[v]'],
    values: { 'node(3)': '4 3', 'node(3)#2': '0 3', 'node(1)': '0 1' },
  },
  'pairs that are returned up LeetCode’s tree, as a table': {
    program: `class Solution:
    def rob(self, root: Optional[TreeNode]) -> int:
        def dfs(node):
            if not node:
                return (0, 0)
            left, right = dfs(node.left), dfs(node.right)
            return (max(left) + max(right), node.val + left[0] + right[0])
        return max(dfs(root))`,
    call: 'root = [3,3,1]',
    view: 'table',
    shape: 'calls',
    edges: 'node(3)>node(1) node(3)>node(3)#2',
    values: { 'node(3)': '(4, 3)', 'node(3)#2': '(0, 3)', 'node(1)': '(0, 1)' },
  },
  'rows that are unpacked, after a search for depths': {
    program: `near = [[1, 2], [0, 3], [0], [1]]
above, depth, order = [-1] * 4, [0] * 4, [0]
for v in order:
    for c in near[v]:
        if c != above[v]:
            above[c] = v
            depth[c] = depth[v] + 1
            order.append(c)
dp = [[1, 1] for _ in range(4)]
for c in order[:0:-1]:
    free, taken = dp[c]
    dp[above[c]][0] *= free + taken
    dp[above[c]][1] *= free
print(sum(dp[0]))`,
    edges: '0>1 0>2 1>3',
    values: { 0: '6 2 0', 1: '2 1 1', 2: '1 1 1', 3: '1 1 2' },
  },
  'the program’s own nodes': {
    program: `class Node:
    def __init__(self, *children):
        self.children = list(children)
height = {}
def measure(node):
    height[node] = 1 + max((measure(child) for child in node.children), default=0)
    return height[node]
print(measure(Node(Node(Node()), Node())))`,
    edges: 'Node#2>Node#1 Node#4>Node#2 Node#4>Node#3',
    values: { 'Node#1': '1', 'Node#2': '2', 'Node#3': '1', 'Node#4': '3' },
  },
};
