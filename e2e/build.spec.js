/** `chalktrace build` and `chalktrace serve PATH`, and what their pages give a reader. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expectAccessible } from './support/axe.js';
import { bin, chalktrace, test as base } from './support/command.js';
import { write } from './support/compare.js';
import { filesOf, listen } from './support/course.js';
import { captionOf, fence, firstEditorial, phrase, writeFiles } from './support/editorial.js';
import { run } from './support/lab.js';
import { deckOf, DOT, placeOf, press } from './support/lecture.js';
import {
  answer,
  button,
  download,
  enter,
  pressInMenu,
  ready,
  share,
  SLOW,
  stepOf,
} from './support/stage.js';
import { expect, expectFaults } from './support/test.js';

const APPLES = firstEditorial();
const EVERY_OTHER = 'n = int(input())\nprint(sum(list(map(int, input().split()))[::2]))';
const MISTAKE = fence('python mistake="Every other basket"', EVERY_OTHER);
const NIM = `${fence('python name=nim game', 'def moves(n):', '    yield from range(n)')}${fence('input', '3')}\n[a pile](#show=nim&step=end)`;

const test = base.extend({
  /** Writes files, and builds the first of them, or `path`. */
  build: ({ folder }, use) =>
    use((files, out = 'site', path = Object.keys(files)[0]) => {
      writeFiles(join(folder, 'texts'), files);
      return chalktrace(['build', join(folder, 'texts', path), '--out', join(folder, out)]);
    }),

  /** The address of the built site, which is under a sub-path. */
  async published({ folder }, use) {
    const { origin, close } = await listen(filesOf(folder));
    await use(`${origin}/site/`);
    close();
  },
});

test('a site plays its text, the reader’s input, predictions and an embed', async ({
  page,
  build,
  published,
  host,
}) => {
  const ask = '\n> [!ask] Which?\n> - [x] This. — Because.\n> - [ ] That. — Hardly.\n';
  expect(build({ 'apples.md': APPLES + ask })).toMatchObject({ status: 0, stderr: '' });
  await page.goto(published);
  const stage = await ready(page);
  await expect(stage).toHaveAttribute('data-scene', 'lab/table');
  await expect(page).toHaveTitle(/^Apples on a shelf/);
  await expectAccessible(page);
  await phrase(page, 'passed or taken').click();
  await expect(captionOf(stage)).toContainText('dp[3] is 11');
  await button(page, 'That.').click();
  await button(page, 'This.').click();
  await expect(page.locator('.ask')).toContainText(/Right\. Because\.\s*That\.$/, {
    useInnerText: true,
  });

  await enter(stage, '3\n5 1 6');
  await stage.press('End');
  await expect(stage).toHaveAttribute('data-result', '11');
  await expect(page).toHaveURL(/step=end/);
  await page.reload();
  await expect(stage).toHaveAttribute('data-result', '11', SLOW);
  await share(stage, 'Embed…');
  const snippet = await page.getByRole('textbox', { name: 'Snippet' }).inputValue();
  await page.keyboard.press('Escape');
  await pressInMenu(stage, 'Examples', 'Random input');
  await expect(stage.locator('[data-input]')).not.toHaveValue('3\n5 1 6');

  await page.goto(`${published}#step=open-3&predict=1`);
  await button(stage, '2. take it').click();
  await expect(stage.locator('[data-outcome]')).toContainText('Right.');
  await host(snippet);
  await expect(page.frameLocator('iframe').locator('[data-scene]')).toHaveAttribute(
    'data-result',
    '11',
    SLOW,
  );
});

test('its words and picture show before its script has come', async ({
  browser,
  build,
  published,
}) => {
  build({ 'apples.md': APPLES });
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(published);
  await expect(phrase(page, 'the winners')).toBeVisible();
  await expect(page.locator('[data-figure]')).toContainText('take it');
  await page.close();
});

