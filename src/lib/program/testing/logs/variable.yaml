about: A value keeps its cell while a variable carries it, until the variable is set with no record.
source: |
  int up = dp[i - 1];
  dp[i] = up * 2;
containers:
  dp: [3, 0, 0]
sites:
  keep:
    role: assign
    at: '1: dp[i - 1]'
    name: up
    variable: up
    values:
      above: { role: read, at: '1: dp[i - 1]', name: dp, depth: 1 }
  store:
    role: write
    at: '2: up * 2'
    name: dp
    depth: 1
    mayComeFromTable: true
    values:
      up: { role: variable, at: '2: up', name: up, variable: up }
records: |
  above dp[0] = 3 | keep = 3
  up = 3 | store dp[1] = 6
  up = 7 | store dp[2] = 14
expect: |
  table dp
  dp[1] = up * 2 = 3 * 2 = 6  <- dp[0]
  dp[2] = 7 * 2 = 14
  | 3 6 14
