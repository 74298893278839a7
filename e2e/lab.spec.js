import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expectAccessible } from './support/axe.js';
import { ONLY_IN_FULL } from './support/breadth.js';
import { chalktrace, test } from './support/command.js';
import { singleFile } from './support/course.js';
import { inUse } from './support/heap.js';
import {
  choose,
  edit,
  FIBONACCI,
  keysFor,
  litLineOf,
  paste,
  programOf,
  ran,
  run,
} from './support/lab.js';
import {
  button,
  download,
  enter,
  expectStep,
  open,
  ready,
  share,
  SLOW,
  visit,
} from './support/stage.js';
import { expect } from './support/test.js';

async function expectResult(stage, result) {
  await (await ran(stage.page())).press('End');
  await expect(stage).toHaveAttribute('data-result', result);
}

test('a program is pasted, mended, run, stopped and taken away', async ({ page, folder }) => {
  const fetched = [];
  page.on('request', (request) => request.url().endsWith('.wasm') && fetched.push(request.url()));
  const stage = await open(page, 'lab/table', 'example=lcs&step=end');
  expect(fetched).toEqual([]);

  const editor = await edit(stage);
  await paste(editor, FIBONACCI.replace('1):', '1)'));
  await editor.getByLabel('Standard input').fill('10');
  await button(stage, 'Run').dblclick();
  await expect(stage.getByRole('alert')).toHaveText("Line 3: SyntaxError: expected ':'", SLOW);
  await expect(editor.locator('.cm-fault')).toHaveAttribute('data-fault', /expected ':'/);
  await expect(editor.locator('.cm-fault')).toContainText('for i in range');
  await expectAccessible(page);
  await editor.getByRole('textbox', { name: 'Program' }).press(':');
  await page.keyboard.press('Control+Enter');
  await expectResult(stage, '55');
  await stage.locator('[data-cell="7"]').click();
  await expect(stage.locator('[data-working]')).toHaveText(
    /fib\[7\] = fib\[6\] \+ fib\[5\]\s+= 8 \+ 5\s+= 13/,
  );
  await expect(litLineOf(stage)).toContainText('fib[i] =');
  await enter(stage, '12');
  await expectResult(stage, '144');

  await share(stage, 'Embed…');
  const saved = await download(page, () => button(stage, 'Download the file').click());
  await saved.saveAs(join(folder, 'mine.html'));
  await page.keyboard.press('Escape');

  await paste(editor, 'while True: pass');
  await button(stage, 'Run').click();
  await expect(stage.getByText('Running the program')).toBeVisible();
  await expect(stage.locator('[role=grid]')).toBeAttached();
  await button(stage, 'Stop').click();
  await expect(stage.getByRole('alert')).toContainText('Stopped before the program had run');
  await expect(stage.locator('[role=grid]')).not.toBeAttached();
  await paste(editor, `${FIBONACCI}\nfib[99]`);
  await run(stage);
  await expectResult(stage, '144');
  await expect(stage.getByRole('alert')).toHaveText('Line 6: IndexError: list index out of range');
  await expect(stage.getByRole('gridcell', { name: /wrong/ })).toBeVisible();
  expect(fetched).toHaveLength(1);

  await page.goto(pathToFileURL(join(folder, 'mine.html')).href);
  await expect(await ready(page)).toHaveAttribute('data-result', '144');
  await enter(stage, '13');
  await expect(stage.getByRole('alert')).toContainText('carries no Python');
});

