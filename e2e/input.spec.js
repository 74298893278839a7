import { button, enter, expectStep, open, seek } from './support/stage.js';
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
  await button(stage, 'Copy link').click();
  await expect(stage.getByRole('alert')).toContainText('too long for a link');
});

test('a file past the limit is refused unread', async ({ page }) => {
  await page.addInitScript(() => delete Blob.prototype.arrayBuffer);
  const stage = await open(page, 'brackets/scan');
  await stage.locator('[type=file]').setInputFiles(file(Buffer.alloc(2 ** 24 + 1, '(')));
  await expect(stage.getByRole('alert')).toContainText('16 MiB');
});

test('presets and dice fill the field', async ({ page }) => {
  const stage = await open(page, 'brackets/peel');
  await button(stage, 'Examples').click();
  await stage.getByRole('button', { name: /last example/ }).click();
  await stage.press('End');
  await expect(stage).toHaveAttribute('data-result', '5');
  await page.evaluate(() => (Math.random = () => 0.5));
  await button(stage, 'Random input').click();
  await expect(stage.locator('textarea')).not.toHaveValue('(((()()()((())))))');
  await expectStep(stage, 0);
});

test('the string follows a tree that is built by hand', async ({ page }) => {
  const stage = await open(page, 'brackets/peel', 'input=(())()');
  await button(stage, 'Build a tree').click();
  const dialog = page.getByRole('dialog');
  await dialog.locator('[data-pair="0"]').click();
  await button(dialog, 'Add a branch').click();
  await expect(stage.locator('textarea')).toHaveValue('(()())()');
  await dialog.getByRole('button', { name: /^Delete/ }).click();
  await expect(stage.locator('textarea')).toHaveValue('()');
});
