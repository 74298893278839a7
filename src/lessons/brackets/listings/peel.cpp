// Reads a count, then one string a case.
// O(N) time, at any depth.
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int grundy(const string& text) {
  // The piles on each open level.
  vector<vector<int>> piles(1); // @start
  auto merge = [&] {
    int coins = 0;
    for (int pile : piles.back()) // @xor
      coins ^= pile; // @xor
    piles.pop_back();
    return coins;
  };
  for (char bracket : text) {
    if (bracket == '(') { // @peel
      piles.emplace_back(); // peel // @peel
    } else {
      int coins = merge() + 1; // @drop
      piles.back().push_back(coins); // @drop
    }
  }
  return merge();
}

int main() {
  int cases;
  cin >> cases;
  string text;
  while (cases-- && cin >> text)
    puts(grundy(text) ? "ATM" : "Bob"); // @answer
}
