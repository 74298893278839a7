/** `lab/compare` and `chalktrace compare`, from end to end. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chalktrace, test } from './support/command.js';
import { textOf, write } from './support/compare.js';
import { choose, ran, run } from './support/lab.js';
import { button, open, ready, SLOW } from './support/stage.js';
import { expect } from './support/test.js';

const RIGHT = `n = int(input())
ways = [1] + [0] * n
for i in range(1, n + 1):
    ways[i] = ways[i - 1] + (ways[i - 2] if i > 1 else 0)
print(ways[n])`;
const MINE = `# Stairs
n = int(input())
dp = [1, 1] + [0] * n
for i in range(2, n + 1):
    dp[i] = dp[i - 1] + dp[i - 2] + (i == 4)
print(dp[n])`;
const MENDED = MINE.replace(' + (i == 4)', '');
const IN_CPP = `#include <iostream>
int main() {
  int n, dp[99] = {1, 1};
  std::cin >> n;
  for (int i = 2; i <= n; i++) dp[i] = dp[i - 1] + dp[i - 2];
  std::cout << dp[n];
}`;
const INPUTS = 'n\n1 <= n <= 60';
const TEXTS = { mine: MINE, right: RIGHT, inputs: INPUTS };

const captionOf = (stage) => stage.locator('[data-caption]');
const inputOf = (stage) => stage.locator('[data-part=input]');

test('the example shows both candidates’ values, with no language fetched', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => /\/(python|cpp)\//.test(request.url()) && fetched.push(request));
  const stage = await open(page, 'lab/compare');
  await expect(captionOf(stage)).toContainText('The first wrong cell is dp[2].');
  await expect(stage.locator('[data-side=mine]')).toContainText(/Line 8.*1 \+ 1\s*wins\s*2/s);
  await expect(stage.locator('[data-side=right]')).toContainText(/Line 8.*0 \+ 1\s*wins\s*1/s);
  await button(stage, 'See it spread').click();
  await stage.press('End');
  await expect(captionOf(stage)).toContainText(/In all, \d+ cells are wrong/);
  await expect(stage).toHaveAttribute('data-result', 'wrong-answer');
  expect(fetched).toEqual([]);
});

test('a bug is found, kept in a link, tried first after an edit, and mended', async ({ page }) => {
  const stage = await open(page, 'lab/compare');
  await choose(stage, 'A new comparison');
  await write(stage, { ...TEXTS, inputs: '7' });
  await button(stage, 'Propose a description').click();
  await expect(textOf(stage, 'inputs')).toContainText('1 <= n <= 100');
  await expect(stage.locator('[data-samples] pre').first()).toHaveText(/^\d+$/);
  await run(stage);
  await expect(inputOf(stage)).toHaveText('4');
  await expect(captionOf(stage)).toContainText(
    'dp[4]. Your line 5 makes it 6, and it should be 5.',
  );

  await expect(page).toHaveURL(/code=/);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await expect(captionOf(await ready(other))).toContainText('The first wrong cell is dp[4].');
  await other.close();

  await write(stage, { mine: MENDED });
  await expect(stage.getByText('are of other texts')).toBeVisible();
  await run(stage);
  await expect(stage).toHaveAttribute('data-result', 'accepted');
  await expect(stage).toContainText('The input that failed before now passes.');
  await expect(captionOf(stage)).toContainText('agree on 100 inputs. That is no proof');
});

test('texts that have not been run outlast a reload, and an example', async ({ page }) => {
  const stage = await open(page, 'lab/compare');
  await write(stage, TEXTS);
  await page.reload();
  await ready(page);
  await expect(textOf(stage, 'mine')).toContainText('# Stairs');
  await choose(stage, 'Edit distance: a wrong base case');
  await expect(textOf(stage, 'mine')).toContainText('# Edit distance');
  await choose(stage, 'Stairs Draft');
  for (const [part, text] of Object.entries(TEXTS))
    await expect(textOf(stage, part)).toContainText(text.split('\n').at(-1));
});

test('Stop ends a search, and keeps the texts', async ({ page }) => {
  const stage = await open(page, 'lab/compare');
  await write(stage, { ...TEXTS, mine: `${MENDED}\nwhile n > 20: pass` });
  await button(stage, 'Run').click();
  await expect(stage.getByText(/^Trying /)).toBeVisible(SLOW);
  await button(stage, 'Stop').click();
  await expect(stage.getByRole('alert')).toContainText('Stopped');
  await write(stage, { mine: MINE });
  await run(stage);
  await expect(inputOf(stage)).toHaveText('4');
});

test('a fault of the description or of the right program is shown in its tab', async ({ page }) => {
  const right = `${RIGHT}\nassert n < 3`;
  await page.goto(`lab/compare/#${new URLSearchParams({ ...TEXTS, right })}`);
  const stage = await ran(page);
  await expect(stage.getByRole('alert')).toContainText(/“3”.*and not your program/);
  await expect(textOf(stage, 'right')).toBeVisible();
  await write(stage, { inputs: 'n\nk\n1 <= n <= 5' });
  await expect(stage.locator('[data-samples]')).toContainText('Line 2: k has no limits.');
});

test('C++ is compared with Python, and its overflow is the first wrong cell', async ({ page }) => {
  test.slow();
  const stage = await open(page, 'lab/compare', new URLSearchParams({ ...TEXTS, mine: IN_CPP }));
  await expect(inputOf(stage)).toHaveText('46');
  await expect(captionOf(stage)).toContainText(/dp\[46\].*overflows 32 bits/);
});

test.describe('the command', () => {
  function compare(folder, texts, ...flags) {
    const names = { mine: 'mine.py', right: 'right.py', inputs: 'inputs.txt' };
    const [mine, right, inputs] = Object.entries(names).map(([part, name]) => {
      writeFileSync(join(folder, name), { ...TEXTS, ...texts }[part]);
      return join(folder, name);
    });
    return chalktrace(['compare', mine, right, '--inputs', inputs, ...flags]);
  }

  test('gives the input, the cell, and a link that shows them', async ({
    folder,
    page,
    baseURL,
  }) => {
    const { status, stdout } = compare(folder, {}, '--json', '--site', baseURL);
    const report = JSON.parse(stdout);
    expect([status, report]).toMatchObject([
      3,
      {
        verdict: 'wrong-answer',
        input: '4\n',
        expected: '5',
        got: '6',
        mistake: null,
        cell: { table: 'dp', index: [4], expected: 5, got: 6, line: 5 },
      },
    ]);
    await page.goto(report.link);
    await expect(captionOf(await ready(page))).toContainText('The first wrong cell is dp[4].');
  });

  test('accepts a right program, and keeps its debugging output to itself', ({ folder }) => {
    const mine = `import sys\nprint("here", file=sys.stderr)\n${MENDED}`;
    expect(compare(folder, { mine })).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^Accepted\.\n.* 60 inputs\. That is no proof/),
      stderr: '',
    });
  });

  test('refuses a bad description at its line, and a call with none', ({ folder }) => {
    expect(compare(folder, { inputs: 'n\na[n]\n1 <= n, a <= 10^9' })).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/inputs\.txt: .*Line 2: .*limit of 5,000,000/),
    });
    expect(chalktrace(['compare', 'a.py', 'b.py'])).toMatchObject({ status: 2 });
  });
});
