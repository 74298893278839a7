about: A list that is updated in place gets a row for each iteration of the outer loop, and one for what follows it.
source: |
  for (int coin : {1, 2})
    for (int t = coin; t <= 2; t++) ways[t] += ways[t - coin];
  ways[0] = ways[2];
containers:
  ways: [1, 0, 0]
sites:
  edge: { role: loop-edge, loop: coin }
  coin: { role: iteration, name: coin, parameters: [coin] }
  store:
    role: write
    at: '2: ways[t - coin]'
    name: ways
    depth: 1
    indices: [t]
    loopDepth: 2
    loops: [coin]
    operator: '+'
    oldValue: old
    mayComeFromTable: true
    values:
      less: { role: read, at: '2: ways[t - coin]', name: ways, loopDepth: 2, isIndexComputed: true }
      old: { role: read, at: '2: ways[t]', name: ways, depth: 1, loopDepth: 2 }
  after:
    role: write
    at: '3: ways[2]'
    name: ways
    depth: 1
    mayComeFromTable: true
    values:
      last: { role: read, at: '3: ways[2]', name: ways, depth: 1 }
records: |
  edge
  coin = 1
  old ways[1] = 0 | less ways[0] = 1 | store ways[1] = 1
  old ways[2] = 0 | less ways[1] = 1 | store ways[2] = 1
  coin = 2
  old ways[2] = 1 | less ways[0] = 1 | store ways[2] = 2
  edge
  last ways[2] = 2 | after ways[0] = 2
expect: |
  table ways
  ways[1] = ways[1] + ways[0] = 0 + 1 = 1  <- ways[1], ways[0]
  ways[2] = ways[2] + ways[1] = 0 + 1 = 1  <- ways[2], ways[1]
  ways[2] = ways[2] + ways[0] = 1 + 1 = 2  <- ways[2], ways[0]
  ways[0] = ways[2] = 2  <- ways[2]
  | 1 0 0
  | 1 1 1
  | 1 1 2
  | 2 1 2
