about: A change inside the container that a cell holds is a write of that cell.
source: |
  dp[1].push_back(dp[0].size());
containers:
  dp: [first, second]
  first: [7]
  second: []
sites:
  set: { role: set }
  push:
    role: change
    at: '1: dp[1].push_back(dp[0].size())'
    name: dp
    depth: 2
    rowSite: target
    mayComeFromTable: true
    values:
      target: { role: row, at: '1: dp[1]', name: dp, depth: 1, isHidden: true }
      size: { role: read, at: '1: dp[0]', name: dp, depth: 1 }
records: |
  target dp[1] = second | size dp[0] = first
  set second[0] = 1 | push second[0]
expect: |
  table dp
  dp[1].push_back(dp[0].size()); → dp[1] = {1}  <- dp[0]
  | {7} {1}
