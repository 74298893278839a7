import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../scripts/setup.js';
import { bin, chalktrace, test } from './support/command.js';
import { FIBONACCI, keysFor } from './support/lab.js';
import {
  choose,
  deckOf,
  DOT,
  LECTURE,
  markdownOf,
  openFiles,
  placeOf,
  present,
  press,
  writtenByCommand,
} from './support/lecture.js';
import { button, download, open, ready, visit } from './support/stage.js';
import { expect } from './support/test.js';

test('a lecture file plays offline past its bad links, and goes back as it came @firefox', async ({
  page,
  folder,
}) => {
  const { stderr, status, address } = await writtenByCommand(folder, LECTURE);
  expect([status, stderr.match(/line \d+/g)]).toEqual([1, ['line 1', 'line 7', 'line 10']]);
  const requests = [];
  page.on('request', (request) => /^http/.test(request.url()) && requests.push(request.url()));
  await page.goto(address);
  await expect(deckOf(page).getByRole('heading')).toContainText('Hello → &notes; <img');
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

test('a lecture is gathered, reordered, kept and saved', async ({ page, context, folder }) => {
  const stage = await open(page, 'lab/table', 'example=lcs&step=cell-3-3');
  async function add(choose) {
    await button(stage, 'Share').click();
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

test('a lecture carries the run of a C++ program', async ({ page, folder }) => {
  const markdown = '![](<lab/table#example=knapsack&language=cpp&step=end>)';
  expect((await writtenByCommand(folder, markdown)).stderr).toContain('This program was not run');
  await page.goto((await writtenByCommand(folder, markdown, '--run-programs')).address);
  await expect(await ready(deckOf(page))).toHaveAttribute('data-result', '90');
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

test('the command replaces only a lecture that is as it wrote it', async ({ folder }) => {
  const out = join(folder, 'talk.html');
  for (const markdown of ['# One', '# Two'])
    expect((await writtenByCommand(folder, markdown)).status).toBe(0);
  const edited = readFileSync(out, 'utf8').replace('<title>', '<title>Mine: ');
  for (const own of ['# My notes', '<!doctype html><head></head>', edited]) {
    writeFileSync(out, own);
    expect(await writtenByCommand(folder, '# Three')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('is not replaced'),
    });
    expect(readFileSync(out, 'utf8') === own).toBe(true);
  }
  const source = join(folder, 'talk.md');
  expect(chalktrace(['lecture', source, '--out', source]).status).toBe(1);
  expect(readFileSync(source, 'utf8')).toBe('# Three');
});

test('Ctrl-C in the middle of writing leaves no part of a file', ({ folder }) => {
  const interrupt = `import fs from 'node:fs';
    import { syncBuiltinESMExports } from 'node:module';
    const rename = fs.renameSync;
    fs.renameSync = (...paths) => (process.kill(process.pid, 'SIGINT'), rename(...paths));
    syncBuiltinESMExports();`;
  const preload = `data:text/javascript,${encodeURIComponent(interrupt)}`;
  const command = ['--import', preload, bin, 'lecture', '-', '--out', 'talk.html'];
  spawnSync(process.execPath, command, { cwd: folder, input: '# One' });
  expect(readdirSync(folder)).toEqual(['talk.html']);
});

test('pictures beside a lecture go into its file, and none from elsewhere', async ({
  page,
  folder,
}) => {
  const inner = join(folder, 'talk');
  mkdirSync(join(inner, 'img'), { recursive: true });
  writeFileSync(join(inner, 'img/a dot.svg'), DOT);
  writeFileSync(join(folder, 'private.svg'), DOT.replace('30', '31'));
  symlinkSync(folder, join(inner, 'link'), 'junction');
  const names = ['img/a%20dot.svg', '../private.svg', 'link/private.svg', 'none.png'];
  const markdown = names.map((name) => `![](${name})`).join('\n');
  const { status, stderr, address } = await writtenByCommand(inner, markdown);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^.*line 2: .*outside.*\n.*line 3: .*outside.*\n.*line 4: .*not beside/);
  expect(existsSync(join(inner, 'talk.html'))).toBe(true);
  await page.goto(address);
  await expect(deckOf(page).locator('img')).toHaveJSProperty('naturalWidth', 30);
});

test('pictures are opened with a lecture or after it, and are kept and saved with it', async ({
  page,
  folder,
}) => {
  await visit(page, 'lecture/');
  await openFiles(page, { 'talk.md': '![](img/a.svg) ![](b.svg)', 'a.svg': DOT });
  await expect(page.getByRole('alert')).toHaveText(/^ ?Line 1: The picture “b.svg” is missing/);
  await openFiles(page, { 'b.svg': DOT, 'c.svg': DOT });
  await expect(page.locator('main img')).toHaveCount(3);
  await page.reload();
  await expect(page.locator('main img')).toHaveCount(3);
  const saved = await download(page, () => choose(page, 'Save', /One HTML file/));
  await saved.saveAs(join(folder, 'talk.html'));
  await page.goto(pathToFileURL(join(folder, 'talk.html')).href);
  await expect(deckOf(page).locator('img')).toHaveCount(3);
  expect((await writtenByCommand(folder, '# Again')).status).toBe(0);
});

test('a slide goes to the lecture being written, unless another is chosen', async ({
  page,
  context,
}) => {
  await visit(page, 'lecture/');
  for (const name of ['Older', 'Newer']) {
    await openFiles(page, { 'talk.md': `---\ntitle: ${name}\n---\n# First` });
    await expect(page).toHaveTitle(new RegExp(name));
  }
  await choose(page, 'Open', /Older/);
  await markdownOf(page).press('ControlOrMeta+Home');
  const stage = await open(await context.newPage(), 'memory/table');
  await button(stage, 'Share').click();
  await button(stage, 'Add to my lecture…').click();
  const target = stage.getByRole('combobox', { name: 'Lecture' });
  await expect(target.locator(':checked')).toHaveText('Older (1 slide)');
  await button(stage, 'Add the slide').click();
  await expect(stage.getByText('It is slide 2 of “Older”.')).toBeVisible();
  await expect(markdownOf(page)).toHaveValue(/^---\ntitle: Older\n---\n# First\n[^]*memory\/table/);
  await expect(markdownOf(page)).toHaveJSProperty('selectionStart', 0);

  await target.selectOption({ label: 'Newer (1 slide)' });
  await button(stage, 'Add the slide').click();
  await stage.getByRole('link', { name: 'Open the lecture' }).click();
  await expect(markdownOf(stage.page())).toHaveValue(/title: Newer[^]*memory\/table/);
});

test('the footer is out of reach under a deck, and is back after it', async ({ page }) => {
  await present(page, '# Mine');
  await expect(page.locator('footer')).toBeHidden();
  await page.goBack();
  await expect(markdownOf(page)).toBeVisible();
  await expect(page.locator('footer')).toBeVisible();
});
