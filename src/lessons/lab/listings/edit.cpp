// The fewest edits from one word to another.
#include <bits/stdc++.h>
using namespace std;

int main() {
  string a, b;
  getline(cin, a);
  getline(cin, b);
  int n = a.size(), m = b.size();
  // dp[i][j]: the fewest edits from {a[:i]} to {b[:j]}
  vector dp(n + 1, vector<int>(m + 1));
  for (int i = 0; i <= n; i++) {
    for (int j = 0; j <= m; j++) {
      if (i == 0) {
        dp[i][j] = j;  // insert {b[:j]}
        continue;
      }
      if (j == 0) {
        dp[i][j] = i;  // delete {a[:i]}
        continue;
      }
      int cost = int(a[i - 1] != b[j - 1]);
      dp[i][j] = min({
        dp[i - 1][j - 1] + cost,  // {a[i - 1]} becomes {b[j - 1]}
        dp[i - 1][j] + 1,  // delete {a[i - 1]}
        dp[i][j - 1] + 1  // insert {b[j - 1]}
      });
    }
  }
  cout << dp[n][m] << endl;
}
