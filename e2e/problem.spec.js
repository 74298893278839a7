/** What an editorial's two links open: the checker, and homework on its problem. */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { packText } from '../src/lib/base/packed-text.ts';
import { frog, python } from '../src/lib/features/problem/testing/problems.ts';
import { textOf, write } from './support/compare.js';
import { asFile, begin, handInOf } from './support/homework.js';
import { choose, ran, run } from './support/lab.js';
import { cmiOf, launch } from './support/scorm.js';
import { answer, button, download, open, SLOW, visit } from './support/stage.js';
import { expect, test } from './support/test.js';

const MISTAKE = 'Only <b>short</b> jumps';
const SHORT_JUMPS = `n = int(input())
h = list(map(int, input().split()))
cost = [0] * n
for i in range(1, n):
    cost[i] = cost[i - 1] + abs(h[i] - h[i - 1])
print(cost[-1])`;

const checkerKeys = (mistakes) =>
  `code=${packText(JSON.stringify({ right: frog.solution.source, inputs: frog.format, mistakes }))}`;

async function assign(page, problem = frog) {
  await visit(page, `assign/#from=${packText(JSON.stringify(problem))}`);
  await expect(page.getByLabel('The winning candidate')).toHaveValue('1', SLOW);
  return page.getByLabel('The students’ link').inputValue();
}

/** The right answer to the question that shows an input, and the answer of the mistake. */
async function answersIn(within) {
  const text = await within.locator('[data-figure] [data-input]').textContent();
  const h = text.split(/\s+/).slice(1).map(Number);
  const costTo = (at, jumps) =>
    at === 0
      ? 0
      : Math.min(
          ...jumps
            .filter((jump) => jump <= at)
            .map((jump) => costTo(at - jump, jumps) + Math.abs(h[at] - h[at - jump])),
        );
  return { right: costTo(h.length - 1, [1, 2]), mistaken: costTo(h.length - 1, [1]) };
}

async function onAnotherComputer(browser, faults) {
  const page = await (await browser.newContext()).newPage();
  page.on('pageerror', ({ message }) => faults.push(message));
  return page;
}

