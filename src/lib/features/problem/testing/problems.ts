/** Authors' problems, for the unit tests and the browser tests. */
import { readFileSync } from 'node:fs';

/** A classic's solution in one language. */
function listing(name, language) {
  const text = readFileSync(
    new URL(`../../../../lessons/classics/${name}.md`, import.meta.url),
    'utf8',
  );
  const [, source] = text.match(new RegExp(`^\`{3}${language}.*\\n([^]*?)^\`{3}`, 'm'));
  return { language, source };
}
export const python = (source) => ({ language: 'python', source });
export const problemOf = (title, solution, format, mistakes = []) => ({
  title,
  solution,
  format,
  table: '',
  view: '',
  mistakes,
});

const READ_STONES = 'n = int(input())\nh = list(map(int, input().split()))\n';
const FROG = `${READ_STONES}dp = [0] * n  # dp[i]: the least cost to reach stone {i}
for i in range(1, n):
    dp[i] = dp[i - 1] + abs(h[i] - h[i - 1])  # a short jump
    if i > 1:
        dp[i] = min(dp[i], dp[i - 2] + abs(h[i] - h[i - 2]))  # a long jump
print(dp[-1])`;
const SHORT_JUMPS = `${READ_STONES}print(sum(abs(a - b) for a, b in zip(h, h[1:])))`;
export const STONES = 'n\nh[n]\n2 <= n <= 100000\n1 <= h <= 10000';

export const frog = problemOf('The frog', python(FROG), STONES, [
  { name: 'Only <b>short</b> jumps', ...python(SHORT_JUMPS) },
]);
export const lcs = problemOf(
  'Common letters',
  listing('lcs', 'python'),
  'string(n, a-z)\nstring(m, a-z)\n1 <= n, m <= 3000',
);
export const knapsack = problemOf(
  'Knapsack',
  listing('knapsack', 'cpp'),
  'n W\nn lines: w v\n1 <= n <= 100\n1 <= w <= W <= 10^5\n1 <= v <= 10^9',
);
export const stairs = problemOf(
  'Stairs',
  python(`from functools import cache

@cache
def ways(n):
    if n < 2:
        return 1
    return ways(n - 1) + ways(n - 2)

print(ways(int(input())))`),
  'n\n1 <= n <= 80',
);
export const evenSum = problemOf(
  'An even sum',
  python(`${READ_STONES}print("No" if sum(h) % 2 else "Yes")`),
  STONES,
);
