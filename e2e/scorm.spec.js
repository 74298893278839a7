/** The packages under scorm-again, a strict runtime that sets no mastery score unless told. */
import { createHash } from 'node:crypto';
import { answersToP4, solve, tasksOf } from './support/answers.js';
import { cmiOf, launch } from './support/scorm.js';
import { answer, button, download, ready, visit } from './support/stage.js';
import { expect, test } from './support/test.js';

async function openPractice(frame) {
  await frame.getByRole('link', { name: /Practice Eight/ }).click();
  return ready(frame);
}

for (const lesson of ['memory', 'brackets']) {
  test(`the ${lesson} package reports, and resumes where the student left`, async ({
    page,
    host,
  }) => {
    const tasks = tasksOf(lesson);
    await solve(await openPractice(await launch(page, host, lesson)), tasks.slice(0, 3));
    await expect.poll(() => page.frames()[1].url()).toContain('question-4');
    await page.frames()[1].goto('about:blank');
    const { core, suspend_data, interactions } = await cmiOf(page);
    expect(Object.values(interactions).map(({ result }) => result)).toEqual(
      Array(3).fill('correct'),
    );
    expect(core).toMatchObject({
      lesson_status: 'incomplete',
      exit: 'suspend',
      score: { raw: '20' },
    });
    expect(suspend_data.length).toBeLessThanOrEqual(4096);
    expect(await page.evaluate('API.isTerminated()')).toBe(true);

    const stage = await ready(await launch(page, host, lesson, { suspend_data }));
    const frame = page.frames()[1];
    await Promise.all([frame.waitForNavigation(), frame.evaluate(() => location.reload())]);
    await solve(stage, tasks.slice(3));
    expect((await cmiOf(page)).core).toMatchObject({
      lesson_status: 'passed',
      score: { raw: '100' },
    });
  });
}

test('a failed save is shown, and the work is kept until it succeeds', async ({ page, host }) => {
  const frame = await launch(page, host, 'memory', { core: { student_id: 's1' } });
  const stage = await openPractice(frame);
  await page.evaluate('commit = API.LMSCommit; API.LMSCommit = () => "false"; 0');
  await solve(stage, tasksOf('memory').slice(0, 1));
  await expect(frame.locator('[data-unsaved]')).toContainText('not saved');
  await page.evaluate('API.LMSCommit = commit; 0');
  await button(frame, 'Try again').click();
  await expect(frame.locator('[data-unsaved]')).toHaveCount(0);
  expect((await cmiOf(page)).core).toMatchObject({
    lesson_status: 'incomplete',
    lesson_location: 'memory/practice',
    score: { raw: '7', min: '0', max: '100' },
  });
});

test('an assignment’s package reports each answer, and resumes', async ({ page, host }) => {
  await visit(page, 'assign/#v=1&kinds=memory.p4.1&hints=1&own=1&id=aaaaaaabbbbbbb');
  const zip = await (await download(page, () => button(page, 'SCORM package').click())).path();
  const core = { student_id: 's1', student_name: 'Student, A' };
  const frame = await launch(page, host, 'homework', { core }, zip);
  const { right, printed } = await answersToP4(frame);
  await answer(frame, printed);
  await expect(frame.getByText('2 tries left')).toBeVisible();
  const { suspend_data, interactions } = await cmiOf(page);
  expect(interactions[0]).toMatchObject({
    id: 'question_1_The_chance_P4',
    student_response: printed,
    result: 'wrong',
  });

  await page.evaluate('localStorage.clear()');
  await answer(await launch(page, host, 'homework', { core, suspend_data }, zip), right);
  await expect
    .poll(async () => (await cmiOf(page)).core)
    .toMatchObject({ lesson_status: 'completed', score: { raw: '50' } });
});

test('an assignment’s package says truly what the course has', async ({ page, host }) => {
  await visit(page, 'assign/#v=1&kinds=memory.p4.4&hints=1&own=0&id=aaaaaaabbbbbbb');
  const zip = await (await download(page, () => button(page, 'SCORM package').click())).path();
  const core = { student_id: 's1', student_name: 'Student, A' };
  const frame = await launch(page, host, 'homework', { core }, zip);
  await page.evaluate('commit = API.LMSCommit; API.LMSCommit = () => "false"; 0');
  await answer(frame, '0.01');
  await button(frame, 'Finish').click();
  await expect(frame.locator('[data-unsaved]')).toBeVisible();
  await expect(frame.getByRole('heading', { level: 2 })).toContainText('does not have');
  await page.evaluate('API.LMSCommit = commit; 0');
  await button(frame, 'Try again').click();
  await expect(frame.getByRole('heading', { level: 2 })).toHaveText('Your course has your answers');

  // Working that cannot be compressed, so that the code outgrows `cmi.suspend_data`.
  const workingFor = (seed) =>
    createHash('shake256', { outputLength: 288 }).update(seed).digest('base64');
  for (const number of [1, 2, 3, 4]) {
    await button(frame, `Question ${number}`).click();
    const { right } = await answersToP4(frame);
    for (const [at, value] of ['0.02', '0.03', right].slice(number === 1 ? 1 : 0).entries())
      await answer(frame, `${workingFor(`${number} ${at}`)} = ${value}`);
    await expect(button(frame, `Question ${number}, right`)).toBeVisible();
  }
  await expect(frame.locator('[data-only-grade]')).toContainText('Your course has your grade');
  const { core: graded, suspend_data } = await cmiOf(page);
  expect(graded).toMatchObject({ lesson_status: 'completed', score: { raw: '50' } });

  const again = await launch(page, host, 'homework', { core, suspend_data }, zip);
  await expect(again.locator('[data-points]')).toHaveText('8 of 16 points');
});
