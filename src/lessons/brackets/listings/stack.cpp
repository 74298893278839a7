// Reads a count, then one string a case.
// O(N) time, at any depth.
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int grundy(const string& s) {
  vector<int> stack = {0}; // @start
  for (char c : s) {
    if (c == '(') {
      stack.push_back(0); // @open
    } else {
      int inside = stack.back(); // @close
      stack.pop_back(); // @close
      stack.back() ^= inside + 1; // @close
    }
  }
  return stack[0];
}

int main() {
  int cases;
  cin >> cases;
  for (string s; cases-- && cin >> s;)
    puts(grundy(s) ? "ATM" : "Bob"); // @answer
}
