// Reads a count, then a line a case: the
// cards, or rows and columns. O(N^2) time.
#include <cstdio>
#include <vector>
using namespace std;

vector<vector<double>> memo; // 0: unsolved

double D(int T, int K) { // @start
  if (memo[T][K] > 0) return memo[T][K]; // @memo
  if (T == 0) return 0; // @base
  double U = T - K, F = U - K, s = 0;
  if (K > 0) // @skip1
    s += K / U * (1 + D(T-2, K-1)); // @p1
  if (F > 0) { // @skip2
    double p = F / U / (U - 1); // P2
    s += p * (1 + D(T-2, K)); // @p2
    if (K > 0) // @skip3
      s += p * K * (2 + D(T-2, K)); // @p3
    if (F > 2) // @skip4
      s += p * (F-2) * (1 + D(T, K+2)); // @p4
  }
  return memo[T][K] = s; // @store
}

int readCards() {
  char line[99] = "";
  int rows = 0, columns = 1;
  if (scanf(" %98[^\n]", line) == 1)
    sscanf(line, "%d %d", &rows, &columns);
  return rows * columns;
}

int main() {
  int cases;
  if (scanf("%d", &cases) != 1) return 1;
  while (cases--) {
    size_t N = readCards();
    while (memo.size() <= N)
      memo.emplace_back(memo.size() / 2 + 1);
    printf("%.10f\n", D(N, 0)); // @answer
  }
}
