/** What C++ costs in the lab, beside g++ and beside Python. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { inUse } from '../../e2e/support/heap.js';
import { open } from '../../e2e/support/stage.js';
import { root } from '../setup.js';
import { median, megabytes, ms, times } from './figures.js';
import { gzipHost } from './gzip-host.js';
import { PATHS, several, timed } from './runs.js';

const KNAPSACK = readFileSync(join(root, 'src/lessons/classics/knapsack.md'), 'utf8').match(
  /^```cpp.*\n([^]*?)^```/m,
)[1];
const itemsFor = (turn) => `4 ${8 + turn}\n3 30\n4 50\n2 20\n5 60`;
/** It does as `PATHS` does. */
const CPP_PATHS = `#include <bits/stdc++.h>
using namespace std;
int main() {
  int n;
  cin >> n;
  vector dp(n + 1, vector<int>(n + 1, 1));
  for (int i = 1; i <= n; i++)
    for (int j = 1; j <= n; j++) dp[i][j] = (dp[i - 1][j] + dp[i][j - 1]) % 1000003;
  cout << dp[n][n];
}`;
const TURNS = 5;

function gnuTime() {
  const start = performance.now();
  execFileSync('g++', ['-O2', '-x', 'c++', '-', '-o', devNull], { input: KNAPSACK });
  return performance.now() - start;
}

/** The bytes that come from `cpp/`, and the time to the answer, at a first visit and at a second. */
async function visits(browser) {
  const { origin, close } = await gzipHost();
  const page = await browser.newPage();
  async function visit() {
    await page.goto(`${origin}/favicon.svg`);
    await page.goto(`${origin}/lab/table/#example=knapsack&language=cpp&step=end`);
    await page.waitForSelector('[data-status=ready][data-result="90"]:has-text("#include")');
    return page.evaluate(() => ({
      time: performance.now(),
      bytes: performance
        .getEntriesByType('resource')
        .filter(({ name }) => name.includes('/cpp/'))
        .reduce((total, { transferSize }) => total + transferSize, 0),
    }));
  }
  const found = [await visit(), await visit()];
  await page.close();
  close();
  return found;
}

export async function* cpp(page) {
  const [first, second] = await visits(page.context().browser());
  yield {
    what: 'C++: first use',
    measured: `${megabytes(first.bytes)}, ${ms(first.time)}`,
    baseline: `${megabytes(second.bytes)} and ${ms(second.time)} at the next visit`,
    target: '45 MB',
    holds: first.bytes < 45e6,
  };

  const stage = await open(page, 'lab/table');
  await timed(stage, KNAPSACK, itemsFor(0), 'warming');
  const compiles = [];
  for (let turn = 0; turn < TURNS; turn++)
    compiles.push({ own: await timed(stage, KNAPSACK, itemsFor(0), turn), gnu: gnuTime() });
  const own = median(compiles.map((one) => one.own));
  const gnu = median(compiles.map((one) => one.gnu));
  yield {
    what: 'C++: Run to first frame, a knapsack',
    measured: `${ms(own)}, ${times(own, gnu)}`,
    baseline: `${ms(gnu)}, g++ -O2`,
    target: '3 s, 1×',
    holds: own <= 3000 && own < gnu,
  };
  const again = await several(TURNS, (turn) =>
    timed(stage, KNAPSACK, itemsFor(turn + 1), TURNS - 1),
  );
  yield { what: 'C++: a new input', measured: ms(again), target: '300 ms', holds: again <= 300 };

  // The browser optimises Python only once it has been busy.
  await several(3, (turn) => timed(stage, PATHS, 700, `warming ${turn}`));
  const pairs = [];
  let before = 0;
  for (let turn = 0; turn < TURNS; turn++) {
    const python = await timed(stage, PATHS, 1000, turn);
    await timed(stage, PATHS, 2, turn);
    before = await inUse(page);
    pairs.push({ python, whole: await timed(stage, CPP_PATHS, 1000, turn) });
  }
  const whole = median(pairs.map((one) => one.whole));
  const python = median(pairs.map((one) => one.python));
  const bytes = (await inUse(page)) - before;
  yield {
    what: 'C++: 1,000,000 writes, compiling included',
    measured: `${ms(whole)}, ${times(whole, python)}; ${megabytes(bytes)}`,
    baseline: `${ms(python)}, Python`,
    target: '1×, 150 MB',
    holds: whole < python && bytes <= 150e6,
  };
}
