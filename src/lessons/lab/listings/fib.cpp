#include <bits/stdc++.h>
using namespace std;

// fib(n): Fibonacci number {n}
long long fib(int n) {
  if (n < 2)
    return n;  // the first two are given
  return fib(n - 1) + fib(n - 2);  // add the two before it
}

int main() {
  int n;
  cin >> n;
  cout << fib(n) << endl;
}
