about: The option that a choice took is the winner, and the path follows the winners.
source: |
  dp[i] = std::min(dp[i - 1] + 5, dp[i - 2] + 2);
  cout << dp[3];
containers:
  dp: [0, 1, 0, 0]
sites:
  store:
    role: write
    at: '1: std::min(dp[i - 1] + 5, dp[i - 2] + 2)'
    name: dp
    depth: 1
    mayComeFromTable: true
    values:
      near: { role: read, at: '1: dp[i - 1]', name: dp, depth: 1, options: [[min, 0]] }
      far: { role: read, at: '1: dp[i - 2]', name: dp, depth: 1, options: [[min, 1]] }
      min: { role: choice, at: '1: std::min(dp[i - 1] + 5, dp[i - 2] + 2)', selects: min }
  print:
    role: print
    values:
      last: { role: read, at: '2: dp[3]', name: dp, depth: 1 }
records: |
  near dp[1] = 1 | far dp[0] = 0 | min [1] = 2 | store dp[2] = 2
  near dp[2] = 2 | far dp[1] = 1 | min [1] = 3 | store dp[3] = 3
  last dp[3] = 3 | print
expect: |
  table dp
  dp[2] = std::min(dp[1] + 5, dp[0] + 2) = std::min(1 + 5, 0 + 2) = 2  <- dp[1], dp[0]*
  dp[3] = std::min(dp[2] + 5, dp[1] + 2) = std::min(2 + 5, 1 + 2) = 3  <- dp[2], dp[1]*
  | 0 1 2 3
  path 3 1
