// Reads a count, then one string a case.
// O(N) time, at any depth.
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int grundy(const string& s) {
  vector<int> g(s.size() + 1); // @start
  int d = 0; // @start
  for (char c : s)
    c == '(' ? g[++d] = 0 // @open
      : (d--, g[d] ^= g[d + 1] + 1); // @close
  return g[0];
}

int main() {
  int cases;
  cin >> cases;
  for (string s; cases-- && cin >> s;)
    puts(grundy(s) ? "ATM" : "Bob"); // @answer
}
