/** Embedded practice under a host that keeps its state, as the SPLICE protocol has it. */
import { solve, tasksOf } from './support/answers.js';
import { iframe, LISTEN } from './support/embeds.js';
import { button, expectStep, frames, ready } from './support/stage.js';
import { expect, test } from './support/test.js';

const scene = 'brackets/practice';
const KEEP = `<script>addEventListener('message', ({ data, source }) => {
  if (data.subject === 'SPLICE.reportScoreAndState') sessionStorage.kept = JSON.stringify(data);
  if (data.subject !== 'SPLICE.getState') return;
  const { state } = JSON.parse(sessionStorage.kept ?? '{}');
  source.postMessage({ subject: 'SPLICE.getState.response', message_id: data.message_id, state }, '*');
})</script>`;
/** As the first release reported it: a set alone. */
const FIRST_STATE = { scene, seed: 77, startedAt: 1, marks: 'aaaaaaab' };

const stageIn = (page) => ready(page.frameLocator('iframe'));
const expectPoints = (stage, points) =>
  expect(stage.locator('[data-points]')).toHaveAttribute('data-points', `${points}`);
const scores = (page) => page.evaluate('heard.flatMap(({ score }) => score ?? [])');

async function respond(page, more) {
  await page.waitForFunction('heard.some(({ subject }) => subject === "SPLICE.getState")');
  await page.evaluate((rest) => {
    const { message_id } = window.heard.find(({ subject }) => subject === 'SPLICE.getState');
    window.frames[0].postMessage({ subject: 'SPLICE.getState.response', message_id, ...rest }, '*');
  }, more);
}

test('a reload keeps the work, in the student’s own set too, and the best score', async ({
  page,
  host,
  site,
}) => {
  const tasks = tasksOf('brackets');
  await host(LISTEN + KEEP + iframe(site, `scene=${scene}&seed=1&step=0`));
  const stage = await stageIn(page);
  await solve(stage, tasks.slice(0, 1));
  await expect.poll(() => scores(page)).toEqual([2 / 30]);

  await page.reload();
  await expectPoints(stage, 2);
  await solve(stage, tasks.slice(1, 2));
  await expect.poll(() => scores(page)).toEqual([4 / 30]);

  await button(stage, 'New set').click();
  const seed = await stage.getByRole('spinbutton').inputValue();
  await button(stage, 'Hint').click();
  await expect.poll(() => scores(page)).toEqual([4 / 30, 4 / 30]);
  await page.reload();
  await expect(stage.getByRole('spinbutton')).toHaveValue(seed);
  await expect(stage.locator('[data-question]')).toContainText('Hint.');
});

test('a finished set that the first release reported opens whole', async ({ page, host, site }) => {
  await host(LISTEN + iframe(site, `scene=${scene}`));
  const stage = await stageIn(page);
  await respond(page, { state: JSON.stringify(FIRST_STATE) });
  await expectPoints(stage, 27);
  await expectStep(stage, 8);
  await button(stage, 'Start this set again').click();
  await expect.poll(() => scores(page)).toEqual([27 / 30]);
});

test('state that is damaged or not ours is ignored, and a late one joins the work', async ({
  page,
  host,
  site,
}) => {
  await host(LISTEN + iframe(site, `scene=${scene}`));
  const stage = await stageIn(page);
  const faulty = [{ scene: 'memory/practice' }, { seed: 1.5 }, { seed: -1 }, { marks: '<b>' }];
  for (const state of [null, 7, '{', [], ...faulty.map((part) => ({ ...FIRST_STATE, ...part }))]) {
    await respond(page, { state });
  }
  await respond(page, { state: FIRST_STATE, message_id: 'another' });
  await frames(page);
  await solve(stage, tasksOf('brackets').slice(0, 1));
  await expect.poll(() => scores(page)).toEqual([2 / 30]);

  await respond(page, { state: { ...FIRST_STATE, seed: 1, marks: '00a00000', record: 'damaged' } });
  await expect.poll(() => scores(page)).toEqual([2 / 30, 4 / 30]);
  await expectStep(stage, 1);
});
