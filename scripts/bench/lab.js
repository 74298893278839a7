/** What tracing a reader's program costs, with Python warm. */
import { edit, inputOf, paste, ran } from '../../e2e/support/lab.js';
import { button, open } from '../../e2e/support/stage.js';
import { median, megabytes, ms, times } from './figures.js';
import { inUse } from '../../e2e/support/heap.js';
import { seekTimes } from './seeking.js';

/** It fills a square table, with two reads for each write. */
const PATHS = `n = int(input())
dp = [[1] * (n + 1) for _ in range(n + 1)]
for i in range(1, n + 1):
    for j in range(1, n + 1):
        dp[i][j] = (dp[i - 1][j] + dp[i][j - 1]) % 1000003
print(dp[n][n])`;
/** The tracer rewrites only the program's own text, so what that passes to `exec` runs untouched. */
const UNTRACED = `import time
start = time.perf_counter()
exec(${JSON.stringify(PATHS)}, {})
print(1000 * (time.perf_counter() - start))`;

const PAIRS = 5;

/** Runs in the page: from the press of Run to the frame after the stage is ready. */
async function timeRun(run) {
  const stage = run.closest('[data-scene]');
  const start = performance.now();
  run.click();
  do await new Promise(requestAnimationFrame);
  while (stage.dataset.status === 'busy');
  return performance.now() - start;
}

async function timed(stage, program, size, turn) {
  const editor = await edit(stage);
  // A program that has just been run would not be run again.
  await paste(editor, `${program}\n# ${turn}`);
  await inputOf(editor).fill(String(size));
  return button(stage, 'Run').evaluate(timeRun);
}

async function several(count, measure) {
  const found = [];
  for (let turn = 0; turn < count; turn++) found.push(await measure(turn));
  return median(found);
}

export async function* lab(page) {
  const memory = await seekTimes(await open(page, 'memory/table', 'input=2500'));
  const stage = await open(page, 'lab/table');
  await timed(stage, PATHS, 5, 'warming');
  const small = await several(5, (turn) => timed(stage, PATHS, 50, turn));
  yield {
    what: 'Lab: Run to first frame, 2,500 cells',
    measured: ms(small),
    target: '150 ms',
    holds: small <= 150,
  };

  // The browser optimises Python only once it has been busy, and both sides must be timed after that.
  await several(3, (turn) => timed(stage, PATHS, 700, `warming ${turn}`));
  // The two take turns, as the machine's speed drifts.
  const pairs = [];
  let before = 0;
  for (let turn = 0; turn < PAIRS; turn++) {
    await timed(stage, UNTRACED, 1000, turn);
    const bare = Number((await stage.getAttribute('data-result')).split('\n').pop());
    before = await inUse(page);
    pairs.push({ bare, whole: await timed(stage, PATHS, 1000, turn) });
  }
  const untraced = median(pairs.map(({ bare }) => bare));
  const traced = median(pairs.map(({ whole }) => whole));
  yield {
    what: 'Lab: Run to first frame, 1,000,000 writes',
    measured: `${ms(traced)}, ${times(traced, untraced)}`,
    baseline: `${ms(untraced)}, untraced in Pyodide`,
    target: '8×',
    holds: traced <= 8 * untraced,
  };
  const bytes = (await inUse(page)) - before;
  yield {
    what: 'Lab: trace of 1,000,000 writes',
    measured: megabytes(bytes),
    target: '150 MB',
    holds: bytes <= 150e6,
  };

  const { usual } = await seekTimes(await ran(page));
  yield {
    what: 'Lab: median seek, 1,000,000 writes',
    measured: `${ms(usual)}, ${times(usual, memory.usual)}`,
    baseline: `${ms(memory.usual)}, table at 2,500 cards`,
    target: '1×',
    holds: usual <= memory.usual,
  };
}
