/** Times a press of Run in the lab. */
import { edit, inputOf, paste } from '../../e2e/support/lab.js';
import { button } from '../../e2e/support/stage.js';
import { median } from './figures.js';

/** It fills a square table, with two reads for each write. */
export const PATHS = `n = int(input())
dp = [[1] * (n + 1) for _ in range(n + 1)]
for i in range(1, n + 1):
    for j in range(1, n + 1):
        dp[i][j] = (dp[i - 1][j] + dp[i][j - 1]) % 1000003
print(dp[n][n])`;

/** Runs in the page: from the press of Run to the frame after the stage is ready. */
export async function timeRun(run) {
  const stage = run.closest('[data-scene]');
  const start = performance.now();
  run.click();
  do await new Promise(requestAnimationFrame);
  while (stage.dataset.status === 'busy');
  return performance.now() - start;
}

export async function timed(stage, program, size, turn) {
  const editor = await edit(stage);
  // A program that has just been run would not be run again.
  await paste(editor, `${program}\n${program.includes('#include') ? '//' : '#'} ${turn}`);
  await inputOf(editor).fill(String(size));
  return button(stage, 'Run').evaluate(timeRun);
}

export async function several(count, measure) {
  const found = [];
  for (let turn = 0; turn < count; turn++) found.push(await measure(turn));
  return median(found);
}
