/** Solutions to Memory in styles of their own. `P3` stands for the moves that P3 costs. */

export const HANDWRITTEN = {
  'two rows, in one line, from a first row that is given': `n = int(input()) // 2
prev = [1.0, 1.0, 0, 0]
for t in range(2, n + 1):
    cur = [0.0] * (t + 3)
    cur[t] = float(t)
    for k in range(t - 1, -1, -1):
        u, f = 2 * t - k, 2 * (t - k)
        p = f / u / (u - 1)
        cur[k] = k / u * (1 + prev[k - 1]) + p * (1 + prev[k]) + p * k * (P3 + prev[k]) + p * (f - 2) * (1 + cur[k + 2])
    prev = cur
print(prev[0])`,

  'two rows, by new pairs, built by append': `n = int(input()) // 2
row = [0]
for t in range(1, n + 1):
    new = []
    for f in range(t + 1):
        k = t - f
        u = k + 2 * f
        e = k / u * (1 + row[f]) if k else 0
        if f:
            p = 2 * f / u / (u - 1)
            e += p * (1 + row[f - 1]) + p * k * (P3 + row[f - 1])
            if f > 1:
                e += p * (2 * f - 2) * (1 + new[f - 2])
        new.append(e)
    row = new
print(row[n])`,

  'two rows as the last index': `n = int(input()) // 2
dp = [[0, 0] for _ in range(n + 3)]
for t in range(1, n + 1):
    a, b = t & 1, 1 - (t & 1)
    for k in range(t, -1, -1):
        u, f = 2 * t - k, 2 * (t - k)
        p = f / u / (u - 1) if f else 0
        dp[k][a] = k / u * (1 + dp[k - 1][b]) + p * (1 + dp[k][b]) + p * k * (P3 + dp[k][b]) + p * (f - 2) * (1 + dp[k + 2][a])
print(dp[0][n & 1])`,

  'three rows, by new pairs': `n = int(input()) // 2
two, one = [0.0] * (n + 3), [0.0] * (n + 3)
for f in range(n + 1):
    cur = [0.0] * (n + 3)
    for k in range(n - f + 1):
        u = k + 2 * f
        if u == 0:
            continue
        e = k / u * (1 + cur[k - 1]) if k else 0
        if f:
            p = 2 * f / u / (u - 1)
            e += p * (1 + one[k]) + p * k * (P3 + one[k]) + p * (2 * f - 2) * (1 + two[k + 2])
        cur[k] = e
    two, one = one, cur
print(one[0])`,

  'fractions, with the diagonal set first': `from fractions import Fraction
n = int(input()) // 2
E = {(0, k): Fraction(k) for k in range(n + 1)}
for f in range(1, n + 1):
    for k in range(n - f + 1):
        u = k + 2 * f
        p = Fraction(2 * f, u * (u - 1))
        E[f, k] = p * (1 + E[f - 1, k]) + p * k * (P3 + E[f - 1, k])
        if k:
            E[f, k] += Fraction(k, u) * (1 + E[f, k - 1])
        if f > 1:
            E[f, k] += p * (2 * f - 2) * (1 + E[f - 2, k + 2])
print(float(E[n, 0]))`,

  'a table up to the largest of the cases': `import sys
decks = list(map(int, sys.stdin.read().split()))[1:]
n = max(decks) // 2
dp = [[0.0] * (n + 3) for _ in range(n + 1)]
for t in range(1, n + 1):
    for k in range(t, -1, -1):
        u, f = 2 * t - k, 2 * (t - k)
        p = f / u / (u - 1) if f else 0
        dp[t][k] = k / u * (1 + dp[t - 1][k - 1]) + p * (1 + dp[t - 1][k]) + p * k * (P3 + dp[t - 1][k]) + p * (f - 2) * (1 + dp[t][k + 2])
for deck in decks:
    print(dp[deck // 2][0])`,
};

/** Its cells count only the moves that miss, so they are not ours, even when it is right. */
export const COUNTING_MISSES = `n = int(input()) // 2
dp = [[0.0] * (n + 3) for _ in range(n + 1)]
for t in range(1, n + 1):
    for k in range(t - 1, -1, -1):
        u, f = 2 * t - k, 2 * (t - k)
        p = f / u / (u - 1)
        dp[t][k] = k / u * dp[t - 1][k - 1] + p * dp[t - 1][k] + p * k * (P3 - 1 + dp[t - 1][k]) + p * (f - 2) * (1 + dp[t][k + 2])
print(n + dp[n][0])`;

/** It reads one case with no count, and divides by zero where K is T / 2. */
export const UNGUARDED = `N=int(input())
dp=[[0.0]*(N+3) for _ in range(N+1)]
for T in range(2,N+1,2):
    for K in range(T//2,-1,-1):
        U=T-K
        F=T-2*K
        p=F/(U*(U-1))
        dp[T][K]=K/U*(1+dp[T-2][K-1])+p*(1+dp[T-2][K])+p*K*(2+dp[T-2][K])+p*(F-2)*(1+dp[T][K+2])
print(dp[N][0])`;

/** One square table of millions of cells for all cases, with one move for P3. */
export const JUDGE_SIZED = `import sys
def build(M):
    dp = [[0.0] * (M + 3) for _ in range(M + 1)]
    for T in range(2, M + 1, 2):
        for K in range(T // 2, -1, -1):
            U, F = T - K, T - 2 * K
            p = F / (U * (U - 1)) if F else 0
            dp[T][K] = K / U * (1 + dp[T-2][K-1]) + p * (1 + K) * (1 + dp[T-2][K]) + p * (F - 2) * (1 + dp[T][K+2])
    return [row[0] for row in dp]
answers = build(2500)
for n in sys.stdin.read().split()[1:]: print(answers[int(n)])`;