test('the checker waits for a solution, and names its mistake', async ({ page }) => {
  const stage = await open(page, 'lab/compare', checkerKeys(JSON.stringify(frog.mistakes)));
  const named = stage.locator('[data-mistake]');
  await expect(textOf(stage, 'mine').locator('.cm-content')).toBeFocused();
  await expect(stage.locator('[data-figure]')).toContainText('Paste your solution');
  await expect(stage.getByRole('alert')).toHaveCount(0);
  await page.keyboard.insertText(SHORT_JUMPS);
  await page.reload();
  await expect(textOf(stage, 'mine')).toContainText('cost[-1]');
  await run(stage);
  await expect(named).toHaveText(`Your program behaves like the usual mistake “${MISTAKE}”.`);
  await expect(page).toHaveURL(/step=/);
  await page.reload();
  await ran(page);
  await expect(named).toBeVisible(SLOW);

  await choose(stage, 'Edit distance: a wrong base case');
  await expect(page).toHaveURL(/#example=edit/);
  await expect(page).not.toHaveURL(/code=|mistakes=/);
  await choose(stage, /^n = int/);
  await run(stage);
  await expect(named).toBeVisible();

  await choose(stage, 'A new comparison');
  await write(stage, { mine: SHORT_JUMPS, right: frog.solution.source, inputs: frog.format });
  await run(stage);
  await expect(stage.locator('[data-verdict]')).toBeVisible();
  await expect(named).toHaveCount(0);
});

test('homework is set, answered and marked on three computers', async ({
  page,
  browser,
  site,
  faults,
}) => {
  const link = await assign(page);
  await expect(page.getByRole('combobox')).toHaveCount(3);
  const teacherKey = await page.evaluate(
    (id) => localStorage.getItem(`chalktrace:assignment-key:${id}`),
    link.split('id=').pop(),
  );

  const student = await onAnotherComputer(browser, faults);
  await student.goto(link);
  await expect(student.getByRole('heading', { name: 'The frog' })).toBeVisible(SLOW);
  await begin(student, 'Ada');
  await expect(student.locator('[data-figure] [data-cell]', { hasText: '?' })).toHaveCount(1);
  const setting = await student.locator('[data-caption]').textContent();
  const costs = [...setting.matchAll(/= (?:(\d+)|dp\[0\]) \+ abs\((\d+) - (\d+)\)/g)].map(
    ([, before = 0, to, from]) => Number(before) + Math.abs(to - from),
  );
  await answer(student, Math.min(...costs));
  await button(student, 'Question 3').click();
  const { right, mistaken } = await answersIn(student);
  await answer(student, mistaken);
  await expect(student.locator('[data-outcome=wrong]')).toContainText(MISTAKE);
  await answer(student, right);
  await expect(student.locator('[data-points]')).toHaveText('4 of 8 points');
  await button(student, 'Finish').click();
  const file = await (
    await download(student, () => button(student, 'Save the file').click())
  ).path();

  const marker = await onAnotherComputer(browser, faults);
  const handIn = readFileSync(file, 'utf8');
  // Its program would never end, and is not run.
  const endless = { program: python('while True: pass'), table: '', mistakes: [] };
  const forged = JSON.parse(handIn).assignment.replace(
    /problem=[^&]+/,
    `problem=${packText(JSON.stringify({ ...endless, examples: [{ input: '', output: '1', wrong: [] }] }))}`,
  );
  await marker.goto(`${site}results/`);
  await expect(marker.locator('article')).toHaveAttribute('aria-busy', 'false');
  await marker
    .locator('input[type=file]')
    .setInputFiles([
      asFile('ada.json', handIn),
      asFile('eve.json', JSON.stringify(handInOf(forged, 'Eve', []))),
    ]);
  await expect(marker.getByRole('row', { name: /Ada/ })).toContainText('4', SLOW);
  await expect(marker.getByRole('alert')).toContainText('“Eve” is for another assignment');
  await marker.getByLabel('paste its teacher’s link').fill(`#key=${teacherKey}`);
  await marker.getByRole('button', { name: MISTAKE }).click();
  await expect(await ran(marker)).toHaveAttribute('data-result', `${right}`);

  // The student's file merges with other answers, which takes their marks.
  await page.goto(link);
  await begin(page, 'Ada');
  await answer(page, 999);
  await visit(page, 'progress/');
  await page.locator('input[type=file]').setInputFiles(asFile('ada.json', handIn));
  await expect(page.getByText('was added to your progress')).toBeVisible(SLOW);
  await page.goto(link);
  await expect(page.locator('[data-points]')).toHaveText('4 of 8 points', SLOW);
});

test('a frame runs the program, and says so if it cannot', async ({ page, host, site, faults }) => {
  const [, keys] = (await assign(page)).split('#');
  await page.route('**/python/**', (route) => route.abort());
  await host(
    `<iframe src="${site}chalktrace.html#page=homework&${keys}" width="900" height="680">`,
  );
  const frame = page.frameLocator('iframe');
  await expect(frame.getByRole('alert')).toContainText('program could not be run', SLOW);
  await page.unroute('**/python/**');
  await button(frame, 'Try again').click();
  await expect(frame.getByText('This homework has 3 questions.')).toBeVisible(SLOW);
  expect(faults.splice(0).filter((fault) => !fault.includes('ERR_FAILED'))).toEqual([]);
});

test('a package carries the runs, and resumes though its program is long', async ({
  page,
  host,
  site,
}) => {
  const comment = createHash('shake256', { outputLength: 3000 }).update('').digest('base64');
  const link = await assign(page, {
    ...frog,
    solution: python(`${frog.solution.source}\n# ${comment}`),
  });
  const zip = await (await download(page, () => button(page, 'SCORM package').click())).path();
  const core = { student_id: 's1', student_name: 'Student, A' };
  const frame = await launch(page, host, 'homework', { core }, zip);
  await expect(frame.locator('[data-cell]').first()).toBeVisible();
  await button(frame, 'Question 3').click();
  await answer(frame, (await answersIn(frame)).right);
  await expect.poll(async () => (await cmiOf(page)).core.score.raw).toBe('50');
  const { suspend_data } = await cmiOf(page);

  await page.evaluate('localStorage.clear()');
  const again = await launch(page, host, 'homework', { core, suspend_data }, zip);
  await expect(again.locator('[data-points]')).toHaveText('4 of 8 points');

  await page.goto(link.replace(`${site}homework/`, `${site}results/`));
  await expect(page.locator('article')).toHaveAttribute('aria-busy', 'false');
  await page.getByLabel('Codes').fill(suspend_data);
  await button(page, 'Read the codes').click();
  await expect(page.getByRole('row', { name: /Student, A/ })).toBeVisible(SLOW);
});
