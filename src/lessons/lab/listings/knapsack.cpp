// The most value that fits in a bag.
#include <bits/stdc++.h>
using namespace std;

int main() {
  int n, capacity;
  cin >> n >> capacity;
  // dp[i][w]: the most value in room {w}, up to item {i}
  vector dp(n + 1, vector<long long>(capacity + 1));
  for (int i = 1; i <= n; i++) {
    int weight, value;
    cin >> weight >> value;
    for (int w = 0; w <= capacity; w++) {
      if (w < weight)
        dp[i][w] = dp[i - 1][w];  // too heavy
      else
        dp[i][w] = max(
          dp[i - 1][w],  // leave it
          dp[i - 1][w - weight] + value  // take it
        );
    }
  }
  cout << dp[n][capacity] << endl;
}
