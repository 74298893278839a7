/** How fast two programs are compared, beside a shell loop that runs them. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runnerImport } from 'vite';
import { write } from '../../e2e/support/compare.js';
import { button, open } from '../../e2e/support/stage.js';
import { root } from '../setup.js';
import { median, ms, times } from './figures.js';
import { several, timeRun } from './runs.js';

const fixture = async (name) =>
  (await runnerImport(join(root, `src/lib/compare/testing/${name}.ts`))).module;

const SMALL_INPUTS = 'n W\nn lines: w v\n1 <= n <= 6\n1 <= w <= W <= 15\n1 <= v <= 12';
const TURNS = 3;
const LOOP_CASES = 100;
const MOST_MS = 3000;

async function timedRun(stage, texts) {
  await write(stage, texts);
  return button(stage, 'Run').evaluate(timeRun);
}

/** Cases a second. A comment in the description makes each turn a new comparison of the same programs. */
async function rateOf(stage, mine, right) {
  await timedRun(stage, { mine, right, inputs: SMALL_INPUTS });
  return several(TURNS, async (turn) => {
    const time = await timedRun(stage, { inputs: `${SMALL_INPUTS}  # ${turn}` });
    const caption = await stage.locator('[data-caption]').textContent();
    const cases = Number(caption.match(/agree on ([\d,]+)/)[1].replace(',', ''));
    return (1000 * cases) / time;
  });
}

/** The loop has its input ready, and so runs no generator. */
function shellRateOf({ mine, right }) {
  const folder = mkdtempSync(join(tmpdir(), 'chalktrace-'));
  const files = { 'mine.py': mine, 'right.py': right, input: '3 7\n2 5\n4 9\n3 4\n' };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  // `python3` may be a version manager's script, which takes longer to start than Python does.
  const python = String(
    execFileSync('python3', ['-c', 'import sys; print(sys.executable)']),
  ).trim();
  const loop = `for i in $(seq ${LOOP_CASES}); do
    "$0" mine.py < input > a; "$0" right.py < input > b; cmp a b || exit 1
  done`;
  const start = performance.now();
  execFileSync('sh', ['-c', loop, python], { cwd: folder });
  const time = performance.now() - start;
  rmSync(folder, { recursive: true });
  return (1000 * LOOP_CASES) / time;
}

export async function* compare(page) {
  const { knapsack, gridKnapsack } = await fixture('problems');
  const { BUGS } = await fixture('bugs');
  const stage = await open(page, 'lab/compare');
  const python = await rateOf(stage, knapsack.mine, knapsack.right);
  const shell = shellRateOf(knapsack);
  yield {
    what: 'Compare: small cases a second, Python',
    measured: `${Math.round(python)}, ${times(python, shell)}`,
    baseline: `${Math.round(shell)}, a shell loop`,
    target: '500, 10×',
    holds: python >= 500 && python > 10 * shell,
  };
  const cpp = await rateOf(stage, gridKnapsack.mine, `${gridKnapsack.mine}\n// The right one`);
  yield {
    what: 'Compare: small cases a second, C++',
    measured: `${Math.round(cpp)}`,
    target: '500',
    holds: cpp >= 500,
  };

  const found = [];
  for (const { mine, right, inputs } of BUGS)
    found.push(await timedRun(stage, { mine, right, inputs }));
  const inTime = found.filter((time) => time <= MOST_MS).length;
  yield {
    what: 'Compare: a usual bug, from Run to its picture',
    measured: `${ms(median(found))}; ${inTime} of ${found.length} within 3 s`,
    baseline: `${ms(Math.max(...found))}, the slowest`,
    target: '3 s',
    holds: inTime === found.length,
  };
}
