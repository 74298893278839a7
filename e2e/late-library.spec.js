/** Python starts without the file of its standard library, which only some programs wait for. */
import { edit, FIBONACCI, keysFor, paste, ran, run } from './support/lab.js';
import { holdBack } from './support/loading.js';
import { button, ready } from './support/stage.js';
import { expect, expectFaults, test } from './support/test.js';

const isLibrary = ({ pathname }) => pathname.endsWith('/python_stdlib.zip');
const MEAN = 'from statistics import mean\nprint(mean([1, 2]))';

test('a usual program runs without it, and one that imports from it waits @firefox', async ({
  page,
}) => {
  const release = await holdBack(page, isLibrary);
  await page.goto(`lab/table/#${keysFor(FIBONACCI, { input: '10', step: 'end' })}`);
  const stage = await ran(page);
  await expect(stage).toHaveAttribute('data-result', '55');

  await paste(await edit(stage), MEAN);
  await button(stage, 'Run').click();
  await expect(stage.getByText('Fetching Python')).toBeVisible();
  release();
  await expect(stage).toHaveAttribute('data-result', '1.5');
});

test('a run that is stopped while it waits does not hold up the next', async ({ page }) => {
  await holdBack(page, isLibrary);
  await page.goto(`lab/table/#${keysFor('print(1)')}`);
  const stage = await ran(page);
  const editor = await edit(stage);
  await paste(editor, MEAN);
  await button(stage, 'Run').click();
  await expect(stage.getByText('Fetching Python')).toBeVisible();
  await button(stage, 'Stop').click();

  await paste(editor, 'print(2)');
  await run(stage);
  await expect(stage).toHaveAttribute('data-result', '2');
});

test('if it cannot be fetched the stage says so, and the next run fetches it', async ({
  page,
  faults,
}) => {
  await page.route(isLibrary, (route) => route.fulfill({ status: 503 }), { times: 1 });
  await page.goto(`lab/table/#${keysFor(MEAN)}`);
  const stage = await ran(page);
  await expect(stage.getByRole('alert')).toContainText('Python could not be fetched');
  await button(stage, 'Run').click();
  await expect(await ready(page)).toHaveAttribute('data-result', '1.5');
  expectFaults(faults, /status of 503/);
});
