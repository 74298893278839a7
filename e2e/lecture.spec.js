import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PDFDocument } from 'pdf-lib';
import { root } from '../scripts/setup.js';
import { expectAccessible } from './support/axe.js';
import { chalktrace, test } from './support/command.js';
import { FIBONACCI, keysFor } from './support/lab.js';
import { button, download, expectStep, open, ready, stepOf, visit } from './support/stage.js';
import { expect } from './support/test.js';

const LECTURE = `# Hello <img src="http://127.0.0.1:1/a" onerror="alert(1)">
---
# Rows
![](<memory/table#input=8&from=open-4-2&to=cell-6-1&jump=cell>)
Note: Mind the **second** move.
---
![](<memory/tabel#input=8>)
---
# A fork
![](<brackets/shapes#input=(()())&from=guess-1&to=nowhere>)`;

const deckOf = (page) => page.locator('[data-deck=ready]');
const placeOf = (page) =>
  page.evaluate(() => {
    const slide = document.querySelector('.reveal .present');
    return `${slide.dataset.slide}:${slide.querySelector('[data-scene]')?.dataset.step ?? ''}`;
  });
const press = async (page, ...keys) => {
  for (const key of keys) await page.keyboard.press(key);
};

async function writtenByCommand(folder, markdown, ...flags) {
  const [source, out] = ['talk.md', 'talk.html'].map((name) => join(folder, name));
  writeFileSync(source, markdown);
  return {
    ...chalktrace(['lecture', source, '--out', out, ...flags]),
    address: pathToFileURL(out).href,
  };
}

test('a lecture file plays offline past its bad links, and goes back as it came @firefox', async ({
  page,
  folder,
}) => {
  const { stderr, status, address } = await writtenByCommand(folder, LECTURE);
  expect([status, stderr.match(/line \d+/g)]).toEqual([0, ['line 7', 'line 10']]);
  const requests = [];
  page.on('request', (request) => /^http/.test(request.url()) && requests.push(request.url()));
  await page.goto(address);
  await expect(deckOf(page).getByRole('heading')).toContainText('Hello <img');
  const places = [await placeOf(page)];
  for (let click = 0; click < 9; click++) {
    await press(page, 'PageDown');
    places.push(await placeOf(page));
  }
  expect(places.map((place) => place[0]).join('')).toBe('0111111123');
  for (const place of places.slice(0, -1).reverse()) {
    await press(page, 'PageUp');
    expect(await placeOf(page)).toBe(place);
  }
  expect(requests).toEqual([]);
});

test('the teacher asks the room, takes its input, draws, and has a window of their own', async ({
  page,
  folder,
}) => {
  await page.goto(`${(await writtenByCommand(folder, LECTURE)).address}#page=lecture&present=2`);
  const stage = await ready(deckOf(page));
  await press(page, 'PageDown');
  const left = await stepOf(stage);
  await press(page, 'i', '1', '0', 'Enter');
  await expect(stage.locator('[data-reading]')).toContainText('10 cards');
  await press(page, 'PageDown', 'r');
  await expect(stage.locator('[data-reading]')).toContainText('8 cards');
  await expectStep(stage, left);

  const ink = page.locator('[data-ink]');
  await press(page, 'i', 'p');
  await page.mouse.move(300, 300);
  await page.mouse.down();
  await page.mouse.move(500, 400, { steps: 4 });
  await page.mouse.up();
  for (const [key, strokes] of [
    ['PageDown', 0],
    ['PageUp', 1],
    ['x', 0],
    ['z', 1],
    ['z', 0],
  ]) {
    await press(page, key);
    await expect(ink).toHaveCount(strokes);
  }
  await press(page, 'l', 'm');
  await page.mouse.move(320, 310);
  await expect(page.locator('[data-pointer]')).toBeVisible();
  await expect(stage.getByRole('group', { name: 'Formula' })).toBeVisible();
  await press(page, 'Escape', 'm');
  await expectAccessible(page);

  const [speaker] = await Promise.all([page.waitForEvent('popup'), press(page, 's')]);
  const notes = speaker.locator('.speaker-controls-notes');
  await expect(notes).toContainText(/Mind the second move\.\s*Next: .*D\[4,1\] = 7\/3/);
  await expect(speaker.locator('.timer')).toContainText(/\d\d/);
  await expect(
    speaker.frameLocator('#upcoming-slide iframe').locator('[data-caption]'),
  ).toContainText('D[4,1] = 7/3');
  await press(speaker, 'h', 'PageDown');
  await expect(stage).toContainText('Which cells does D[4,1] read?');
  await expect(notes).toContainText('Answer: P1 reads D[2,0]');
  await press(speaker, 'b');
  await expect(page.getByRole('button', { name: /screen is blank/ })).toBeVisible();
});

