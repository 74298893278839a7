/** C++ in the browser's own sandbox: the lab, the checker, links, other origins and downloaded files. */
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../scripts/setup.js';
import {
  choose,
  edit,
  inputOf,
  keysFor,
  litLineOf,
  paste,
  programOf,
  ran,
  run,
} from './support/lab.js';
import { build } from './support/course.js';
import { button, idle, open, share, SLOW } from './support/stage.js';
import { expect, test } from './support/test.js';

test.describe.configure({ timeout: 180_000 });

const STAIRS = `#include <bits/stdc++.h>
using namespace std;
#define rep(i, from, to) for (int i = from; i <= to; i++)
long ways[100];
int main() {
  int n;
  cin >> n;
  ways[0] = ways[1] = 1;
  rep(i, 2, n)
    ways[i] = ways[i - 1] + ways[i - 2];
  cout << ways[n];
}`;

const switchOf = (within) => within.getByRole('combobox', { name: 'Language' });

function cppFilesFetchedBy(page) {
  const names = [];
  page.on('request', (request) => names.push(...(request.url().match(/(?<=\/cpp\/).*/) ?? [])));
  return names;
}

async function openLink(page, keys) {
  await page.goto(`lab/table/#${keys}`);
  return ran(page);
}

test('a paste sets the switch, and only then is C++ fetched, once for all visits', async ({
  page,
}) => {
  const fetched = cppFilesFetchedBy(page);
  const stage = await open(page, 'lab/table');
  const editor = await edit(stage);
  await expect(switchOf(stage)).toHaveValue('python');
  expect(fetched).toEqual([]);

  await paste(editor, STAIRS);
  await expect(switchOf(stage)).toHaveValue('cpp');
  await inputOf(editor).fill('60');
  await button(stage, 'Run').click();
  await expect(stage.getByRole('progressbar')).toBeVisible();
  await idle(stage);
  await expect(stage.locator('[data-output]')).toHaveText('2504730781961');
  await expect(page).toHaveURL(/language=cpp/);
  await programOf(editor).press('ControlOrMeta+z');
  await expect(switchOf(stage)).toHaveValue('python');
  await programOf(editor).press('ControlOrMeta+Shift+z');
  await expect(switchOf(stage)).toHaveValue('cpp');
  await stage.locator('.cm-pressable', { hasText: '10' }).click();
  await expect(litLineOf(stage)).toContainText('ways[i] = ways[i - 1] + ways[i - 2];');

  const keptCount = () =>
    page.evaluate(async () => {
      const result = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open('chalktrace-cpp'));
      return result(database.transaction('files').objectStore('files').count());
    });
  await expect.poll(keptCount).toBe(4);
  fetched.length = 0;
  await page.reload();
  await expect((await ran(page)).locator('[data-output]')).toHaveText('2504730781961', SLOW);
  expect(fetched.filter((name) => name.endsWith('.bin'))).toEqual([]);
});

test('the switch shows the same example in the other language, at the same cell', async ({
  page,
}) => {
  const stage = await open(page, 'lab/table', 'example=lcs&step=cell-3-3');
  const caption = await stage.locator('[data-caption]').innerText();
  await switchOf(stage).selectOption('C++');
  await expect(page).toHaveURL(/example=lcs.*language=cpp.*step=cell-3-3/, SLOW);
  await expect(litLineOf(stage)).toContainText('+ 1;');
  await expect(stage.locator('[data-caption]')).toHaveText(caption);
  await choose(stage, 'Fibonacci, by recursion');
  await expect(stage.locator('[data-program]')).toContainText('long long fib(int n)');
  await idle(stage);
  await switchOf(stage).selectOption('Python');
  await expect(stage.locator('[data-program]')).toContainText('def fib(n)');
  await expect(page).not.toHaveURL(/language=/);
  await expect(stage.locator('[data-draft]')).toHaveCount(0);
});

test('an error stands at its line, Stop ends an endless loop, and the next run works @firefox', async ({
  page,
}) => {
  const stage = await openLink(
    page,
    keysFor(STAIRS.replace('cin >> n;', 'cin >> m;'), { input: '5' }),
  );
  const editor = await edit(stage);
  await expect(stage.locator('.cm-fault')).toHaveText('cin >> m;');
  await expect(stage.locator('.cm-fault')).toHaveAttribute(
    'data-fault',
    "Use of undeclared identifier 'm'.",
  );
  await paste(editor, STAIRS.replace('cin >> n;', 'for (n = 0; ; n ^= 1);'));
  await button(stage, 'Run').click();
  await expect(stage.getByText('Running the program')).toBeVisible(SLOW);
  await button(stage, 'Stop').click();
  await paste(editor, STAIRS);
  await run(stage);
  await expect(stage.locator('[data-output]')).toHaveText('8');
  await inputOf(editor).fill('100');
  await run(stage);
  await expect(stage.locator('.cm-fault')).toHaveAttribute(
    'data-fault',
    /The index 100 is out of range/,
  );
});

