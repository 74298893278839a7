/** Follows docs/authoring.md to the letter, in a copy of the project. */
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from '../scripts/setup.js';
import { chalktrace, copyProject, run, test } from './support/command.js';
import { button, expectStep, ready } from './support/stage.js';
import { expect } from './support/test.js';

test('the manual’s lesson gets its page, player, link and embed', async ({
  page,
  host,
  folder,
  serve,
}) => {
  test.slow();
  copyProject(folder);
  symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'), 'junction');
  cpSync(join(root, '.svelte-kit/tsconfig.json'), join(folder, '.svelte-kit/tsconfig.json'));
  const manual = readFileSync(join(root, 'docs/authoring.md'), 'utf8');
  const files = [...manual.matchAll(/^### `(.+)`\n[^]*?^```\w+\n([^]*?)^```/gm)];
  expect(files).toHaveLength(5);
  for (const [, name, text] of files) {
    const path = join(folder, 'src/lessons/halving', name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  run(folder, process.execPath, 'scripts/build.js', '--installed');

  const command = join(folder, 'scripts/chalktrace.js');
  expect(chalktrace(['trace', 'halving/steps'], '5', command).stdout).toContain('"left":2');
  await page.goto(await serve(command));
  await page.getByRole('link', { name: /Halve it/ }).click();
  const stage = page.locator('[data-scene="halving/steps"][data-status=ready]');
  await page.locator('a.moment').click();
  await expectStep(stage, 2);
  await button(stage, 'Next step').click();
  await expect(page).toHaveURL(/input=40&step=left-5$/);
  await button(stage, 'Embed').click();
  await host(await page.getByRole('textbox', { name: 'Snippet' }).inputValue());
  await expectStep(await ready(page.frameLocator('iframe')), 3);
});
