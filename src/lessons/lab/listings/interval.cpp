// The cheapest way to join a row of piles.
#include <bits/stdc++.h>
using namespace std;

int main() {
  vector<int> sizes;
  for (int size; cin >> size;) sizes.push_back(size);
  int n = sizes.size();
  // dp[i][j]: the least cost of joining piles {i} to {j}
  vector dp(n, vector<int>(n));
  for (int length = 2; length <= n; length++) {
    for (int i = 0; i + length <= n; i++) {
      int j = i + length - 1;
      int size = accumulate(&sizes[i], &sizes[j] + 1, 0);
      int best = INT_MAX;
      for (int k = i; k < j; k++) {
        // cut after pile {k}
        best = min(best, dp[i][k] + dp[k + 1][j]);
      }
      dp[i][j] = size + best;
    }
  }
  cout << dp[0][n - 1] << endl;
}
