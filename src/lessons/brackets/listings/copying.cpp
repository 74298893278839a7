// Reads a count, then one string a case.
// Too slow: every call copies the string.
#include <cstdio>
#include <iostream>
#include <string>
using namespace std;

// Returns the value of one level.
// `at` is the next place to read.
int solve(string text, size_t& at) { // @call
  int value = 0; // @start
  while (at < text.size() // @open
      && text[at++] == '(') // @open
    value ^= solve(text, at) + 1; // @close
  return value;
}

int grundy(const string& text) {
  size_t at = 0;
  return solve(text, at);
}

int main() {
  int cases;
  cin >> cases;
  string text;
  while (cases-- && cin >> text)
    puts(grundy(text) ? "ATM" : "Bob"); // @answer
}
