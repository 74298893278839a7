about: A cell that is read before it is worked out gets a note.
source: |
  for (int i = 0; i < 2; i++) dp[i] = dp[i + 1] + 1;
containers:
  dp: [0, 0, 0]
sites:
  store:
    role: write
    at: '1: dp[i + 1] + 1'
    name: dp
    depth: 1
    mayComeFromTable: true
    values:
      next: { role: read, at: '1: dp[i + 1]', name: dp, depth: 1 }
records: |
  next dp[1] = 0 | store dp[0] = 1
  next dp[2] = 0 | store dp[1] = 1
expect: |
  table dp
  dp[0] = dp[1] + 1 = 0 + 1 = 1  <- dp[1]
  dp[1] = dp[2] + 1 = 0 + 1 = 1  <- dp[2]
  | 1 1 0
  note read-before-write on line 1
