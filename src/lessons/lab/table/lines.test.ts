/** Pressing a line goes to its next write. */
import { expect, test } from 'vitest';
import { traced } from '../testing/traced';

const PARITY = `dp = [1] * 6
for i in range(1, 6):
    if i % 2:
        dp[i] = dp[i - 1] * 3
    else:
        half = dp[i // 2]
        dp[i] = half + 1
print(dp[5])`;

/** The cells that a line leads to when it is pressed again and again, from the start. */
function cellsReached({ lineSteps, momentAround }, line, presses) {
  let step = 0;
  return Array.from({ length: presses }, () => {
    step = lineSteps.nextWrite(line, step).last;
    return momentAround(step);
  });
}

test('a line leads to each of its writes in turn, and then to its first again', async () => {
  const { timeline } = await traced(PARITY);
  expect(timeline.lineSteps.lines().sort()).toEqual([4, 6, 7]);
  expect(cellsReached(timeline, 4, 4)).toEqual(['cell-1', 'cell-3', 'cell-5', 'cell-1']);
  expect(cellsReached(timeline, 7, 3)).toEqual(['cell-2', 'cell-4', 'cell-2']);
  expect(timeline.lineSteps.nextWrite(2, 0)).toBeUndefined();
});

test('a line that reads into a variable leads to the write that it feeds', async () => {
  const { timeline } = await traced(PARITY);
  expect(cellsReached(timeline, 6, 3)).toEqual(['cell-2', 'cell-4', 'cell-2']);
});

test('a memoised function’s line leads to writes, and passes over the calls between', async () => {
  const { timeline } = await traced(`memo = {0: 0, 1: 1}
def fib(n):
    if n not in memo:
        memo[n] = fib(n - 1) + fib(n - 2)
    return memo[n]
print(fib(4))`);
  let step = 0;
  const moments = [2, 3, 4].map(() => {
    step = timeline.lineSteps.nextWrite(4, step).last;
    return timeline.nameOf(step);
  });
  expect(moments).toEqual(['cell-2', 'cell-3', 'cell-4']);
});
