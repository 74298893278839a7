// Reads a count, then one string a case.
// O(N) time, at any depth.
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int grundy(const string& text) {
  // The value so far of each open level.
  vector<int> stack = {0}; // @start
  for (char bracket : text) {
    if (bracket == '(') {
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
  string text;
  while (cases-- && cin >> text)
    puts(grundy(text) ? "ATM" : "Bob"); // @answer
}
