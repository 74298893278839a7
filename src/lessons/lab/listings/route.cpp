#include <bits/stdc++.h>
using namespace std;

vector<vector<pair<int, int>>> roads;
map<int, int> memo;

// longest(v): the length of the longest path that starts at {v}
int longest(int v) {
  if (memo.count(v)) return memo[v];
  int best = 0;  // stop here
  for (auto [u, length] : roads[v])
    best = max(best, length + longest(u));  // go to {u}
  return memo[v] = best;
}

int main() {
  int n, m;
  cin >> n >> m;
  roads.resize(n + 1);
  for (int a, b, length; cin >> a >> b >> length;)
    roads[a].push_back({b, length});
  cout << longest(1) << endl;
}
