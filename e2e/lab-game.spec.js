/** A game's picture shows the moves of the position in hand. */
import { faultsAt } from './support/fit.js';
import { keysFor } from './support/lab.js';
import { enter, open, seek } from './support/stage.js';
import { expect, test } from './support/test.js';

/** The words on each move's card. */
const cardsOf = (stage) =>
  stage
    .locator('[data-move]')
    .evaluateAll((cards) =>
      cards.map((card) =>
        Array.from(card.querySelectorAll('text'), (text) => text.textContent.trim()).join(' '),
      ),
    );

test('a move that splits is one card, with the xor of its parts', async ({ page }) => {
  const stage = await open(page, 'lab/game', 'example=kayles&step=value-4');
  expect(await cardsOf(stage)).toEqual([
    '0 + 3 0 xor 3 = 3',
    '1 + 2 1 xor 2 = 3',
    '0 + 2 0 xor 2 = 2',
    '1 + 1 1 xor 1 = 0',
  ]);
  await open(page, 'lab/game', 'example=kayles&step=value-3&predict=1');
  expect(await cardsOf(stage)).toContain('1 + 2 1 xor 2 = ?');
});

test('a long game shows its moves, and counts those that do not fit', async ({ page }) => {
  const nim = 'def moves(n):\n  return range(n)';
  const stage = await open(page, 'lab/game', keysFor(nim, { input: '20', step: 'value-20' }));
  expect(await cardsOf(stage)).toEqual(Array.from({ length: 20 }, (_, left) => `${left} ${left}`));

  await enter(stage, '300 5');
  await seek(stage, 301);
  for (const [width, height] of [
    [1280, 720],
    [375, 553],
  ]) {
    await page.setViewportSize({ width, height });
    expect(await stage.evaluate(faultsAt, [301])).toEqual([]);
    const { length } = await cardsOf(stage);
    expect(length).toBeGreaterThan(3);
    await expect(stage.locator('[data-figure]')).toContainText(`and ${300 - length} more moves`);
  }
  await stage.press('End');
  await expect(stage).toHaveAttribute('data-result', `${300 ^ 5}`);
});