test('a file whose comments are not UTF-8 sets the switch, and comes back as a draft', async ({
  page,
}) => {
  const stage = await open(page, 'lab/table');
  const shiftJis = Buffer.from([0x2f, 0x2f, 0x8a, 0x4b, 0x92, 0x69, 0x0d, 0x0a]);
  const buffer = Buffer.concat([shiftJis, Buffer.from(STAIRS.replaceAll('\n', '\r\n'))]);
  await stage
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name: 'a.cc', mimeType: 'text/plain', buffer });
  await expect(switchOf(stage)).toHaveValue('cpp');
  await page.reload();
  await expect(stage.locator('[data-program]')).toContainText('long ways[100];');
  await expect(switchOf(stage)).toHaveValue('cpp');
  await run(stage);
  await expect(stage.locator('[data-output]')).toHaveText('5');
});

test('a link to Python that asks for C++ listings still runs', async ({ page }) => {
  const fetched = cppFilesFetchedBy(page);
  const stage = await openLink(
    page,
    keysFor('dp = [1, 0]\ndp[1] = dp[0] + 1\nprint(dp[1])', { language: 'cpp' }),
  );
  await expect(stage.locator('[data-output]')).toHaveText('2', SLOW);
  expect(fetched).toEqual([]);
});

for (const [lesson, file, slip, verdict] of [
  [
    'memory',
    'table.cpp',
    ['p * K * (2 +', 'p * K * (1 +'],
    /first wrong cell: D\[4,1\].*one move for P3/,
  ],
  ['brackets', 'stack.cpp', ['^=', '+='], /sum for xor/],
])
  test(`the checker of ${lesson} takes C++`, async ({ page }) => {
    const solution = readFileSync(join(root, 'src/lessons', lesson, 'listings', file), 'utf8');
    const stage = await open(page, `${lesson}/check`);
    async function check(program) {
      await button(stage, 'Check my Python or C++').click();
      const dialog = page.getByRole('dialog');
      await expect(dialog.locator('.cm-content')).toBeVisible();
      await paste(dialog, program);
      await expect(switchOf(dialog)).toHaveValue('cpp');
      await button(dialog, 'Check').click();
      await expect(dialog).toBeHidden({ timeout: 60_000 });
    }
    await check(solution);
    await expect(stage.locator('[data-caption]')).toContainText(/right|accepted|passe/i);
    await check(solution.replace(...slip));
    await expect(stage.locator('[data-caption]')).toContainText(verdict);
  });

test('an element on another origin runs C++', async ({ page, host, site }) => {
  const options = keysFor(STAIRS, { language: 'cpp' });
  await host(`<script src="${site}chalktrace.js"></script>
<chalk-trace scene="lab/table" options="${options}" input="6" step="end"></chalk-trace>`);
  await expect(page.locator('[data-scene]')).toHaveAttribute('data-result', '13', SLOW);
});

test('a downloaded file plays its C++ run with no compiler', async ({ page }, { outputDir }) => {
  const stage = await openLink(page, keysFor(STAIRS, { input: '6', step: 'end' }));
  await expect(stage).toHaveAttribute('data-result', '13', SLOW);
  await share(stage, 'Embed…');
  const download = page.waitForEvent('download');
  await button(page.getByRole('dialog'), 'Download the file').click();
  const path = join(outputDir, 'stairs.html');
  await (await download).saveAs(path);
  await page.goto(`file://${path}`);
  await expect(page.locator('[data-scene]')).toHaveAttribute('data-result', '13');
});

test('no file of the build is over 25 MiB, and C++ takes under 45 MB', () => {
  const sizes = readdirSync(build, { recursive: true }).map((name) => [
    name.replaceAll('\\', '/'),
    statSync(join(build, name)).size,
  ]);
  expect(sizes.filter(([, size]) => size > 25 * 2 ** 20)).toEqual([]);
  const ofCpp = sizes.filter(([name]) => /^cpp\/[^/]+\./.test(name)).map(([, size]) => size);
  expect(ofCpp).toHaveLength(6);
  expect(ofCpp.reduce((total, size) => total + size)).toBeLessThan(45e6);
});
