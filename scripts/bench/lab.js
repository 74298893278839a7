/** What tracing a reader's program costs, with Python warm. */
import { ran } from '../../e2e/support/lab.js';
import { open } from '../../e2e/support/stage.js';
import { median, megabytes, ms, times } from './figures.js';
import { inUse } from '../../e2e/support/heap.js';
import { PATHS, several, timed } from './runs.js';
import { seekTimes } from './seeking.js';

/** The tracer rewrites only the program's own text, so what that passes to `exec` runs untouched. */
const UNTRACED = `import time
start = time.perf_counter()
exec(${JSON.stringify(PATHS)}, {})
print(1000 * (time.perf_counter() - start))`;

const PAIRS = 5;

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