test('the checker names the author’s mistake, and homework is set and answered on the site', async ({
  page,
  build,
  published,
}) => {
  build({ 'apples.md': APPLES + MISTAKE });
  await page.goto(published);
  await ready(page);
  await expect(page.locator('.prose')).toContainText(
    'the mistake prints 1, and the right answer is 2',
  );
  await phrase(page, 'See it fail').click();
  await expect(page.locator('[data-figure] dd')).toHaveText([/^2/, '1', '2']);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.getByRole('link', { name: 'Check my solution' }).click();
  await write(page.locator('[data-scene="lab/compare"]'), {
    mine: EVERY_OTHER.replace('n =', 'count ='),
  });
  await run(page.locator('[data-scene="lab/compare"]'));
  await expect(page.locator('[data-scene]')).toContainText('Every other basket', SLOW);

  await page.goto(published);
  await page.getByRole('link', { name: 'Set homework' }).first().click();
  const link = await page.getByLabel('The students’ link').inputValue(SLOW);
  expect(link).toContain(`${published}homework/#v=2`);
  await page.goto(link);
  await page.getByLabel('Your name').fill('A student', SLOW);
  await button(page, 'Start').click();
  await answer(page, 123456);
  await expect(page.locator('[data-caption]')).toContainText('2 tries left');
});

test('one file plays offline: both languages, a game, a picture and its slides @firefox', async ({
  page,
  build,
  folder,
}) => {
  const cpp =
    '#include <iostream>\nint main() { int dp[3] = {6}; dp[1] = dp[0] + 6; std::cout << dp[1]; }';
  const text = APPLES.replace(/```format[^]*/, '')
    .replaceAll('#step', '#show=apples&step')
    .replace('---\n\n', 'lang: de\n---\n\n');
  const files = {
    'a.md': `${text}${fence('cpp file=code/apples.cpp')}\n![A dot](dot.svg)\n\n## Nim\n${NIM}`,
    'code/apples.cpp': cpp,
    'dot.svg': DOT,
  };
  expect(build(files, 'a.html')).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^\S+ Remark: The C\+\+ has no moment.*\n$/),
  });
  await page.goto(pathToFileURL(join(folder, 'a.html')).href);
  const stage = await ready(page);
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  await expect(page.getByAltText('A dot')).toHaveJSProperty('naturalWidth', 30);
  await stage.getByRole('combobox', { name: 'Language' }).selectOption('C++');
  await phrase(page, 'the winners').click();
  await expect(captionOf(stage)).toContainText('prints 12. That comes from dp[1]');
  await phrase(page, 'a pile').click();
  await expect(stage).toHaveAttribute('data-scene', 'lab/game');
  await expect(stage).toHaveAttribute('data-result', '3');
  await enter(stage, '4');
  await expect(stage.getByRole('alert')).toContainText('Python');
});

test('headings are slides and phrases are clicks, and Esc comes back to the moment', async ({
  page,
  build,
  folder,
  context,
}) => {
  build({ 'apples.md': APPLES }, 'a.html');
  await page.goto(`${pathToFileURL(join(folder, 'a.html'))}#step=cell-2`);
  const before = await stepOf(await ready(page));
  await press(page, 'f');
  await expect(deckOf(page)).toBeVisible();
  const places = [await placeOf(page)];
  for (const key of ['PageDown', 'PageDown', 'PageDown', 'PageUp', 'PageUp', 'PageUp']) {
    await press(page, key);
    places.push(await placeOf(page));
  }
  expect(places).toEqual(['0:0', '1:0', '1:9', '1:18', '1:9', '1:0', '0:0']);
  await press(page, 'Escape');
  await expect(page.locator('.chapter [data-scene]')).toHaveAttribute('data-step', `${before}`);
  await press(page, 'f');
  await expect(deckOf(page)).toBeVisible();
  await press(page, 'PageDown', 'PageDown');
  await expect(page.locator('[data-phrase][aria-current]')).toHaveText('passed or taken');
  await page.reload();
  await expect(page.locator('[data-phrase][aria-current]')).toHaveText('passed or taken');
  const [speaker] = await Promise.all([context.waitForEvent('page'), press(page, 's')]);
  await expect(speaker.getByLabel('Next', { exact: true }).locator('[data-scene]')).toHaveAttribute(
    'data-result',
    '12',
  );
  await speaker.close();
  await press(page, 'Escape');
  await expect(page.locator('.chapter [data-scene]')).toHaveAttribute('data-step', '0');
});

test('a folder has an index in the order that it asks for, and its pages link to each other', async ({
  page,
  build,
  published,
}) => {
  const files = {
    'README.md': '---\ntitle: Our club\nchapters:\n  - zeta\n---\nWelcome.',
    'Äpfel 2/index.md': APPLES,
    'zeta.md': '# Words alone\n\nSee [the answer](<Äpfel 2/index.md#step=end>).',
    '_draft.md': '$\\bad$',
  };
  expect(build(files, 'site', '.')).toMatchObject({ status: 0, stderr: '' });
  await page.goto(published);
  await expect(page.locator('main ol strong')).toHaveText(['Words alone', 'Apples on a shelf']);
  await page.getByRole('link', { name: /^Next/ }).click();
  await page.getByRole('link', { name: 'the answer' }).click();
  const stage = await ready(page);
  await expect(stage).toHaveAttribute('data-result', '12');
  await share(stage, 'Embed…');
  const saved = await download(page, () => button(page, 'Download the file').click());
  const copy = test.info().outputPath('stage.html');
  await saved.saveAs(copy);
  await page.goto(pathToFileURL(copy).href);
  await expect(await ready(page)).toHaveAttribute('data-result', '12');
});