test('a lecture is gathered, reordered, kept, saved and printed', async ({
  page,
  context,
  folder,
}) => {
  const stage = await open(page, 'lab/table', 'example=lcs&step=cell-3-3');
  async function add(choose) {
    await button(stage, 'More').click();
    await button(stage, 'Add to my lecture…').click();
    await choose(stage.getByRole('dialog'));
    await button(stage, 'Add the slide').dblclick();
    await button(stage, 'Done').click();
  }
  await add((dialog) => dialog.getByLabel('title').fill('A match'));
  const editor = await context.newPage();
  await visit(editor, 'lecture/');
  const text = editor.getByRole('textbox');
  await expect(text).toHaveValue(
    /^# A match\n!\[\]\(<lab\/table#.*example=lcs&step=cell-3-3>\)\n$/,
  );
  await add((dialog) => dialog.getByLabel('A range').check());
  await expect(text).toHaveValue(/---[^]*from=cell-3-3&to=/);

  await button(editor, 'Move slide 2 up').click();
  await text.fill(`${await text.inputValue()}\n---\n$\\oops$`);
  await editor.reload();
  await expect(text).toHaveValue(/from=[^]*---[^]*A match/);
  await expect(editor.getByRole('alert')).toContainText('Line 10: The formula');
  await button(editor, 'Open').click();
  await editor.getByRole('link', { name: /bracket game/ }).click();
  await expect(text).toHaveValue(/^# Who wins/);
  await editor.goBack();
  await expect(text).toHaveValue(/A match/);

  const pdf = await editor.pdf({ format: 'A4' });
  expect((await PDFDocument.load(pdf)).getPageCount()).toBe(2);
  expect(pdf.includes('/Subtype /Image')).toBe(false);
  await button(editor, 'Save').click();
  const saved = await download(editor, () =>
    editor.getByRole('button', { name: /One HTML file/ }).click(),
  );
  await saved.saveAs(join(folder, 'saved.html'));
  await page.goto(pathToFileURL(join(folder, 'saved.html')).href);
  await expect(await ready(deckOf(page))).toHaveAttribute('data-scene', 'lab/table');
});

test('the command runs a lecture’s programs only when told to', async ({ page, folder }) => {
  const markdown = `![](<lab/table#${keysFor(FIBONACCI, { input: '7', step: 'end' })}>)`;
  expect((await writtenByCommand(folder, markdown)).stderr).toContain(
    'line 1: This program was not run',
  );
  await page.goto((await writtenByCommand(folder, markdown, '--run-programs')).address);
  await expect(await ready(deckOf(page))).toHaveAttribute('data-result', '13');
});

for (const lesson of ['memory', 'brackets'])
  test(`the ${lesson} plan is sound, and is one click from the teacher’s page`, async ({
    page,
    folder,
  }) => {
    const markdown = readFileSync(join(root, `src/lessons/${lesson}/lecture.md`), 'utf8');
    expect((await writtenByCommand(folder, markdown)).stderr).toBe('');
    await visit(page, `${lesson}/teacher/`);
    await page.getByRole('link', { name: 'Present this lecture' }).click();
    await expect(deckOf(page)).toBeVisible();
    const last = `${markdown.split('\n---\n').length - 1}:0`;
    for (let presses = 0; (await placeOf(page)) !== last; presses++) {
      expect(presses).toBeLessThan(150);
      await press(page, 'PageDown');
    }
  });

test('Back wins over a lecture that is still on its way', async ({ page }) => {
  await visit(page, 'lecture/');
  const text = page.getByRole('textbox');
  await text.fill('# Mine');
  await expect(page).toHaveURL(/draft=/);
  let held;
  await page.route('**/*.js', async (route) => {
    const body = await (await route.fetch()).text();
    if (body.includes('# Two equal pairs')) held = route;
    else await route.continue();
  });
  await button(page, 'Open').click();
  await page.getByRole('link', { name: /bracket game/ }).click();
  await expect.poll(() => held).toBeDefined();
  await page.goBack();
  await held.continue();
  await page.evaluate((url) => import(url).then(() => {}), held.request().url());
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await expect(text).toHaveValue('# Mine');
  await expect(page).toHaveURL(/draft=/);
});
