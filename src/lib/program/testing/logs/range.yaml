about: Of a range that is aggregated, the cell that holds the result is the winner.
source: |
  dp[3] = *max_element(dp, dp + 3) + 1;
  cout << dp[3];
containers:
  dp: [2, 9, 4, 0]
sites:
  store:
    role: write
    at: '1: *max_element(dp, dp + 3) + 1'
    name: dp
    depth: 1
    mayComeFromTable: true
    values:
      cells: { role: range, at: '1: dp, dp + 3', name: dp, depth: 1, aggregate: max }
      max: { role: aggregate, at: '1: *max_element(dp, dp + 3)', selects: max }
  print:
    role: print
    values:
      last: { role: read, at: '2: dp[3]', name: dp, depth: 1 }
records: |
  cells dp[0] = 3 | max = 9 | store dp[3] = 10
  last dp[3] = 10 | print
expect: |
  table dp
  dp[3] = *max_element(dp[0:3]) + 1 = *max_element([2, 9, 4]) + 1 = 10  <- dp[0:3]*
  | 2 9 4 10
  path 3 1
