import { button, enter, expectStep, open, pressInMenu, seek, share } from './support/stage.js';
import { expect, test } from './support/test.js';

const file = (buffer) => ({ name: 'cases.txt', mimeType: 'text/plain', buffer });

test('a refusal keeps the text and the last good trace, and offers a mend', async ({ page }) => {
  const stage = await open(page, 'memory/table');
  await enter(stage, '4x4');
  await expect(stage.locator('[data-reading]')).toHaveText('4 × 4 grid: 16 cards');
  await seek(stage, 30);
  await enter(stage, '13');
  await expect(stage).toHaveAttribute('data-status', 'error');
  await expect(stage.getByRole('alert')).toContainText('13 cards is odd');
  await expect(stage.locator('textarea')).toHaveValue('13');
  await expectStep(stage, 30);
  await button(stage, 'Use 14 cards').click();
  await expect(stage.locator('[data-reading]')).toHaveText('14 cards (7 pairs)');
});

test('a refusal and a link’s problem are dismissed together', async ({ page }) => {
  const stage = await open(page, 'memory/table', 'seed=x');
  await stage.locator('[type=file]').setInputFiles(file(Buffer.alloc(2 ** 24 + 1)));
  await expect(stage.getByRole('alert')).toContainText(/seed.*16 MiB/s);
  await button(stage, 'Dismiss').click();
  await expect(stage.getByRole('alert')).toHaveCount(0);
});

test('typed markup stays text', async ({ page }) => {
  const stage = await open(page, 'memory/table');
  await enter(stage, '<img src=x>');
  await expect(stage.getByRole('alert')).toContainText('<img src=x>');
  await expect(stage.locator('img')).toHaveCount(0);
});

test('a UTF-16 judge file lists its answers, and a case can be picked', async ({ page }) => {
  const stage = await open(page, 'brackets/peel');
  const text = '\ufeff3\r\n()()\r\n((()))\r\n(()())\r\n';
  await stage.locator('[type=file]').setInputFiles(file(Buffer.from(text, 'utf16le')));
  await button(stage, 'Case 1 of 3: list the answers').click();
  await stage.getByRole('button', { name: /ATM, g = 3/ }).click();
  await stage.press('End');
  await expect(stage).toHaveAttribute('data-result', '3');
});

test('a file of a million brackets is read, and is too long for a link', async ({ page }) => {
  const stage = await open(page, 'brackets/scan');
  await stage.locator('[type=file]').setInputFiles(file(Buffer.from('(())'.repeat(250_000))));
  await expect(stage).toHaveAttribute('data-steps', '1000001');
  await share(stage, 'Copy link');
  await expect(stage.getByRole('alert')).toContainText('too long for a link');
});

test('a file past the limit is refused unread', async ({ page }) => {
  await page.addInitScript(() => delete Blob.prototype.arrayBuffer);
  const stage = await open(page, 'brackets/scan');
  await stage.locator('[type=file]').setInputFiles(file(Buffer.alloc(2 ** 24 + 1, '(')));
  await expect(stage.getByRole('alert')).toContainText('16 MiB');
});

test('examples and a random input fill the field', async ({ page }) => {
  const stage = await open(page, 'brackets/peel');
  await button(stage, 'Examples').click();
  await stage.getByRole('button', { name: /last example/ }).click();
  await stage.press('End');
  await expect(stage).toHaveAttribute('data-result', '5');
  await page.evaluate(() => (Math.random = () => 0.5));
  await pressInMenu(stage, 'Examples', 'Random input');
  await expect(stage.locator('textarea')).not.toHaveValue('(((()()()((())))))');
  await expectStep(stage, 0);
});

test('a judge file can be typed with Enter between its lines', async ({ page }) => {
  const stage = await open(page, 'memory/table');
  await stage.locator('textarea').fill('');
  await page.keyboard.type('2\n2 2\n2 3');
  await expect(button(stage, 'Case 1 of 2: list the answers')).toBeVisible();
  await expect(stage.locator('[data-reading]')).toContainText('4 cards');
  await button(stage, 'Several lines').click();
  await expect(stage.locator('textarea')).toHaveAttribute('rows', '1');
});

