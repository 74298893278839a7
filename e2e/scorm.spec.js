/** The packages under scorm-again, a strict runtime that sets no mastery score unless told. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { root } from '../scripts/setup.js';
import { solve, tasksOf } from './support/answers.js';
import { build } from './support/course.js';
import { button, ready } from './support/stage.js';
import { expect, test } from './support/test.js';

/** Launches the unzipped package under scorm-again, with what the platform kept from before. */
async function launch(page, host, lesson, cmi = {}) {
  const files = unzipSync(readFileSync(join(build, `scorm/${lesson}.zip`)));
  const [, entry] = strFromU8(files['imsmanifest.xml']).match(/scormtype="sco" href="([^"]+)"/);
  await host(
    `<script src="/scorm12.js"></script>
    <script>API = new Scorm12API({ logLevel: 'NONE' }); API.loadFromJSON(${JSON.stringify({ cmi })})</script>
    <iframe src="/${entry}" style="width:1240px;height:700px"></iframe>`,
    {
      '/scorm12.js': readFileSync(join(root, 'node_modules/scorm-again/dist/scorm12.js')),
      [`/${entry}`]: files[entry],
    },
  );
  return page.frameLocator('iframe');
}

async function openPractice(frame) {
  await frame.getByRole('link', { name: /Practice Eight/ }).click();
  return ready(frame);
}

const cmiOf = (page) => page.evaluate('JSON.parse(JSON.stringify(API.cmi))');

for (const lesson of ['memory', 'brackets']) {
  test(`the ${lesson} package reports, and resumes where the student left`, async ({
    page,
    host,
  }) => {
    const tasks = tasksOf(lesson);
    await solve(await openPractice(await launch(page, host, lesson)), tasks.slice(0, 3));
    await expect.poll(() => page.frames()[1].url()).toContain('question-4');
    await page.frames()[1].goto('about:blank');
    const { core, suspend_data } = await cmiOf(page);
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
