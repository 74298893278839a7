// Reads a count, then one string a case.
// Too slow: every call copies the string.
#include <cstdio>
#include <iostream>
#include <string>
using namespace std;

int solve(string s, size_t& i) { // @call
  int x = 0; // @start
  while (i < s.size() && s[i++] == '(') // @open
    x ^= solve(s, i) + 1; // @close
  return x;
}

int grundy(const string& s) {
  size_t i = 0;
  return solve(s, i);
}

int main() {
  int cases;
  cin >> cases;
  for (string s; cases-- && cin >> s;)
    puts(grundy(s) ? "ATM" : "Bob"); // @answer
}
