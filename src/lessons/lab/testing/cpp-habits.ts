/**
 * How people write C++. Each habit has one line of working that it must lead to. g++ gives its
 * output, but for those with a `call` or an AtCoder header, which state their own.
 */
export const OPENING = '#include <bits/stdc++.h>\nusing namespace std;\n';

const SUBSET_SUMS = '3 6\n1 2 3';

export const CPP_HABITS = {
  'a template of macros, pragmas and unused pb_ds': {
    program: `#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/tree_policy.hpp>
#pragma GCC optimize("O3")
using namespace __gnu_pbds;
typedef tree<int, null_type, less<int>, rb_tree_tag, tree_order_statistics_node_update> ordered;
#define int long long
#define rep(i, n) for (int i = 0; i < (n); ++i)
#define max(a, b) ((a) > (b) ? (a) : (b))
#define chmax(a, b) a = max(a, b)
#define all(x) x.begin(), x.end()
inline int read() {
  int x = 0;
  char c = getchar();
  while (c < '0') c = getchar();
  while (c >= '0') x = x * 10 + c - '0', c = getchar();
  return x;
}
signed main() {
  ios::sync_with_stdio(0);
#ifndef ONLINE_JUDGE
  freopen("in.txt", "r", stdin);
#endif
  int n = read(), W = read();
  vector<int> dp(W + 1);
  rep(i, n) {
    int w = read(), v = read();
    for (int j = W; j >= w; j--) chmax(dp[j], dp[j - w] + v);
  }
  cout << *max_element(all(dp));
}`,
    input: '3 7\n3 4\n4 5\n2 3',
    working: 'dp[7] = chmax(dp[7], dp[3] + 5) = chmax(4, 4 + 5) = 9  <- dp[7], dp[3]*',
  },
  'chmin by reference': {
    program: `template <class T> bool chmin(T& a, T b) { return b < a ? a = b, true : false; }
int main() {
  int n;
  cin >> n;
  vector<int> h(n), dp(n, 1e9);
  for (auto& x : h) cin >> x;
  dp[0] = 0;
  for (int i = 1; i < n; i++)
    for (int k = 1; k <= min(i, 2); k++) chmin(dp[i], dp[i - k] + abs(h[i] - h[i - k]));
  cout << dp.back();
}`,
    input: '4\n10 30 40 20',
    working:
      'dp[3] = chmin(dp[3], dp[1] + abs(20 - 30)) = chmin(50, 20 + abs(20 - 30)) = 30  <- dp[3], dp[1]*',
  },
  'a reference to a memo’s cell, bound before the indices are checked': {
    program: `int dp[5][5];
int f(int i, int j) {
  int& ret = dp[i][j];
  if (i < 0 || j < 0) return 0;
  if (ret != -1) return ret;
  return ret = i + j == 0 ? 1 : f(i - 1, j) + f(i, j - 1);
}
int main() {
  memset(dp, -1, sizeof dp);
  printf("%d", f(2, 2));
}`,
    working: 'dp[2][2] = 2 + 2 == 0 ? 1 : f(1, 2) + f(2, 1) = 3 + 3 = 6  <- dp[1][2], dp[2][1]',
  },
  'an array of run-time length, with zeros': {
    program: `int main() {
  int n, m;
  scanf("%d %d", &n, &m);
  long long dp[n + 1][m + 1] = {};
  dp[0][1] = 1;
  for (int i = 1; i <= n; i++)
    for (int j = 1; j <= m; j++) dp[i][j] = dp[i - 1][j] + dp[i][j - 1];
  cout << *max_element(dp[n], dp[n] + m + 1) << " " << sizeof dp;
}`,
    input: '3 3',
    working: 'dp[3][3] = dp[2][3] + dp[3][2] = 3 + 3 = 6  <- dp[2][3], dp[3][2]',
  },
  'a lambda in a std::function': {
    program: `int main() {
  int n;
  cin >> n;
  int memo[n + 1];
  fill(memo, memo + n + 1, -1);
  function<int(int)> f = [&](int k) {
    if (k < 2) return k;
    return ~memo[k] ? memo[k] : memo[k] = f(k - 1) + f(k - 2);
  };
  cout << f(n);
}`,
    input: '5',
    working: 'memo[5] = f(4) + f(3) = 3 + 2 = 5  <- memo[4], memo[3]',
  },
  'a lambda that is given itself': {
    program: `int main() {
  vector<vector<int>> g = {{1, 2}, {}, {3}, {}};
  vector dp(4, array<long long, 2>{1, 1});
  auto dfs = [&](auto&& self, int v) -> void {
    for (auto u : g[v]) {
      self(self, u);
      dp[v][0] *= dp[u][0] + dp[u][1];
      (dp[v][1] *= dp[u][0]) %= 1000000007;
    }
  };
  dfs(dfs, 0);
  cout << dp[0][0] + dp[0][1];
}`,
    working: 'dp[0][1] = dp[0][1] * dp[2][0] = 1 * 2 = 2  <- dp[2][0], dp[0][1]',
  },
  'a map as the memo, with find and insert': {
    program: `unordered_map<long long, long long> memo;
long long f(long long n) {
  if (n < 3) return n;
  auto it = memo.find(n);
  if (it != memo.end()) return it->second;
  long long r = f(n / 2) + f(n - 1);
  memo.insert({n, r});
  return r;
}
int main() { cout << f(8); }`,
    working: 'memo.insert({n, r}); → memo[8] = 18  <- memo[4], memo[7]',
  },
  'maps that are moved': {
    program: `int main() {
  map<int, long> dp{{0, 1}};
  for (int a : {1, 2, 3}) {
    map<int, long> next;
    for (auto& [sum, ways] : dp) {
      next[sum] += ways;
      next[sum + a] += ways;
    }
    dp = move(next);
  }
  cout << dp.at(3);
}`,
    working: 'next[3] = next[3] + ways = 1 + 1 = 2  <- dp[3], next[3]',
  },
  'rows that are swapped': {
    program: `int main() {
  int n, s;
  cin >> n >> s;
  array<int, 10> dp{1}, next{};
  for (int i = 0, a; i < n && cin >> a; i++) {
    next.fill(0);
    for (int j = 0; j <= s; j++) next[j] = j < a ? dp[j] : dp[j] + dp[j - a];
    swap(dp, next);
  }
  cout << dp[s];
}`,
    input: SUBSET_SUMS,
    working: 'next[3] = 3 < 3 ? dp[j] : dp[3] + dp[0] = 1 + 1 = 2  <- dp[3], dp[0]',
    axes: [4, 7],
  },
  'a row that is copied whole': {
    program: `int f[100], g[100];
int main() {
  int n, s;
  cin >> n >> s;
  f[0] = 1;
  for (int i = 0; i < n; i++) {
    int a;
    cin >> a;
    memcpy(g, f, sizeof f);
    for (int j = a; j <= s; j++) f[j] = g[j] + g[j - a];
  }
  cout << f[s];
}`,
    input: SUBSET_SUMS,
    working: 'f[3] = g[3] + g[0] = 1 + 1 = 2  <- g[3], g[0]',
    axes: [4, 7],
  },
  'a vector that grows, and at': {
    program: `int main() {
  vector<long> f = {0, 1};
  for (int i = 2; i <= 8; i++) f.push_back(f[i - 1] + f.at(i - 2));
  printf("%ld", f.back());
}`,
    working: 'f[8] = f[7] + f[6] = 13 + 8 = 21  <- f[7], f[6]',
  },
  'a vector of truth values': {
    program: `int main() {
  int a[] = {2, 3};
  vector<vector<bool>> dp(3, vector<bool>(6));
  dp[0][0] = true;
  for (int i = 0; i < 2; i++)
    for (int j = 0; j < 6; j++) dp[i + 1][j] = dp[i][j] || (j >= a[i] && dp[i][j - a[i]]);
  puts(dp[2][5] ? "Yes" : "No");
}`,
    working:
      'dp[2][5] = dp[1][5] || (5 >= 3 && dp[1][2]) = false || (5 >= 3 && true) = true  <- dp[1][5], dp[1][2]*',
  },
  'rows from new, through a pointer': {
    program: `int go(int** dp, int i, int j) {
  if (!i || !j) return 1;
  if (dp[i][j] != -1) return dp[i][j];
  return dp[i][j] = go(dp, i - 1, j) + go(dp, i, j - 1);
}
int main() {
  int** dp = new int*[3];
  for (int i = 0; i < 3; i++) {
    dp[i] = new int[3];
    for (int j = 0; j < 3; j++) dp[i][j] = -1;
  }
  cout << go(dp, 2, 2);
}`,
    working: 'dp[2][2] = go(…, 1, 2) + go(…, 2, 1) = 3 + 3 = 6  <- dp[1][2], dp[2][1]',
  },
  'a pointer into the middle of an array': {
    program: `int buffer[21], *dp = buffer + 10;
int main() {
  dp[-3] = 1;
  for (int i = -2; i <= 3; i++) dp[i] = dp[i - 1] + dp[i - 2];
  cout << dp[3];
}`,
    working: 'dp[0] = dp[-1] + dp[-2] = 2 + 1 = 3  <- dp[-1], dp[-2]',
  },
  'a modint of its own': {
    program: `template <int M> struct Mod {
  int x;
  Mod(long long v = 0) : x(v % M) {}
  Mod& operator+=(Mod o) { if ((x += o.x) >= M) x -= M; return *this; }
};
Mod<7> dp[100];
int main() {
  dp[0] = 1;
  for (int i = 0; i < 6; i++) dp[i + 1] += dp[i], dp[i + 2] += dp[i];
  cout << dp[6].x;
}`,
    working: 'dp[5] = dp[5] + dp[4] = 3 + 5 = 1  <- dp[4], dp[5]',
  },
  'AtCoder’s modint': {
    program: `#include <atcoder/modint>
using mint = atcoder::modint998244353;
int main() {
  vector<mint> dp(3);
  for (int i = 1; i <= 2; i++) dp[i] = dp[i - 1] / i + mint(2).pow(i) - 1;
  cout << dp[2].val();
}`,
    output: '499122180',
    working: 'dp[2] = dp[1] / 2 + 4 - 1 = 1 / 2 + 4 - 1 = 499122180  <- dp[1]',
  },
  'rows of objects, whose first cell lies where the row does': {
    program: `#include <atcoder/modint>
int main() {
  vector dp(4, vector<atcoder::modint998244353>(2, 1));
  for (int i = 1; i < 4; i++) dp[i][0] = dp[i - 1][0] + dp[i - 1][1], dp[i][1] = dp[i - 1][0];
  cout << dp[3][1].val();
}`,
    output: '3',
    working: 'dp[2][0] = dp[1][0] + dp[1][1] = 2 + 1 = 3  <- dp[1][0], dp[1][1]',
  },
  'a chmax that assigns before a comma': {
    program: `template <class T> bool chmax(T& a, T b) { return ((a < b) ? (a = b, true) : (false)); }
int dp[9];
int main() {
  for (int i = 1; i < 4; i++) chmax(dp[i], dp[i - 1] + i);
  cout << dp[3];
}`,
    working: 'dp[3] = chmax(dp[3], dp[2] + 3) = chmax(0, 3 + 3) = 6  <- dp[3], dp[2]*',
  },
  'texts in cells, and characters from scanf': {
    program: `char s[9], t[9];
string dp[9][9];
int main() {
  scanf("%s%s", s + 1, t + 1);
  int n = strlen(s + 1), m = strlen(t + 1);
  for (int i = 1; i <= n; i++)
    for (int j = 1; j <= m; j++)
      if (s[i] == t[j]) dp[i][j] = dp[i - 1][j - 1] + s[i];
      else dp[i][j] = dp[i - 1][j].size() > dp[i][j - 1].size() ? dp[i - 1][j] : dp[i][j - 1];
  cout << dp[n][m];
}`,
    input: 'abc bc',
    working: `dp[3][2] = dp[2][1] + 'c' = "b" + 'c' = "bc"  <- dp[2][1]`,
  },
  'fields of a cell': {
    program: `struct Plan { int best, count; } dp[10];
int main() {
  for (int i = 1; i <= 3; i++) {
    dp[i] = {dp[i - 1].best + i, 0};
    dp[i].count = dp[i - 1].count + 1;
  }
  cout << dp[3].best << dp[3].count;
}`,
    working: 'dp[i].count = dp[i - 1].count + 1; → dp[3] = {6, 3}  <- dp[2]',
  },
  'lists in cells': {
    program: `int main() {
  vector<vector<int>> dp(4);
  for (int i = 1; i < 4; i++) {
    dp[i] = dp[i - 1];
    dp[i].push_back(i * i);
  }
  for (int x : dp[3]) cout << x;
}`,
    working: 'dp[3] = dp[2] = [1, 4]  <- dp[2]',
  },
  'a bitset in each cell': {
    program: `bitset<50> dp[3];
int main() {
  dp[0] = 1;
  for (int i = 0; i < 2; i++) dp[i + 1] = dp[i] | dp[i] << (i + 2);
  cout << dp[2][5] << dp[2].count();
}`,
    working:
      'dp[2] = dp[1] | dp[1] << (1 + 2) = {0, 2} | {0, 2} << (1 + 2) = {0, 2, 3, 5}  <- dp[1]',
  },
  'a write through lower_bound': {
    program: `int main() {
  vector<int> tails(3, 99);
  for (int a : {5, 2, 8}) *lower_bound(tails.begin(), tails.end(), a) = a;
  cout << tails[1];
}`,
    working: 'tails[1] = 8  <- tails[0:3]',
  },
  'a mex over a set': {
    program: `int g[9];
int main() {
  for (int i = 1; i <= 4; i++) {
    set<int> seen;
    for (int k : {1, 4}) if (i >= k) seen.insert(g[i - k]);
    int mex = 0;
    while (seen.count(mex)) mex++;
    g[i] = mex;
  }
  cout << g[4];
}`,
    working: 'g[4] = mex = 2  <- g[3], g[0]',
  },
  'a LeetCode class': {
    program: `class Solution {
public:
  int rob(vector<int>& nums, string name) {
    vector<int> dp(nums.size() + 2);
    for (int i = 0; i < nums.size(); i++) dp[i + 2] = max(dp[i + 1], dp[i] + nums[i]);
    return dp.back() + name.size();
  }
};`,
    call: 'nums = [2,7,9], name = "é"',
    output: '13\n',
    working: 'dp[4] = max(dp[3], dp[2] + 9) = max(7, 2 + 9) = 11  <- dp[3], dp[2]*',
  },
  'a name that the library has too': {
    program: `int rank[9], y1;
int main() {
  rank[0] = 1;
  for (y1 = 1; y1 < 4; y1++) rank[y1] = rank[y1 - 1] * 2;
  cout << rank[3];
}`,
    output: '8',
    working: 'rank[3] = rank[2] * 2 = 4 * 2 = 8  <- rank[2]',
  },
};
