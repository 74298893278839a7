about: Containers that are indexed inside another are its rows, and a comment is no part of the working.
source: |
  dp[1][j] = dp[0][j] // from above
    + 0.5;
comments: ['1: // from above']
containers:
  dp: [top, bottom]
  top: [1, 2]
  bottom: [0, 0]
sites:
  store:
    role: write
    at: "1: dp[0][j] // from above\n  + 0.5"
    name: dp
    depth: 2
    rowSite: storeRow
    mayComeFromTable: true
    values:
      aboveRow: { role: row, at: '1: dp[0]', name: dp, depth: 1 }
      above: { role: read, at: '1: dp[0][j]', name: dp, depth: 2, rowSite: aboveRow }
      storeRow: { role: row, at: '1: dp[1]', name: dp, depth: 1 }
records: |
  aboveRow dp[0] = top | above top[0] = 1 | storeRow dp[1] = bottom | store bottom[0] = 1.5
  above top[1] = 2 | store bottom[1] = 2.5
expect: |
  table dp
  dp[1][0] = dp[0][0] + 0.5 = 1 + 0.5 = 1.5  <- dp[0][0]
  dp[1][1] = dp[0][1] + 0.5 = 2 + 0.5 = 2.5  <- dp[0][1]
  | 1 2
  | 1.5 2.5
