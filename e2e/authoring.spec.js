/** Follows docs/authoring.md to the letter in a copy of the project, and installs that from git. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../scripts/setup.js';
import { ONLY_IN_FULL } from './support/breadth.js';
import { chalktrace, copyProject, run, test } from './support/command.js';
import { expectCommandWorks, install } from './support/install.js';
import { answer, button, expectStep, ready, share, stepOf } from './support/stage.js';
import { expect } from './support/test.js';

const LESSON = 'src/lessons/puzzles';

/** All that is expected of the manual's lesson. */
async function expectLessonWorks({ page, host, command, address }) {
  const bag = 'room 1; weights 1; values 9';
  expect(chalktrace(['trace', 'puzzles/knapsack'], bag, command).stdout).toContain('"value":9');
  await page.goto(address);
  await page.getByRole('link', { name: 'Start the lesson: Two puzzles' }).click();
  await page.getByRole('link', { name: /^1 Pack a bag/ }).click();
  const stage = page.locator('[data-scene="puzzles/knapsack"][data-status=ready]');
  await page.locator('a.moment').click();
  await expect(page).toHaveURL(/step=cell-3-7$/);
  const step = await stepOf(stage);
  await button(stage, 'Next step').click();
  await share(stage, 'Embed…');
  await host(await page.getByRole('textbox', { name: 'Snippet' }).inputValue());
  await expectStep(await ready(page.frameLocator('iframe')), step + 1);

  await page.goto(`${address}puzzles/knapsack/#step=p2-3-7&predict=1`);
  await answer(stage, 9);
  await expect(stage.locator('[data-outcome]')).toContainText('Right.');
  await page.goto(`${address}puzzles/kayles/#step=value-4`);
  await expect((await ready(page)).locator('.katex-html').last()).toContainText('=1');
  await button(page, 'Predict').click();
  await answer(page, 4);
  await expect(page.locator('[data-outcome]')).toContainText('Right.');
}

/** Writes the manual's files, and gives the number of lines in each folder. */
function writeLesson(folder) {
  const manual = readFileSync(join(root, 'docs/authoring.md'), 'utf8');
  const lines = {};
  for (const [, name, text] of manual.matchAll(/^### `(.+)`\n[^]*?^```\w+\n([^]*?)^```/gm)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
    lines[dirname(name)] = (lines[dirname(name)] ?? 0) + text.split('\n').length - 1;
  }
  return lines;
}

function commit(folder) {
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  run(folder, 'git', 'init');
  run(folder, 'git', 'add', '.');
  run(folder, 'git', ...author, 'commit', '-mCopy');
}

test(
  'a copy with the manual’s lesson installs from git',
  ONLY_IN_FULL,
  async ({ page, host, folder, serve }) => {
    test.slow();
    const clone = join(folder, 'repository');
    copyProject(clone);
    const { knapsack, kayles } = writeLesson(join(clone, LESSON));
    expect(Math.max(knapsack, kayles)).toBeLessThan(40);
    commit(clone);
    const command = install(`git+${pathToFileURL(clone)}`, folder);
    const address = await serve(command);
    await expectCommandWorks(page, command, address);
    await expectLessonWorks({ page, host, command, address });
  },
);
