// The longest common subsequence.
#include <bits/stdc++.h>
using namespace std;

int main() {
  string a, b;
  getline(cin, a);
  getline(cin, b);
  int n = a.size(), m = b.size();
  // dp[i][j]: how many letters {a[:i]} and {b[:j]} share, in order
  vector dp(n + 1, vector<int>(m + 1));
  for (int i = 1; i <= n; i++) {
    for (int j = 1; j <= m; j++) {
      if (a[i - 1] == b[j - 1])
        dp[i][j] = dp[i - 1][j - 1] + 1;  // keep both
      else
        dp[i][j] = max(
          dp[i - 1][j],  // drop {a[i - 1]}
          dp[i][j - 1]  // drop {b[j - 1]}
        );
    }
  }
  cout << dp[n][m] << endl;
}
