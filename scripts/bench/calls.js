/** How long a seek takes in a large call tree, against one in the peel. */
import { keysFor, ran } from '../../e2e/support/lab.js';
import { open } from '../../e2e/support/stage.js';
import { ms, times } from './figures.js';
import { seekTimes } from './seeking.js';

/** `fib(28)` makes 1,028,457 calls. */
const FIBONACCI = `def fib(n):
    if n < 2:
        return n
    return fib(n - 1) + fib(n - 2)
print(fib(28))`;

export async function* calls(page) {
  const peel = await seekTimes(await open(page, 'brackets/peel', 'input=random 1000000'));
  await page.goto(`lab/table/#${keysFor(FIBONACCI)}`);
  const stage = await ran(page);
  // On a slow machine the run is stopped before it has made all its calls.
  const [count] = (await stage.locator('[data-tally-of-calls]').innerText()).match(/[\d,]+/);
  const isWhole = Number(count.replaceAll(',', '')) >= 1e6;
  const { usual, slow } = await seekTimes(stage);
  yield {
    what: 'A seek in 1,000,000 calls',
    measured: `${ms(usual)} median, ${times(usual, peel.usual)}; ${ms(slow)} at the 95th percentile, in ${count} calls`,
    baseline: `${ms(peel.usual)} median, peel at 1,000,000 random`,
    target: '1×',
    holds: isWhole && usual <= peel.usual,
  };
}
