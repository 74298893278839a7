import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { build, singleFile } from './support/course.js';
import { script } from './support/embeds.js';
import {
  button,
  download,
  expectStep,
  open,
  ready,
  setSpeed,
  share,
  toggleStepsMenu,
} from './support/stage.js';
import { expect, test } from './support/test.js';

const INPUT = '"(()()(()))"\n(())';

const KEYS = `input=${encodeURIComponent(INPUT)}&step=8`;

async function chooseOptions(stage) {
  await share(stage, 'Embed…');
  const dialog = stage.getByRole('dialog');
  await dialog.getByRole('checkbox', { name: 'Formula' }).uncheck();
  await dialog.getByRole('checkbox', { name: 'Code' }).check();
  await dialog.getByLabel('Theme').selectOption('dark');
  await dialog.getByLabel('Language').selectOption('Python');
  await setSpeed(dialog, '4');
  await dialog.getByRole('spinbutton', { name: 'To' }).fill('10');
  await dialog.getByRole('spinbutton', { name: 'To' }).blur();
  await expect(dialog.locator('[data-scene]')).toHaveAttribute('data-theme', 'dark');
  return dialog;
}

async function expectOptions(within) {
  const stage = await ready(within);
  await expectStep(stage, 8);
  await expect(stage).toHaveAttribute('data-theme', 'dark');
  await expect(stage.locator('textarea')).toHaveValue(INPUT);
  await expect(stage.getByRole('group', { name: 'Formula' })).toHaveCount(0);
  await expect(stage.getByRole('group', { name: /^Code of .*\.py$/ })).toBeVisible();
  await expect(button(stage, 'Larger steps and speed')).toHaveText('4×');
  await stage.press('End');
  await expectStep(stage, 10);
}

for (const kind of ['Iframe', 'Element']) {
  test(`the ${kind} snippet works pasted into a blank page`, async ({ page, host }) => {
    const dialog = await chooseOptions(await open(page, 'brackets/peel', KEYS));
    await expect(dialog).toContainText('This address is localhost');
    await dialog.getByRole('radio', { name: kind }).check();
    await host(await dialog.getByRole('textbox', { name: 'Snippet' }).inputValue());
    await expectOptions(kind === 'Iframe' ? page.frameLocator('iframe') : page);
  });
}

test('a snippet keeps the grain that the preview jumps by', async ({ page, host }) => {
  await share(await open(page, 'memory/table'), 'Embed…');
  const dialog = page.getByRole('dialog');
  await toggleStepsMenu(dialog);
  const [grain] = await dialog.getByLabel('Jump by').selectOption({ index: 1 });
  await dialog.getByRole('radio', { name: 'Element' }).check();
  await host(await dialog.getByRole('textbox', { name: 'Snippet' }).inputValue());
  await toggleStepsMenu(await ready(page));
  await expect(page.getByLabel('Jump by')).toHaveValue(grain);
});

/** Each copy of the course, with the snippets that can work from it. */
const COPIES = {
  'the site': [['Iframe', 'Element'], ({ page }) => page.goto(`brackets/peel/#${KEYS}`)],
  'the single file': [
    ['Iframe'],
    ({ page }) => page.goto(`${singleFile}#scene=brackets/peel&${KEYS}`),
  ],
  'an element from another origin': [
    ['Element'],
    ({ host, site }) =>
      host(`${script(site)}<chalk-trace scene="brackets/peel" input='${INPUT}' step="8">`),
  ],
  'a SCORM package': [
    [],
    async ({ page, host }) => {
      const files = unzipSync(readFileSync(join(build, 'scorm/brackets.zip')));
      await host('', { '/index.html': files['index.html'] });
      await page.goto(`${page.url()}index.html#page=brackets/peel&${KEYS}`);
    },
  ],
};

for (const [copy, [kinds, show]] of Object.entries(COPIES)) {
  test(`${copy} offers only what works, and a file that opens on the scene`, async ({
    page,
    host,
    site,
  }, info) => {
    await show({ page, host, site });
    const dialog = await chooseOptions(await ready(page));
    await expect(dialog.locator('label:has([type=radio])')).toHaveText(kinds);
    const saved = await download(page, () => button(dialog, 'Download the file').click());
    await saved.saveAs(info.outputPath('scene.html'));
    await page.goto(pathToFileURL(info.outputPath('scene.html')).href);
    await expectOptions(page);
  });
}
