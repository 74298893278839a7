import { readFileSync } from 'node:fs';
import { solve, tasksOf } from './support/answers.js';
import { answer, button, download, expectPoints, open, ready } from './support/stage.js';
import { expect, test } from './support/test.js';

const KEY = 'chalktrace:progress';
const stored = (page, key = KEY) => page.evaluate((key) => localStorage.getItem(key), key);

async function earnTwoPoints(page, lesson = 'memory') {
  const stage = await open(page, `${lesson}/practice`);
  await solve(stage, tasksOf(lesson).slice(0, 1));
  await expectPoints(stage, 2);
  return stage;
}

for (const lesson of ['memory', 'brackets']) {
  test(`a ${lesson} set can be finished across a reload, and its score kept`, async ({ page }) => {
    const tasks = tasksOf(lesson, 77);
    const stage = await open(page, `${lesson}/practice`, 'seed=77');
    await solve(stage, tasks.slice(0, 3));
    await expect(page).toHaveURL(/question-4/);
    await page.reload();
    await expectPoints(await ready(page), 6);
    await solve(stage, tasks.slice(3));
    await expect(stage.locator('[data-score]')).toHaveText('30 of 30 points');
    await expect(stage.getByRole('link', { name: 'Worked trace' })).toHaveCount(8);

    await button(stage, 'Start this set again').click();
    await answer(stage, '99');
    await solve(stage, tasks.slice(0, 1));
    await expectPoints(stage, 1);
    await page.goto('');
    await expect(page.getByText('Best 100%')).toBeVisible();
    await page.getByRole('link', { name: 'Continue: Practice' }).click();
    await expect(page).toHaveURL(/seed=77/);
  });
}

test('a question links to its worked trace', async ({ page }) => {
  const stage = await earnTwoPoints(page);
  await stage.press('Home');
  await stage.getByRole('link', { name: 'Worked trace' }).click();
  await expect(page.locator('[data-scene="memory/branches"] [data-caption]')).toContainText('P1 =');
});

for (const [state, sabotage] of [
  ['blocked', `Object.defineProperty(window, 'localStorage', { get() { throw new Error(); } })`],
  [
    'full',
    `Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }`,
  ],
]) {
  test(`${state} storage is told of, and the work can still be exported`, async ({ page }) => {
    await page.addInitScript(sabotage);
    await earnTwoPoints(page);
    await expect(page.locator('[data-unsaved]')).toContainText(`storage is ${state}`);
    await page.getByRole('link', { name: 'export it' }).click();
    const saved = await download(page, () => button(page, 'Export').click());
    expect(JSON.parse(readFileSync(await saved.path(), 'utf8')).sets[0].marks).toMatch(/^a/);
  });
}

test('corrupt progress is set aside, and a newer version’s is left alone', async ({ page }) => {
  const plant = async (text) => {
    await page.goto('downloads/');
    await page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, text]);
  };
  await plant('{"format":');
  await earnTwoPoints(page);
  expect(await stored(page, `${KEY}:unreadable:1`)).toBe('{"format":');
  const newer = '{"format":"chalktrace-progress","version":99}';
  await plant(newer);
  await earnTwoPoints(page);
  expect(await stored(page)).toBe(newer);
});

test('two tabs keep each other’s work', async ({ page, context }) => {
  const other = await context.newPage();
  const stage = await open(other, 'brackets/practice');
  await earnTwoPoints(page);
  await solve(stage, tasksOf('brackets').slice(0, 1));
  const { best } = JSON.parse(await stored(other));
  expect(Object.keys(best)).toEqual(['brackets/practice', 'memory/practice']);
});

test('progress can be exported, reset and imported', async ({ page }) => {
  await earnTwoPoints(page);
  await page.getByRole('link', { name: 'Your progress' }).click();
  const saved = await download(page, () => button(page, 'Export').click());
  await button(page, 'Reset…').click();
  await button(page, 'Erase my progress').click();
  await expect(page.getByText('Best 7%')).toHaveCount(0);
  const picker = page.locator('[type=file]');
  await picker.setInputFiles({ name: 'a.json', mimeType: 'text/plain', buffer: Buffer.from('[]') });
  await expect(page.getByRole('status')).toContainText('not a Chalktrace progress file');
  await picker.setInputFiles(await saved.path());
  await expect(page.getByText('Best 7%')).toBeVisible();
});