test('a phone shows a way to type several lines', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  const stage = await open(page, 'brackets/peel');
  await stage.locator('textarea').click();
  await button(stage, 'Several lines').click();
  await stage.locator('textarea').fill('2');
  await page.keyboard.type('\n()\n()()');
  await expect(button(stage, 'Case 1 of 2: list the answers')).toBeVisible();
});

test('a doubtful input says how it was read, and offers the other reading', async ({ page }) => {
  const stage = await open(page, 'brackets/nim');
  await stage.locator('textarea').fill('3\n3 5 6');
  await expect(stage.locator('[data-doubt]')).toBeVisible();
  await expect(stage.locator('[data-reading]')).toContainText('3, 5 and 6');
  await button(stage, 'Read as 4 piles').click();
  await expect(stage.locator('[data-reading]')).toContainText('3, 3, 5 and 6');
  await expect(stage.locator('[data-doubt]')).toHaveCount(0);
});

test('a link whose & arrives as &amp; opens what it meant', async ({ page }) => {
  const stage = await open(page, 'memory/table', 'input=6&amp;step=end');
  await expect(stage).toHaveAttribute('data-result', /^4\.333/);
});

test('a loaded file outlasts a reload', async ({ page }) => {
  const stage = await open(page, 'brackets/scan');
  await stage.locator('[type=file]').setInputFiles(file(Buffer.from('(())'.repeat(20_000))));
  await expect(page).toHaveURL(/kept=/);
  await page.reload();
  await expect(stage).toHaveAttribute('data-steps', '80001');
});

test('a hundred large cases are solved off the page, and once', async ({ page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    window.orders = [];
    Worker.prototype.postMessage = function (order) {
      window.orders.push(order.wantsAnswers ? 'answers' : 'trace');
      postMessage.call(this, order);
    };
  });
  const stage = await open(page, 'brackets/peel');
  await stage
    .locator('[type=file]')
    .setInputFiles(file(Buffer.from('random 1000000\n'.repeat(100))));
  await button(stage, 'Case 1 of 100: list the answers').click();
  const rows = stage.getByRole('button', { name: /, g = / });
  await expect(rows.nth(1)).toBeVisible();
  const first = await rows.first().innerText();
  await rows.nth(1).click();
  await button(stage, 'Case 2 of 100: list the answers').click();
  expect(await rows.first().innerText()).toBe(first);
  expect(await page.evaluate(() => window.orders)).toEqual(['trace', 'answers', 'trace']);
});

test.describe('the tree builder', () => {
  async function build(page, id, input) {
    const stage = await open(page, id, `input=${encodeURIComponent(input)}`);
    await pressInMenu(stage, 'Examples', 'Build a tree…');
    return { field: stage.locator('textarea'), dialog: page.getByRole('dialog') };
  }

  test('changes one case of a judge file, and only when the tree is used', async ({ page }) => {
    const { field, dialog } = await build(page, 'brackets/peel', '2\n(())()\n((()))');
    await dialog.locator('[data-node="0"]').click();
    await button(dialog, 'Add a branch').click();
    await button(dialog, 'Cancel').click();
    await expect(field).toHaveValue('2\n(())()\n((()))');
    await pressInMenu(page, 'Examples', 'Build a tree…');
    await dialog.locator('[data-node="0"]').click();
    await dialog.getByRole('button', { name: /^Delete/ }).click();
    await button(dialog, 'Add a branch').dblclick();
    await button(dialog, 'Use this tree').click();
    await expect(field).toHaveValue('2\n()()()\n((()))');
  });

  test('leaves a string that is too large for it alone', async ({ page }) => {
    const { field, dialog } = await build(page, 'brackets/peel', 'random 100');
    await expect(dialog).toContainText('This string has 50 pairs');
    await button(dialog, 'Start a new tree').click();
    await button(dialog, 'Add a branch').click();
    await page.keyboard.press('Escape');
    await expect(field).toHaveValue('random 100');
  });

  test('keeps to the limit of its scene', async ({ page }) => {
    const { dialog } = await build(page, 'brackets/mex', '()'.repeat(12));
    await button(dialog, 'Add a branch').click();
    await expect(dialog.getByRole('status')).toContainText('limit of 24 brackets');
  });
});
