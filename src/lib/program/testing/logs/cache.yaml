about: A cache that the language keeps around a function is that function's table.
source: |
  cached f(n) = n == 0 ? 4 : f(n - 1) + f(0)
containers:
  cache: {}
caches: { cache: f }
sites:
  n: { role: parameter }
  f: { role: enter, at: '1: cached f', name: f, scope: 1, parameters: [n] }
  keep: { role: cache-result }
  found: { role: cache-hit }
  leave: { role: leave }
  either:
    {
      role: conditional,
      at: '1: n == 0 ? 4 : f(n - 1) + f(0)',
      branches: ['1: 4', '1: f(n - 1) + f(0)'],
    }
  result:
    role: return
    at: '1: n == 0 ? 4 : f(n - 1) + f(0)'
    values:
      first: { role: call, at: '1: f(n - 1)', name: f }
      second: { role: call, at: '1: f(0)', name: f }
records: |
  n = 1 | f
    n = 0 | f | result = 4 | keep cache[0] = 4 | leave | first = 4
    found cache[0] = 4 | second = 4
  result = 8 | keep cache[1] = 8 | leave
expect: |
  table f
  call-opened f(1)
  call-opened f(0)
  f(0) = n == 0 ? 4 : f(n - 1) + f(0) = 4
  memo-hit f(0)
  f(1) = n == 0 ? 4 : f(0) + f(0) = 4 + 4 = 8  <- f(0)
  | 4 8
