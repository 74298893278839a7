about: Of the cells that were asked for and are not there, only the one that ended the run is shown.
source: |
  dp.at(i) = dp.at(i - 1) + 1;
containers:
  dp: [5, 0]
sites:
  missing: { role: missing }
  catch: { role: catch }
  store:
    role: write
    at: '1: dp.at(i - 1) + 1'
    name: dp
    depth: 1
    mayComeFromTable: true
    values:
      before: { role: read, at: '1: dp.at(i - 1)', name: dp, depth: 1 }
records: |
  missing dp[-1] = before | catch
  before dp[0] = 5 | store dp[1] = 6
  before dp[1] = 6 | missing dp[2] = store
fault: { message: 'std::out_of_range', line: 1, isMissingCell: true }
expect: |
  table dp
  dp[1] = dp[0] + 1 = 5 + 1 = 6  <- dp[0]
  | 5 6
  missing dp[2]
