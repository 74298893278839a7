import { expect, test } from 'vitest';
import { callStillFits } from './call-fit';

const WAYS = `def ways(n):
    dp = [1] * (n + 1)
    for i in range(2, n + 1):
        dp[i] = dp[i - 1] + dp[i - 2]
    return dp[n]`;
const ROB = `class Solution:
    def rob(self, nums: List[int], k: int) -> int:
        best = [0, 0]
        for x in nums:
            best.append(max(best[-1], best[-2] + x))
        return best[-1]`;
const OTHER = `class Solution:
    def jump(self, nums: List[int], k: int) -> int:
        far = list(accumulate(nums))
        return far[k]`;

test.each([
  ['a keystroke', 'ways(4)', WAYS, WAYS.replace('[1]', '[2]')],
  ['a keystroke in one line', 'f(4)', 'def f(n): return n', 'def f(n): return n+'],
  ['a bracket that is still open', 'ways(4)', WAYS, WAYS.replace('range(2,', 'range((2,')],
  ['edits at both ends', 'max(ways(4), 1)', WAYS, `# Stairs\n${WAYS} % 7`],
  ['a long addition', 'nums = [2,7,9], k = 2', ROB, `${ROB}\n${WAYS}\n${WAYS}`],
  ['a mended name', 'ways(4)', WAYS.replace('ways', 'way'), WAYS],
  ['a parameter being typed', 'nums = [2]', ROB, ROB.replace('int) ->', 'int, ->')],
])('a Call stays through %s', (_, call, before, after) => {
  expect(callStillFits(call, before, after)).toBe(true);
});

test.each([
  ['an empty editor', '[2,7,9]', ROB, ''],
  ['another program', 'ways(4)', WAYS, ROB],
  ['another function of that name', 'ways(4)', WAYS, 'def ways(grid):\n    return len(grid[0])'],
  ['the same program under another name', 'ways(4)', WAYS, WAYS.replace('ways', 'climb')],
  ['another problem with the same parameters', 'nums = [2,7,9], k = 2', ROB, OTHER],
  ['other parameters', 'Input: nums = [2]\nOutput: 2', ROB, ROB.replaceAll('nums', 'houses')],
])('a Call does not go on to %s', (_, call, before, after) => {
  expect(callStillFits(call, before, after)).toBe(false);
});
