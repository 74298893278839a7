import { valueOf } from '../src/lessons/brackets/testing/oracle.ts';
import { chanceOf, groupAt, meanFrom, pickReads } from './support/answers.js';
import { answer, button, open } from './support/stage.js';
import { expect, test } from './support/test.js';

/** Goes through a whole trace, handing each question's id to `respond`. Gives their number. */
async function predict(stage, respond) {
  let asked = 0;
  while (!(await stage.getByText('That is the end.').isVisible())) {
    if (await button(stage, 'Next question').isVisible()) {
      await button(stage, 'Next question').click();
      continue;
    }
    await respond(await stage.locator('[data-question]').getAttribute('data-question'));
    await button(stage, 'Continue').click();
    asked++;
  }
  return asked;
}

test('a table can be predicted from start to end', async ({ page }) => {
  const stage = await open(page, 'memory/table', 'input=4');
  await button(stage, 'Predict').click();
  const asked = await predict(stage, (id) => {
    const [kind, ...numbers] = id.split('-');
    const [cards, known] = numbers.map(Number);
    if (kind === 'reads') return pickReads(stage, cards, known);
    return answer(
      stage,
      kind === 'cell' ? meanFrom(cards, known) : chanceOf(cards, known, +kind[1]),
    );
  });
  expect(asked).toBeGreaterThan(10);
  await expect(stage.locator('[data-tally]')).toHaveText(`${asked} of ${asked}`);
});

test('a peel can be predicted from start to end', async ({ page }) => {
  const text = '((()())(()))(())';
  const stage = await open(page, 'brackets/peel', `input=${text}&predict=1`);
  await predict(stage, (id) => {
    if (id === 'winner') return button(stage, valueOf(text) ? 'ATM' : 'Bob').click();
    return answer(stage, valueOf(id === 'value' ? text : groupAt(text, Number(id.split('-')[1]))));
  });
  await expect(stage.locator('[data-tally]')).toHaveText('6 of 6');
});

for (const [id, input] of [
  ['memory/deal', 'ABCBAC'],
  ['brackets/mex', '(()())'],
  ['brackets/why-xor', '(()()(()))(()())'],
  ['brackets/scan', '(())()'],
]) {
  test(`${id} gives a hint and then the worked step for each question`, async ({ page }) => {
    const stage = await open(page, id, `input=${input}&predict=1`);
    const asked = await predict(stage, async () => {
      await button(stage, 'Hint').click();
      await expect(stage).toContainText('Hint.');
      await button(stage, 'Show me').click();
      await expect(stage).toContainText('Worked step.');
    });
    expect(asked).toBeGreaterThan(3);
  });
}

const FORK = 'input=(((()))()()(()))&step=pile-12';

for (const [mistake, id, fragment, wrong] of [
  ['printed-p4', 'memory/table', 'step=p3-8-2', '40%'],
  ['p3-one-move', 'memory/table', 'step=p4-6-1', '11/3'],
  ['t-for-unknown', 'memory/table', 'step=p1-8-2', '0,107'],
  ['plus-one', 'memory/table', 'step=p4-6-1', '43/15'],
  ['sum', 'brackets/peel', FORK, '8'],
  ['plus-one', 'brackets/peel', FORK, '1'],
  ['height', 'brackets/peel', FORK, '4'],
]) {
  test(`${id} names the mistake ${mistake}`, async ({ page }) => {
    const stage = await open(page, id, `${fragment}&predict=1`);
    await answer(stage, wrong);
    await expect(stage.locator('[data-mistake]')).toHaveAttribute('data-mistake', mistake);
  });
}

for (const [id, fragment, secret] of [
  ['memory/table', 'step=p4-6-1', /58\s*\/?\s*15|3\.8[67]/],
  ['memory/table', 'step=open-6-1', /D\[4,[01]\](?!:)|row above/],
  ['brackets/peel', 'step=pile-7', /chain of 3|pile of 3|Piles of 3/i],
]) {
  test(`${id} at ${fragment} shows and says nothing of the answer`, async ({ page }) => {
    const stage = await open(page, id, `${fragment}&predict=1`);
    await expect(stage.locator('[data-question]')).toBeVisible();
    expect(await page.locator('main').innerText()).not.toMatch(secret);
    expect(await page.locator('main').ariaSnapshot()).not.toMatch(secret);
    // These are the words in which the page would have given it away.
    await button(stage, 'Predict').click();
    await stage.press('ArrowRight');
    await expect.poll(() => page.locator('main').ariaSnapshot()).toMatch(secret);
  });
}

test('mex asks who wins before it says', async ({ page }) => {
  const stage = await open(page, 'brackets/mex', 'predict=1');
  const asked = [];
  await predict(stage, async (id) => {
    asked.push(id);
    const caption = await stage.locator('[data-caption]').innerText();
    if (id === 'winner') expect(caption).not.toMatch(/\b(wins|loses)\b/);
    await button(stage, 'Hint').click();
    await button(stage, 'Show me').click();
  });
  expect(asked).toContain('winner');
});

test('after Show me the picture has the right picks', async ({ page }) => {
  const stage = await open(page, 'memory/table', 'step=open-6-1&predict=1');
  await stage.locator('[data-cell="2-0"]').click();
  await button(stage, 'Hint').click();
  await button(stage, 'Show me').click();
  const picks = stage.locator('[aria-selected=true]');
  await expect
    .poll(() => picks.evaluateAll((all) => all.map(({ dataset }) => dataset.cell).sort()))
    .toEqual(['4-0', '4-1', '6-3']);
});

test('a hint on a phone comes into view', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  const stage = await open(page, 'memory/practice', 'step=question-7');
  await answer(stage, '6.638');
  await expect(stage.locator('[data-outcome]')).toHaveAttribute('data-mistake', 't-for-unknown');
  await button(stage, 'Hint').click();
  await expect(stage.locator('[data-outcome]')).toContainText('Hint.');
  await expect(stage.locator('[data-outcome]')).toBeInViewport({ ratio: 0.95 });
});
