about: A recursion with its own memo has calls that store, hits, and base cases that are never stored.
source: |
  int f(int n) {
    if (n == 0) return 1;
    if (memo.count(n)) return memo[n];
    return memo[n] = f(n - 1) * f(n / 2) + 1;
  }
containers:
  memo: {}
locals: { n: 1 }
sites:
  n: { role: parameter }
  f: { role: enter, at: '1: f', name: f, scope: 1, parameters: [n], binds: [n] }
  leave: { role: leave }
  base: { role: return, at: '2: 1' }
  hit:
    role: return
    at: '3: memo[n]'
    values:
      known: { role: read, at: '3: memo[n]', name: memo, depth: 1 }
  store:
    role: write
    at: '4: f(n - 1) * f(n / 2) + 1'
    name: memo
    depth: 1
    mayComeFromTable: true
    values:
      first: { role: call, at: '4: f(n - 1)', name: f }
      second: { role: call, at: '4: f(n / 2)', name: f }
  result: { role: return, at: '4: memo[n] = f(n - 1) * f(n / 2) + 1' }
records: |
  n = 2 | f
    n = 1 | f
      n = 0 | f | base = 1 | leave | first = 1
      n = 0 | f | base = 1 | leave | second = 1
    store memo[1] = 2 | result = 2 | leave | first = 2
    n = 1 | f | known memo[1] = 2 | hit = 2 | leave | second = 2
  store memo[2] = 5 | result = 5 | leave
expect: |
  table memo
  call-opened f(2)
  call-opened f(1)
  base-returned f(0)
  base-returned f(0)
  memo[1] = f(0) * f(0) + 1 = 1 * 1 + 1 = 2  <- memo[0]
  memo-hit f(1)
  memo[2] = f(1) * f(1) + 1 = 2 * 2 + 1 = 5  <- memo[1]
  | 1 2 5
