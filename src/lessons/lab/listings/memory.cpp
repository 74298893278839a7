// The expected moves in a game of Memory.
#include <bits/stdc++.h>
using namespace std;

int main() {
  int N;
  cin >> N;
  // D[T, K]: the moves to come with {T} cards left, {K} known
  map<pair<int, int>, double> D = {{{0, 0}, 0}};
  for (int T = 2; T <= N; T += 2) {
    for (int K = T / 2; K >= 0; K--) {
      double U = T - K, F = T - 2 * K;
      double moves = 0;
      if (K > 0)  // 1st is known
        moves += K / U * (1 + D[{T - 2, K - 1}]);
      if (F > 0) {
        double p = F / (U * (U - 1));
        // 2nd matches 1st
        moves += p * (1 + D[{T - 2, K}]);
        if (K > 0)  // 2nd is known
          moves += p * K * (2 + D[{T - 2, K}]);
        if (F > 2)  // both are new
          moves += p * (F - 2) * (1 + D[{T, K + 2}]);
      }
      D[{T, K}] = moves;
    }
  }
  printf("%.6f\n", D[{N, 0}]);
}
