// Reads a count, then one string a case.
// O(N) time, at any depth.
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int grundy(const string& text) {
  // The value so far at each depth.
  vector<int> g(text.size() + 1); // @start
  int depth = 0; // @start
  for (char bracket : text)
    bracket == '(' ? g[++depth] = 0 // @open
      : (depth--, // @close
         g[depth] ^= g[depth + 1] + 1); // @close
  return g[0];
}

int main() {
  int cases;
  cin >> cases;
  string text;
  while (cases-- && cin >> text)
    puts(grundy(text) ? "ATM" : "Bob"); // @answer
}
