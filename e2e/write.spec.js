/** `write/`: an editorial beside its preview. */
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expectAccessible } from './support/axe.js';
import { captionOf, fence, firstEditorial, phrase } from './support/editorial.js';
import { keysFor, ran } from './support/lab.js';
import { choose, deckOf, markdownOf, openFiles, placeOf, press } from './support/lecture.js';
import { button, download, ready, share, SLOW, visit } from './support/stage.js';
import { expect, test } from './support/test.js';

const APPLES = firstEditorial();
const checked = (page) => expect(page.locator('[data-checked=true]')).toBeVisible(SLOW);

test('it opens on the manual’s first page, and makes a phrase of the moment on stage', async ({
  page,
}) => {
  await visit(page, 'write/');
  await checked(page);
  const field = markdownOf(page);
  await expect(field).toHaveValue(APPLES);
  await expectAccessible(page);
  const stage = await ready(page);
  await phrase(page, 'passed or taken').click();
  await button(stage, 'Next step').click();
  await field.evaluate((area) =>
    area.setSelectionRange(area.value.indexOf('as many'), area.value.indexOf('as you')),
  );
  await button(stage, 'Make a phrase').click();
  await expect(field).toHaveValue(
    APPLES.replace('as many apples ', '[as many apples](#step=open-4) '),
  );
  await checked(page);
  await expect(captionOf(stage)).toContainText('dp[4]');
  await field.press('Control+z');
  await expect(field).toHaveValue(APPLES);
});

test('errors stand in place while the rest plays, and keep the page from being saved', async ({
  page,
}) => {
  await visit(page, 'write/');
  await checked(page);
  await markdownOf(page).fill(
    APPLES.replace('cell-3', 'cell-9') + fence('python brute', 'print(12)'),
  );
  await expect(page.locator('.prose .problem')).toHaveText(
    [/disagrees with the brute force/, /no moment/],
    SLOW,
  );
  await phrase(page, 'the winners').click();
  await expect(await ready(page)).toHaveAttribute('data-result', '12');
  await choose(page, 'Save', 'One HTML file');
  await expect(page.getByText('The page was not saved')).toBeVisible();
});

test('a text with a program beside it outlasts a reload, is presented, and is saved as a page', async ({
  page,
}) => {
  const [whole, program] = APPLES.match(/```python name=apples\n([^]*?)```/);
  await visit(page, 'lecture/');
  await openFiles(page, {
    'a.md': APPLES.replace(whole, '```python file=apples.py\n```'),
    'apples.py': program,
  });
  await expect(page).toHaveURL(/draft=/);
  await visit(page, 'write/');
  await checked(page);
  await expect(markdownOf(page)).toHaveValue(/file=apples\.py/);
  await expect(page.locator('.problem')).toHaveCount(0);

  await button(page, 'Present').click();
  await expect(deckOf(page)).toBeVisible();
  await press(page, 'PageDown', 'PageDown');
  expect(await placeOf(page)).toBe('1:9');
  await press(page, 'Escape');
  const saved = await download(page, () => choose(page, 'Save', 'One HTML file'));
  const path = test.info().outputPath(saved.suggestedFilename());
  await saved.saveAs(path);
  expect(readFileSync(path, 'utf8')).toContain('<title>Apples on a shelf</title>');
  await page.goto(`${pathToFileURL(path)}#step=end`);
  await expect(await ready(page)).toHaveAttribute('data-result', '12');

  // An editorial is no lecture to add slides to.
  await visit(page, 'lecture/');
  await expect(markdownOf(page)).toHaveValue(/^# My lecture/);
});

test('the lab writes its program up, at the moment on stage', async ({ page }) => {
  const program = '# ``` is no fence here\ndef f(n):\n    return n and n + f(n - 1)';
  await visit(page, `lab/table/#${keysFor(program, { call: 'f(4)', step: 'call-2' })}`);
  await share(await ran(page), 'Write this up as an editorial');
  await checked(page);
  await expect(markdownOf(page)).toHaveValue(
    /````python name=solution call="f\(4\)"[^]*output\n10\n[^]*#step=call-2/,
  );
  await expect(page.locator('.problem')).toHaveCount(0);
  await phrase(page, 'this one').last().click();
  await expect(await ready(page)).toHaveAttribute('data-result', '10');
});