test('a draft outlasts a reload, an example and a second tab', async ({ page, context }) => {
  // Nothing is run here, so Python need not start.
  await context.route('**/python/worker.js', () => {});
  const stage = await open(page, 'lab/table');
  await paste(await edit(stage), '# first');
  await page.reload();
  await expect(programOf(stage)).toHaveValue('# first');

  const other = await context.newPage();
  const otherStage = await open(other, 'lab/table');
  await choose(otherStage, 'first Draft');
  await paste(await edit(otherStage), '# from the other tab');
  await paste(await edit(stage), '# second');
  await choose(stage, 'Sushi');
  await expect(programOf(stage)).toContainText('def rolls');
  await button(stage, 'Examples and drafts').click();
  await expect(stage.locator('[data-draft]')).toHaveText([/second/, /other tab/]);
  await page.keyboard.press('Escape');

  const dataTransfer = await page.evaluateHandle(() => {
    const dropped = new DataTransfer();
    dropped.items.add(new File(['\ufeff# dropped\r\n'], 'a.py'));
    return dropped;
  });
  await programOf(stage).dispatchEvent('drop', { dataTransfer });
  await expect(programOf(stage)).toHaveText('# dropped');
});

test('the gallery opens an example, and a game can be won', async ({ page }) => {
  await page.goto(`${singleFile}#page=lab`);
  await page.getByRole('link', { name: 'Grundy’s game' }).click();
  const stage = await ready(page);
  await expect(programOf(stage)).toHaveValue(/Split a pile into two/);
  await stage.press('End');
  await expect(stage).toHaveAttribute('data-result', '1');
  while ((await button(stage, 'Hint').count()) > 0) {
    await button(stage, 'Hint').click();
    await stage.getByRole('button', { name: '✓' }).first().click();
  }
  await expect(stage.locator('[data-turn]')).toHaveText('You won.');
  await programOf(stage).fill('def moves(n): return []');
  await expect(stage.locator('[data-editor] [role=status]')).toContainText('Editing works in');
  await run(stage);
  await expect(stage.getByRole('alert')).toContainText('carries no Python');
});

test('a lesson’s listing opens in the lab, and its moments have links', async ({ page }) => {
  await visit(page, 'memory/recap/');
  await page.getByRole('link', { name: 'Open in the lab' }).click();
  const stage = await ran(page);
  await expectResult(stage, '5.9238095238');
  await stage.locator('[data-cell="6-1"]').click();
  await expect(page).toHaveURL(/step=cell-6-1&code=/);
  await stage.press('Home');
  await page.evaluate(() => (location.hash = location.hash.replace(/step=[^&]*/, 'step=3')));
  await expectStep(stage, 3);
});

test('the command traces a program, and says what is wrong with one', ({ folder }) => {
  const path = join(folder, 'a.py');
  const trace = (scene, program, input) => {
    writeFileSync(path, program);
    return chalktrace(['trace', scene, '--program', path], input);
  };
  const events = trace('lab/table', FIBONACCI, '3').stdout.trim().split('\n').map(JSON.parse);
  expect([events[0], ...events.slice(-2)]).toMatchObject([
    { type: 'table-found', table: 'fib', indices: 1 },
    { index: [3], value: 2, line: 4, reads: [2, 1].map((at) => ({ table: 'fib', index: [at] })) },
    { type: 'program-ended', output: '2\n' },
  ]);
  expect(trace('lab/game', '#include <map>\nint x;', '1')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('C++'),
  });
  expect(chalktrace(['trace', 'lab/game'])).toMatchObject({ status: 2 });
});

test('a large run is let go once another is on stage', ONLY_IN_FULL, async ({ page }) => {
  const program = `n = int(input())
dp = [[1] * n for _ in range(n)]
for i in range(1, n):
    for j in range(1, n):
        dp[i][j] = (dp[i - 1][j] + dp[i][j - 1]) % 7
print(n)`;
  await visit(page, `lab/table/#${keysFor(program, { input: '1' })}`);
  const stage = await ran(page);
  async function usedFor(size) {
    await enter(stage, size);
    await expectResult(stage, size);
    return inUse(page);
  }
  const before = await inUse(page);
  const large = await usedFor('400');
  const after = await usedFor('3');
  expect(after - before).toBeLessThan((large - before) / 2);
});
