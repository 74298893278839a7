/** What the browser keeps of a lecture, and what happens when it cannot. */
import { readFileSync } from 'node:fs';
import { choose, markdownOf, openFiles, write } from './support/lecture.js';
import { button, download, visit } from './support/stage.js';
import { asksBeforeLeaving, fillStorage, largeKeysIn } from './support/storage.js';
import { expect, test } from './support/test.js';

const largeLecture = (title) => `# ${title}\n<!-- ${'note '.repeat(180_000)}-->`;

test('large lectures are all kept, and a file that is opened again is one draft @firefox', async ({
  page,
}) => {
  await visit(page, 'lecture/');
  for (const title of [...'ABCDEFG', 'A', 'B']) {
    await openFiles(page, { 'talk.md': largeLecture(title) });
    await expect(page).toHaveTitle(`${title} · Chalktrace`);
  }
  await expect.poll(() => largeKeysIn(page)).toHaveLength(7);
  await page.reload();
  await expect(page).toHaveTitle('B · Chalktrace');
  await button(page, 'Open').click();
  await expect(page.getByRole('button', { name: /draft, 1 slide/ })).toHaveCount(7);
  await expect(page.locator('[data-unsaved]')).toHaveCount(0);
});

test('a released lecture opens whole, and leaves the small storage free', async ({ page }) => {
  const draft = { version: 1, scene: 'lecture', input: '', call: '', over: '', at: 1 };
  const text = JSON.stringify({ ...draft, program: largeLecture('Released') });
  await page.goto('downloads/');
  await page.evaluate((text) => localStorage.setItem('chalktrace:draft:a-b', text), text);
  await visit(page, 'lecture/#draft=a-b');
  await expect
    .poll(() => page.evaluate(() => localStorage['chalktrace:draft:a-b']))
    .toBeUndefined();
  await page.reload();
  await expect(page).toHaveTitle(/^Released/);
  expect((await markdownOf(page).inputValue()) === largeLecture('Released')).toBe(true);
});

test('the browser is asked to keep work, but not a bookmark', async ({ page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  await visit(page, 'lecture/');
  await expect(markdownOf(page)).toBeEditable();
  expect(await page.evaluate('window.asked')).toBeUndefined();
  await markdownOf(page).fill('# Mine');
  expect(await page.evaluate('window.asked')).toBe(true);
  expect(await asksBeforeLeaving(page)).toBe(false);
});

test('with all storage blocked, as Firefox blocks it, a lecture can still be written', async ({
  page,
}) => {
  await page.addInitScript(() => {
    function refuse() {
      throw new DOMException('The operation is insecure.', 'SecurityError');
    }
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])
      Object.defineProperty(window, name, { get: refuse });
    window.BroadcastChannel = refuse;
  });
  await write(page, '# Mine');
  await expect(page.locator('main [data-unsaved]')).toContainText('storage is blocked');
});

test('with full storage, edits outlast a link, are exported, and are not left unasked', async ({
  page,
}) => {
  await page.addInitScript(fillStorage);
  await write(page, '# Mine');
  await expect(page.locator('main [data-unsaved]')).toContainText('storage is full');
  await expect(page.getByText('Your work is not saved')).toBeHidden();
  await choose(page, 'Open', 'A new lecture');
  await page.getByRole('link', { name: 'Your progress' }).click();
  await expect(page.getByRole('complementary')).toContainText('Your work is not saved');
  const saved = await download(page, () => button(page, 'Export').click());
  expect(readFileSync(await saved.path(), 'utf8')).toContain('# Mine');
  await page.getByRole('link', { name: 'Your lecture' }).click();
  await expect(markdownOf(page)).toHaveValue('# Mine');

  const dialog = page.waitForEvent('dialog');
  page.evaluate('location.reload()');
  expect((await dialog).type()).toBe('beforeunload');
  await (await dialog).dismiss();
  await page.evaluate('window.hasRoom = true');
  await markdownOf(page).fill('# Mine, kept');
  expect(await asksBeforeLeaving(page)).toBe(false);
});
