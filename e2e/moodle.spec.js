/** The memory package in a stand-in for Moodle. Grades are read from its server. */
import { readFileSync } from 'node:fs';
import { solve, tasksOf } from './support/answers.js';
import { packagePath, STUDENT, test } from './support/moodle.js';
import { button, ready, seek } from './support/stage.js';
import { expect, expectFaults } from './support/test.js';

const tasks = tasksOf('memory');
const PASSED = { status: 'passed', score: '100' };
const UNGRADED = { status: 'incomplete', score: undefined };

/** What the package of commit 18d7ca5 stored after three answers, and as a spare after five. */
const released = JSON.parse(readFileSync(new URL('released/scorm.json', import.meta.url), 'utf8'));

const expectGrade = (moodle, grade, attempt) =>
  expect.poll(() => moodle.gradeOf(attempt)).toEqual(grade);
const recordOf = (moodle, attempt = 1) =>
  JSON.parse(moodle.attempts[attempt]?.['cmi.suspend_data'] ?? '{"sets":[]}');
const expectMarks = (moodle, marks) =>
  expect.poll(() => recordOf(moodle).sets.map((set) => set.marks)).toEqual([marks]);

async function leave(moodle) {
  const before = moodle.finishes;
  await moodle.leave();
  await expect.poll(() => moodle.finishes).toBe(before + 1);
}

async function practise(moodle) {
  const frame = await moodle.launch();
  await frame.getByRole('link', { name: /Practice Eight/ }).click();
  return { frame, stage: await ready(frame), warning: frame.locator('[data-unsaved]') };
}

/** Opens an attempt in which all but the last three questions are answered. */
async function resume(moodle) {
  moodle.attempts[1] = { 'cmi.suspend_data': released.spare };
  const frame = await moodle.launch();
  const stage = await ready(frame);
  await expectGrade(moodle, UNGRADED);
  await seek(stage, 5);
  return { frame, stage, warning: frame.locator('[data-unsaved]') };
}

const goTo = (page, id) => page.frames()[1].evaluate((to) => (location.hash = `page=${to}`), id);

async function reloadFrame(page) {
  const frame = page.frames()[1];
  await Promise.all([frame.waitForNavigation(), frame.evaluate(() => location.reload())]);
}

test('a new attempt starts from nothing, and a deleted one stays deleted', async ({ moodle }) => {
  await solve((await practise(moodle)).stage, tasks);
  await leave(moodle);
  expect(moodle.gradeOf(1)).toEqual(PASSED);

  await moodle.launch(2);
  await leave(moodle);
  expect([moodle.gradeOf(1), moodle.gradeOf(2)]).toEqual([PASSED, UNGRADED]);
  expect(recordOf(moodle, 2).sets).toEqual([]);

  moodle.attempts = {};
  await moodle.launch(1);
  await leave(moodle);
  expect([moodle.gradeOf(1), recordOf(moodle).sets]).toEqual([UNGRADED, []]);
});

for (const health of ['down', 'failing']) {
  test(`Try again saves what a server that was ${health} missed`, async ({ page, moodle }) => {
    const { frame, stage, warning } = await resume(moodle);
    moodle.health = health;
    await solve(stage, tasks.slice(5));
    await expect(warning).toContainText('Your work is not saved');
    // Moodle can be set to commit by itself.
    await page.evaluate(() => window.API.LMSCommit(''));
    await button(frame, 'Try again').click();
    await expect(warning).toContainText('cannot be reached');
    expect(moodle.gradeOf()).toEqual(UNGRADED);

    moodle.health = 'up';
    await button(frame, 'Try again').click();
    await expect(warning).toHaveCount(0);
    expect(moodle.gradeOf()).toEqual(PASSED);
    expect(moodle.attempts[1]).toMatchObject({
      'cmi.core.score.min': '0',
      'cmi.core.score.max': '100',
      'cmi.core.lesson_location': 'memory/practice',
    });
    await expectMarks(moodle, 'aaaaaaaa');
  });
}

test('leaving after an outage saves the grade, and nothing but the grade', async ({ moodle }) => {
  const { stage, warning } = await resume(moodle);
  await solve(stage, tasks.slice(5, 7));
  moodle.health = 'down';
  await solve(stage, tasks.slice(7));
  await expect(warning).toBeVisible();
  moodle.health = 'up';
  await leave(moodle);
  expect([moodle.gradeOf(), moodle.statuses]).toEqual([PASSED, ['incomplete', 'passed']]);
  await expectMarks(moodle, 'aaaaaaaa');
});

test('work left during an outage is saved at the next visit', async ({ page, moodle }) => {
  const { stage, warning } = await resume(moodle);
  moodle.health = 'down';
  await solve(stage, tasks.slice(5));
  await expect(warning).toBeVisible();
  const held = structuredClone(moodle.attempts[1]);
  await page.goto('about:blank');
  // The last beacon may still be on its way, so the same data goes under another number.
  Object.assign(moodle, { health: 'up', revision: 2, attempts: { 2: held } });
  await moodle.launch(2);
  await expectGrade(moodle, PASSED, 2);
});

