about: A variable that gets the same value as a cell stands for that cell when it is printed.
source: |
  best = dp[1] = dp[0] + 4;
  cout << best;
containers:
  dp: [1, 0]
sites:
  store:
    role: write
    at: '1: dp[0] + 4'
    name: dp
    depth: 1
    statement: keep
    clears: none
    mayComeFromTable: true
  keep:
    role: assign
    at: '1: dp[0] + 4'
    name: best
    variable: best
    values:
      first: { role: read, at: '1: dp[0]', name: dp, depth: 1 }
  print:
    role: print
    values:
      best: { role: variable, at: '2: best', name: best, variable: best }
records: |
  first dp[0] = 1 | store dp[1] = 5 | keep = 5
  best = 5 | print
expect: |
  table dp
  dp[1] = dp[0] + 4 = 1 + 4 = 5  <- dp[0]
  | 1 5
  path 1 0
