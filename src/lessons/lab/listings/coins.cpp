// The ways to make an amount from coins.
#include <bits/stdc++.h>
using namespace std;

int main() {
  int amount, coin;
  cin >> amount;
  // ways[total]: the ways to pay {total} with the coins so far
  vector<long long> ways = {1};
  ways.resize(amount + 1);
  vector<int> coins;
  while (cin >> coin) coins.push_back(coin);
  for (int coin : coins) {
    for (int total = coin; total <= amount; total++) {
      // no coin of {coin}, or one more of it
      ways[total] += ways[total - coin];
    }
  }
  cout << ways[amount] << endl;
}
