about: A row is filled from its own cells, and the printed cell is the answer.
source: |
  int dp[4] = {1, 1};
  for (int i = 2; i < 4; i++) dp[i] = dp[i - 1] + dp[i - 2];
  cout << dp[3];
containers:
  dp: [1, 1, 0, 0]
sites:
  store:
    role: write
    at: '2: dp[i - 1] + dp[i - 2]'
    name: dp
    depth: 1
    mayComeFromTable: true
    values:
      near: { role: read, at: '2: dp[i - 1]', name: dp, depth: 1 }
      far: { role: read, at: '2: dp[i - 2]', name: dp, depth: 1 }
  print:
    role: print
    at: '3: dp[3]'
    values:
      last: { role: read, at: '3: dp[3]', name: dp, depth: 1 }
records: |
  near dp[1] = 1 | far dp[0] = 1 | store dp[2] = 2
  near dp[2] = 2 | far dp[1] = 1 | store dp[3] = 3
  last dp[3] = 3 | print
output: '3'
expect: |
  table dp
  dp[2] = dp[1] + dp[0] = 1 + 1 = 2  <- dp[1], dp[0]
  dp[3] = dp[2] + dp[1] = 2 + 1 = 3  <- dp[2], dp[1]
  | 1 1 2 3
  path 3