test('each error is given with its file and line, and nothing is written', ({ build, folder }) => {
  writeFileSync(join(folder, 'secret.py'), 'print("secret")');
  writeFiles(join(folder, 'texts'), { 'dot.svg': DOT });
  symlinkSync(join(folder, 'secret.py'), join(folder, 'texts/link.py'));
  const text = [
    APPLES.replace('cell-3', 'cell-9').replace('\n12\n', '\n13\n').replace('2 + 9', '\\frak{'),
    fence('python brute file=../secret.py'),
    fence('python brute file=link.py'),
  ].join('');
  const { status, stderr } = build({ 'a.md': text });
  const at = (words) =>
    `${join(folder, 'texts/a.md')}:${text.split('\n').findIndex((line) => line.includes(words)) + 1}: `;
  expect(status).toBe(1);
  for (const start of [
    `${at('```output')}This output is “13”`,
    `${at('cell-9')}There is no moment`,
    `${at('frak')}The formula`,
    `${at('secret')}“../secret.py” is outside`,
    `${at('link.py')}“link.py” is outside`,
  ])
    expect(stderr).toContain(start);
  expect(existsSync(join(folder, 'site'))).toBe(false);
});

test('only what a build wrote is replaced or removed', ({ build, folder }) => {
  const text = { 'a.md': '# One', 'b.md': '# Two' };
  writeFiles(folder, { 'site/notes.txt': 'mine', 'mine/index.html': 'mine', 'mine.html': 'mine' });
  expect([build(text, 'mine').status, build(text, 'mine.html').status]).toEqual([1, 1]);
  expect(readdirSync(join(folder, 'mine'))).toEqual(['index.html']);
  expect(readFileSync(join(folder, 'mine.html'), 'utf8')).toBe('mine');

  expect(
    [build(text, 'site', '.'), build(text), build(text, 'a.html'), build(text, 'a.html')].map(
      ({ status }) => status,
    ),
  ).toEqual([0, 0, 0, 0]);
  expect(
    ['b/index.html', 'notes.txt'].map((name) => existsSync(join(folder, 'site', name))),
  ).toEqual([false, true]);
  writeFileSync(join(folder, 'a.html'), '<!-- edited -->', { flag: 'a' });
  expect(build(text, 'a.html').stderr).toContain('is not replaced');
});

test('serve follows each save in place, and shows an error where it stands', async ({
  page,
  folder,
  faults,
}) => {
  const path = join(folder, 'a.md');
  const long = APPLES + '\nMore words.\n'.repeat(60);
  writeFileSync(path, long);
  const server = spawn(process.execPath, [bin, 'serve', path, '--port', '0']);
  try {
    await page.goto(String(await once(server.stdout, 'data')).match(/http\S+/)[0]);
    const stage = await ready(page);
    await phrase(page, 'the winners').click();
    await expect(page).toHaveURL(/step=end/);
    await page.evaluate(() => scrollTo(0, (window.mark = 600)));

    // Many editors save by replacing the file.
    writeFileSync(`${path}~`, long.replace('neighbours', 'friends').replace('cell-3', 'cell-9'));
    renameSync(`${path}~`, path);
    await expect(page.locator('.prose')).toContainText('two friends');
    await expect(page.locator('p:has(a.moment) + .problem')).toContainText('no moment “cell-9”');
    writeFileSync(path, long.replace('2 7 9 3 1', '2 7 9 3 9').replace('\n12\n', '\n20\n'));
    await expect(stage).toHaveAttribute('data-result', '20');
    await expect(page.locator('.problem')).toHaveCount(0);
    expect(await page.evaluate(() => [window.mark, Math.abs(scrollY - 600) < 100])).toEqual([
      600,
      true,
    ]);

    expect((await page.goto(new URL('a.md', page.url()).href)).status()).toBe(404);
    expectFaults(faults, /404/);
  } finally {
    server.kill();
  }
});
