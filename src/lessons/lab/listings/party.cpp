#include <bits/stdc++.h>
using namespace std;

vector<int> fun;
vector<vector<int>> staff;
// dp[v][k]: the most fun in the team of {v},
// who stays at home (0) or comes (1)
vector<array<int, 2>> dp;

void visit(int v) {
  dp[v][1] = fun[v];
  for (int c : staff[v]) {
    visit(c);
    dp[v][0] += max(dp[c][0], dp[c][1]);  // let {c} choose
    dp[v][1] += dp[c][0];  // keep {c} at home
  }
}

int main() {
  int n;
  cin >> n;
  fun.resize(n);
  staff.resize(n);
  dp.resize(n);
  for (int v = 0; v < n; v++) cin >> fun[v];
  for (int boss, person; cin >> boss >> person;)
    staff[boss].push_back(person);
  visit(0);
  cout << max(dp[0][0], dp[0][1]) << endl;
}
