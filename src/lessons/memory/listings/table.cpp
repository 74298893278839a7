// Reads a count, then a line a case: the
// cards, or rows and columns. O(N^2) time.
#include <cstdio>
#include <vector>
using namespace std;

double expectedMoves(int N) {
  vector<vector<double>> D(N + 1); // @start
  D[0] = {0}; // no cards, no moves // @base
  for (int T = 2; T <= N; T += 2) {
    D[T].resize(T / 2 + 1);
    for (int K = T / 2; K >= 0; K--) { // @open
      double U = T - K; // unknown cards // @open
      double F = U - K, s = 0; // F new // @open
      if (K > 0) // @skip1
        s += K / U * (1 + D[T-2][K-1]); // @p1
      if (F > 0) { // @skip2
        double p = F / U / (U - 1); // P2 // @p2
        s += p * (1 + D[T-2][K]); // @p2
        if (K > 0) // @skip3
          s += p * K * (2 + D[T-2][K]); // @p3
        if (F > 2) // @skip4
          s += p * (F-2) * (1 + D[T][K+2]); // @p4
      }
      D[T][K] = s; // @store
    }
  }
  return D[N][0]; // @answer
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
  while (cases--)
    printf("%.10f\n",
           expectedMoves(readCards()));
}
