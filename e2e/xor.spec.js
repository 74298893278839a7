/** Xor is shown only once the text has it, and its proof is a chapter that may be skipped. */
import { chaptersOf, singleFile } from './support/course.js';
import { expectStep, open, ready, visit } from './support/stage.js';
import { expect, test } from './support/test.js';

const captionOf = (stage) => stage.locator('[data-caption]');
const PILES = '((((()))))((()))';

const FORMS = {
  site: ({ page }, step) => open(page, 'brackets/mex', `input=${PILES}&proof=on&step=${step}`),
  async 'single file'({ page }, step) {
    await page.goto('about:blank');
    await page.goto(`${singleFile}#scene=brackets/mex&input=${PILES}&proof=on&step=${step}`);
    return ready(page);
  },
  async element({ page, host, site }, step) {
    await host(
      `<script src="${site}chalktrace.js"></script>
      <chalk-trace scene="brackets/mex" input="${PILES}" options="proof=on" step="${step}"></chalk-trace>`,
    );
    return ready(page);
  },
};

for (const [form, show] of Object.entries(FORMS)) {
  test(`a released link to the proof in mex opens in the ${form}`, async ({ page, host, site }) => {
    for (const [step, number, words] of [
      ['reach-1', 9, 'turns 5 into 2'],
      ['26', 26, 'the xor cannot stay 6'],
    ]) {
      const stage = await show({ page, host, site }, step);
      await expect(stage).toHaveAttribute('data-scene', 'brackets/mex');
      await expectStep(stage, number);
      await expect(captionOf(stage)).toContainText(words);
      await expect(stage).not.toContainText('The link’s');
    }
  });
}

test('a phrase of mex leads from the proof back to the graph', async ({ page }) => {
  const stage = await open(page, 'brackets/mex', 'proof=on&step=never');
  await page.getByRole('link', { name: 'The empty string' }).click();
  await expect(stage.getByLabel(/^The positions of the game/)).toBeVisible();
});

test('a box under the games shows the move to that value', async ({ page }) => {
  const stage = await open(page, 'brackets/why-xor', 'step=claim');
  await stage.locator('[data-box="4"]').click();
  await expect(captionOf(stage)).toContainText('makes the xor 4');
});

test('the proof can be skipped, and progress does not count it', async ({ page }) => {
  await open(page, 'brackets/wrap');
  await page.getByRole('link', { name: /^Or skip to/ }).click();
  await expect(page).toHaveURL(/brackets\/move\//);

  const read = chaptersOf('brackets').filter((id) => id !== 'brackets/why-xor');
  const record = {
    format: 'chalktrace-progress',
    version: 1,
    resetAt: 0,
    read,
    places: [],
    best: {},
    sets: [],
  };
  await visit(page, 'progress/');
  await page.locator('[type=file]').setInputFiles({
    name: 'progress.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(record)),
  });
  await expect(page.getByText(`${read.length} of ${read.length} chapters read`)).toBeVisible();
  await page.getByRole('link', { name: 'Chalktrace home' }).click();
  await expect(page.getByRole('article').filter({ hasText: 'AMR16J' })).toContainText(
    `${read.length} of ${read.length} chapters read`,
  );
});

test('Nim has no blocks and no xor until its text gives them', async ({ page }) => {
  const stage = await open(page, 'brackets/nim');
  const figureAndCaption = async () =>
    (await stage.locator('[data-figure]').ariaSnapshot()) + (await captionOf(stage).innerText());
  await stage.locator('.coin.active').last().click();
  await expect(captionOf(stage)).toContainText('Bob took');
  expect(await figureAndCaption()).not.toMatch(/xor|block|binary/i);

  await page.getByRole('link', { name: 'Cut each pile into blocks' }).click();
  await expect(stage.getByLabel(/^In binary/)).toBeVisible();
  expect(await figureAndCaption()).not.toMatch(/xor/i);

  await page.getByRole('link', { name: 'try to win with piles of 3, 5 and 4' }).click();
  await expect(stage.getByLabel(/^In binary.*xor = 2/)).toBeVisible();
});

test('a released link to a game of Nim still shows the xor', async ({ page }) => {
  const stage = await open(page, 'brackets/nim', 'input=6 4 1');
  await expect(stage.getByLabel(/^In binary.*xor = 3/)).toBeVisible();
});
