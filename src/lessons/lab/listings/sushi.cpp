// The expected rolls to eat all the sushi.
#include <bits/stdc++.h>
using namespace std;

int n;
map<array<int, 3>, double> memo;

// rolls(threes, twos, ones): the rolls to come, with
// {threes}, {twos} and {ones} as the counts of plates of 3, 2 and 1
double rolls(int threes, int twos, int ones) {
  if (memo.count({threes, twos, ones}))
    return memo[{threes, twos, ones}];
  int full = threes + twos + ones;
  if (full == 0) return 0;
  double total = n;
  if (ones)  // plate of 1
    total += ones * rolls(threes, twos, ones - 1);
  if (twos)  // plate of 2
    total += twos * rolls(threes, twos - 1, ones + 1);
  if (threes)  // plate of 3
    total += threes * rolls(threes - 1, twos + 1, ones);
  return memo[{threes, twos, ones}] = total / full;
}

int main() {
  int count[4] = {};
  for (int pieces; cin >> pieces; n++) count[pieces]++;
  printf("%.6f\n", rolls(count[3], count[2], count[1]));
}