test('one answer and leaving is incomplete; a low finished set fails', async ({ moodle }) => {
  expect(moodle.mastery).toBe('70');
  await solve((await practise(moodle)).stage, tasks.slice(0, 1));
  await leave(moodle);
  expect(moodle.gradeOf()).toEqual(UNGRADED);
  await expectMarks(moodle, 'a0000000');

  const record = recordOf(moodle);
  record.sets[0].marks = 'a0333333';
  moodle.attempts[1]['cmi.suspend_data'] = JSON.stringify(record);
  await solve(await ready(await moodle.launch()), tasks.slice(1, 2));
  await leave(moodle);
  expect(moodle.gradeOf()).toEqual({ status: 'failed', score: '13' });
});

test('saves go on after a reload of the frame, and make up for lost ones', async ({
  page,
  moodle,
}) => {
  const { frame, stage, warning } = await resume(moodle);
  await reloadFrame(page);
  await seek(await ready(frame), 5);
  await solve(stage, tasks.slice(5, 6));
  await expectMarks(moodle, 'aaaaaa00');

  moodle.health = 'down';
  await solve(stage, tasks.slice(6));
  await expect(warning).toBeVisible();
  await page.evaluate(() => window.API.LMSCommit(''));
  moodle.health = 'up';
  await reloadFrame(page);
  await expectGrade(moodle, PASSED);
  await expect(warning).toHaveCount(0);
  expect(moodle.finishes).toBe(0);
});

test('a reload that the browser does not announce loses nothing', async ({ page, moodle }) => {
  await page.addInitScript(() => {
    addEventListener('pageswap', (event) => event.stopImmediatePropagation());
  });
  const { frame, stage, warning } = await resume(moodle);
  await reloadFrame(page);
  await seek(await ready(frame), 5);
  await solve(stage, tasks.slice(5, 7));
  await expect(warning).toContainText('Open the lesson from your course again');

  moodle.canBeginAgain = true;
  await moodle.launch();
  await expectMarks(moodle, 'aaaaaaa0');
  await reloadFrame(page);
  await seek(await ready(frame), 7);
  await solve(stage, tasks.slice(7));
  await expectGrade(moodle, PASSED);
});

test('a set with a skipped question says what the platform holds', async ({ moodle }) => {
  const { stage } = await resume(moodle);
  await seek(stage, 6);
  await solve(stage, tasks.slice(6));
  await expect(stage.locator('[data-unfinished]')).toHaveText(
    /1 question\s+is still open\. Your course shows you as incomplete, with no score, until/,
  );
  await expectMarks(moodle, 'aaaaa0aa');
  expect(moodle.gradeOf()).toEqual(UNGRADED);
  await button(stage, 'Go to question 6').click();
  await solve(stage, tasks.slice(5, 6));
  await expectGrade(moodle, PASSED);
});

test('a package keeps its frame, hides the key, and says who keeps scores', async ({
  page,
  context,
  moodle,
}) => {
  const frame = await moodle.launch();
  const link = frame.getByRole('link', { name: 'STANDUP' });
  await link.evaluate((anchor, href) => (anchor.href = href), `${moodle.origin}/outside`);
  const [tab] = await Promise.all([context.waitForEvent('page'), link.click()]);
  await tab.close();

  for (const id of ['memory/worksheet', 'memory/teacher', 'brackets/worksheet']) {
    await goTo(page, id);
    await expect(frame.getByRole('alert')).toHaveText(`There is no page “${id}”.`);
  }
  await goTo(page, 'progress');
  await expect(frame.locator('article')).toContainText('Your course platform keeps');
  await expect(frame.locator('article')).not.toContainText('stay in this browser');
  expect([moodle.gradeOf(), moodle.finishes]).toEqual([UNGRADED, 0]);
});

test('a platform that forbids the probe is not taken for down', async ({ moodle, faults }) => {
  moodle.headers = { 'content-security-policy': "connect-src 'none'" };
  const { stage, warning } = await resume(moodle);
  await solve(stage, tasks.slice(5));
  await expectGrade(moodle, PASSED);
  await expect(warning).toHaveCount(0);
  await leave(moodle);
  expectFaults(
    faults,
    /^Connecting to '\S+\/index\.html' violates .* directive: "connect-src 'none'"/,
    /^Fetch API cannot load \S+\/index\.html\. Refused to connect because it violates/,
  );
});

test('what the released package stored opens whole, spare copy and all', async ({
  page,
  moodle,
}) => {
  await page.goto(`${moodle.origin}/course`);
  const key = `chalktrace:progress:scorm:${STUDENT}:${packagePath(1)}`;
  await page.evaluate((entry) => localStorage.setItem(...entry), [key, released.spare]);
  moodle.revision = 2;
  const { sets, best, read } = JSON.parse(released.spare);

  // The second time, it is as though no save of the first had arrived.
  for (const attempt of [1, 2]) {
    moodle.attempts[attempt] = { ...released.held };
    await ready(await moodle.launch(attempt));
    await expect.poll(() => recordOf(moodle, attempt)).toMatchObject({ sets, best, read });
    await leave(moodle);
    // The score that it had reported is kept up to date, and Moodle judges it on leaving.
    expect(moodle.gradeOf(attempt).score).toBe('47');
  }
});
