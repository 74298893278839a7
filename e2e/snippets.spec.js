import { pathToFileURL } from 'node:url';
import { button, download, expectStep, open, ready } from './support/stage.js';
import { expect, test } from './support/test.js';

const INPUT = '"(()()(()))"\n(())';

async function dress(page) {
  const stage = await open(page, 'brackets/peel', `input=${encodeURIComponent(INPUT)}&step=8`);
  await button(stage, 'Embed').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('checkbox', { name: 'Code' }).uncheck();
  await dialog.getByLabel('Theme').selectOption('dark');
  await dialog.getByRole('spinbutton', { name: 'To' }).fill('10');
  await dialog.getByRole('spinbutton', { name: 'To' }).blur();
  await expect(dialog.locator('[data-scene]')).toHaveAttribute('data-theme', 'dark');
  await expect(dialog).toContainText('This address is localhost');
  return dialog;
}

async function expectDressed(within) {
  const stage = await ready(within);
  await expectStep(stage, 8);
  await expect(stage).toHaveAttribute('data-theme', 'dark');
  await expect(stage.locator('textarea')).toHaveValue(INPUT);
  await expect(stage.getByLabel('Language')).toHaveCount(0);
  await stage.press('End');
  await expectStep(stage, 10);
}

for (const kind of ['Iframe', 'Element']) {
  test(`the ${kind} snippet works pasted into a blank page`, async ({ page, host }) => {
    const dialog = await dress(page);
    await dialog.getByRole('radio', { name: kind }).check();
    await host(await dialog.getByRole('textbox', { name: 'Snippet' }).inputValue());
    await expectDressed(kind === 'Iframe' ? page.frameLocator('iframe') : page);
  });
}

test('the downloaded file opens on that scene', async ({ page }, info) => {
  const dialog = await dress(page);
  const saved = await download(page, () => button(dialog, 'Download the file').click());
  await saved.saveAs(info.outputPath('scene.html'));
  await page.goto(pathToFileURL(info.outputPath('scene.html')).href);
  await expectDressed(page);
});
