/** A lecture on the wall, and the speaker's window beside it. */
import { expectAccessible } from './support/axe.js';
import { test } from './support/command.js';
import {
  deckOf,
  LECTURE,
  markdownOf,
  placeOf,
  present,
  press,
  write,
  writtenByCommand,
} from './support/lecture.js';
import { button, expectStep, ready, stepOf } from './support/stage.js';
import { expect } from './support/test.js';

const ROWS = '![](<memory/table#input=8&from=open-4-2&to=cell-6-1&jump=cell>)';
const linesOf = (count) => Array.from({ length: count }, (_, at) => `line ${at + 1}`).join('\n');

async function openSpeaker(page) {
  const [speaker] = await Promise.all([page.waitForEvent('popup'), press(page, 's')]);
  await expect(speaker.getByRole('heading', { name: /^Slide \d/ })).toBeVisible();
  return speaker;
}
/** What can be read on a stage: its figure, its caption and its question. */
const wordsOn = (within) =>
  within.locator(':is([data-figure], [data-caption], [data-question])').allTextContents();
const expectSameWords = (page, speaker) =>
  expect(async () => {
    const copied = await wordsOn(speaker.getByRole('region', { name: 'On the wall' }));
    const asSet = (words) => words.map((text) => [...new Set(text.split(/\s+/))].sort());
    expect(asSet(copied).slice(1)).toEqual(asSet(await wordsOn(deckOf(page))).slice(1));
  }).toPass({ timeout: 15_000 });

test('the teacher takes the room’s input, and draws', async ({ page, folder }) => {
  await page.goto(`${(await writtenByCommand(folder, LECTURE)).address}#page=lecture&present=2`);
  const stage = await ready(deckOf(page));
  await press(page, 'PageDown');
  const left = await stepOf(stage);
  await press(page, 'i', '1', '0', 'Enter');
  await expect(stage.locator('[data-reading]')).toContainText('10 cards');
  await press(page, 'PageDown', 'r');
  await expect(stage.locator('[data-reading]')).toContainText('8 cards');
  await expectStep(stage, left);

  const ink = page.locator('[data-ink]');
  await press(page, 'i', 'p');
  await page.mouse.move(300, 300);
  await page.mouse.down();
  await page.mouse.move(500, 400, { steps: 4 });
  await page.mouse.up();
  for (const [key, strokes] of [
    ['PageDown', 0],
    ['PageUp', 1],
    ['x', 0],
    ['z', 1],
    ['z', 0],
  ]) {
    await press(page, key);
    await expect(ink).toHaveCount(strokes);
  }
  await press(page, 'l', 'm');
  await page.mouse.move(320, 310);
  await expect(page.locator('[data-pointer]')).toBeVisible();
  await expect(stage.getByRole('group', { name: 'Formula' })).toBeVisible();
  await press(page, 'Escape', 'm');
  await expectAccessible(page);
});

test('a pause in typing ends nothing, and the slide’s own input has its range', async ({
  page,
}) => {
  const stage = await ready(await present(page, ROWS));
  const slider = stage.getByRole('slider');
  const range = async () => [await slider.getAttribute('min'), await slider.getAttribute('max')];
  await press(page, 'PageDown');
  const own = await range();
  const left = await stepOf(stage);
  await press(page, 'i', '2');
  await expect(stage.locator('[data-reading]')).toContainText('2 cards');
  await press(page, 'x', '3');
  await expect(stage.locator('[data-reading]')).toContainText('6 cards');
  await press(page, 'Escape');
  await expect(stage.locator('textarea')).not.toBeFocused();
  for (let turn = 0; turn < 2; turn++) {
    await stage.locator('textarea').fill('8');
    await press(page, 'Enter');
    await expect.poll(range).toEqual(own);
    await expectStep(stage, left);
  }
});

test('the room is given no score', async ({ page }) => {
  const stage = await ready(await present(page, ROWS.replace('jump=cell', 'predict=1')));
  await press(page, 'i', 'Escape');
  while (!(await stage.getByText('That is the end.').isVisible())) await press(page, 'PageDown');
  await expect(stage).not.toContainText(/0 of \d/);
});

test('F and Esc leave, and F or a reload goes on from the same step @firefox', async ({ page }) => {
  await present(page, `# Start\n---\n${ROWS}`);
  await press(page, 'PageDown', 'PageDown', 'PageDown');
  const place = await placeOf(page);
  for (const key of ['f', 'Escape']) {
    await press(page, key);
    await expect(markdownOf(page)).toBeVisible();
    await press(page, 'f');
    await ready(deckOf(page));
    expect(await placeOf(page)).toBe(place);
  }
  await expect(page).toHaveURL(/present=2/);
  await page.reload();
  const stage = await ready(deckOf(page));
  expect(await placeOf(page)).toBe(place);

  await press(page, 'i', '6', 'Enter', 'PageDown');
  const away = await placeOf(page);
  await page.reload();
  await ready(deckOf(page));
  expect(await placeOf(page)).toBe(away);
  await expect(button(page, 'Return')).toBeVisible();
  await press(page, 'i');
  await expect(stage.locator('textarea')).toHaveValue('6');
});

test('leaving the full screen leaves the lecture, but not the one after it', async ({ page }) => {
  await present(page, '# One');
  await page.waitForFunction('document.fullscreenElement');
  await page.evaluate('document.exitFullscreen()');
  await expect(markdownOf(page)).toBeVisible();

  await page.clock.install();
  await page.evaluate('Element.prototype.requestFullscreen = async () => {}; 0');
  await press(page, 'f');
  await expect(deckOf(page)).toBeVisible();
  await page.evaluate(() => document.dispatchEvent(new Event('fullscreenchange')));
  await page.clock.runFor(1000);
  await expect(deckOf(page)).toBeVisible();
});

test('the speaker’s window follows through a restart and either reload @firefox', async ({
  page,
}) => {
  await present(page, `# Start\n---\n${ROWS}\nNote: Mind the **second** move, $x^2$.`);
  const speaker = await openSpeaker(page);
  await expect(speaker.getByRole('timer')).toHaveText(/\d\d:\d\d/);
  await press(speaker, 'PageDown');
  await expect(speaker.getByRole('region', { name: 'Notes' })).toContainText('the second move');
  await expect(speaker.getByRole('region', { name: 'Next' })).toContainText('D[4,2] =');

  async function restart() {
    await press(page, 'f');
    await expect(speaker.getByRole('status')).toContainText('No lecture is on the wall');
    await press(page, 'f');
  }
  for (const interrupt of [restart, () => page.reload(), () => speaker.reload()]) {
    await interrupt();
    const before = await stepOf(await ready(deckOf(page)));
    await expect(speaker.getByRole('heading', { name: 'Slide 2 of 2' })).toBeVisible();
    await press(speaker, 'PageDown');
    await expect.poll(() => stepOf(deckOf(page).locator('[data-scene]'))).toBeGreaterThan(before);
    await expectSameWords(page, speaker);
  }
  await press(speaker, 'b');
  await expect(page.getByRole('button', { name: /screen is blank/ })).toBeVisible();
  await expect(speaker.getByText('The wall is blank')).toBeVisible();
});

test('a lecture’s file has a speaker’s window too @firefox', async ({ page, folder }) => {
  await page.goto((await writtenByCommand(folder, '# One\n---\n# Two\nNote: Mind.')).address);
  await expect(deckOf(page)).toBeVisible();
  const speaker = await openSpeaker(page);
  await press(speaker, 'PageDown');
  await expect(speaker.getByRole('region', { name: 'Notes' })).toHaveText('Mind.');
});

for (const link of [ROWS, '![](<memory/branches#from=start>)', '![](<brackets/nim#from=start>)'])
  test(`under H the speaker sees the wall as it is, and the answer: ${link}`, async ({ page }) => {
    await present(page, `${link}\n---\n![](<brackets/cost#from=start>)`);
    const speaker = await openSpeaker(page);
    await press(speaker, 'h');
    await expect(button(page, 'Ask the room')).toHaveAttribute('aria-pressed', 'true');
    let answers = 0;
    for (const key of [...Array(6).fill('PageDown'), 'PageUp', 'PageDown']) {
      await press(page, key);
      await expectSameWords(page, speaker);
      answers += await speaker.getByText('Answer:').count();
    }
    expect(answers).toBeGreaterThan(0);
    await expectAccessible(speaker);
  });

test('a link’s query reaches none of reveal.js’s settings', async ({ page }) => {
  await write(page, '# One\n---\n# Two');
  const requests = [];
  page.on(
    'request',
    (request) => request.resourceType() === 'image' && requests.push(request.url()),
  );
  for (const query of ['parallaxBackgroundImage=secret.png', 'view=scroll&plugins=x&print-pdf'])
    for (const path of [`lecture/?${query}#`, `chalktrace.html?${query}#page=lecture&`]) {
      await page.goto(`${path}present=1`);
      await expect(deckOf(page).getByRole('heading')).toHaveText('One');
      await press(page, 'PageDown');
      await expect(deckOf(page).getByRole('heading')).toHaveText('Two');
    }
  expect(requests).toEqual([]);
});

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 375, height: 667 },
])
  test(`nothing on a slide is cut off at ${viewport.width} px`, async ({ page }) => {
    await page.setViewportSize(viewport);
    const wide = `|${'unbreakable|'.repeat(14)}\n|${'-|'.repeat(14)}`;
    const title =
      'A title with $x^2$ in it that is far too long for the strip above the wall to hold';
    const slides = [
      `# Code\n\`\`\`\n${linesOf(20)}\n\`\`\``,
      `# Wide\n${wide}\n\n$$\\frac{${'a+'.repeat(60)}b}{2}$$`,
      `# ${title}\n${'Some words above the stage. '.repeat(12)}\n![](<memory/table#step=end>)`,
    ];
    const slide = await present(page, slides.join('\n---\n'));
    for (const at of slides.keys()) {
      await expect(slide).toHaveAttribute('data-slide', `${at}`);
      for (const part of await slide.locator('h2, pre, th, .katex-base, .slide-words p').all())
        await expect(part).toBeInViewport({ ratio: 0.99 });
      await press(page, 'PageDown');
    }
    await expect(slide.getByRole('heading')).toContainText('to hold');
  });

test('a stage’s formula is whole at every step', async ({ page }) => {
  const stage = await ready(
    await present(page, '![](<memory/table#input=8&from=open-6-1&to=cell-6-1&panels=formula>)'),
  );
  const formula = stage.getByRole('group', { name: 'Formula' });
  for (let click = 0; click < 6; click++) {
    await ready(deckOf(page));
    await expect
      .poll(() => formula.evaluate((pane) => pane.scrollHeight - pane.clientHeight))
      .toBe(0);
    await press(page, 'PageDown');
  }
});

test('a slide that is too long is told of, and the clicker shows all of it', async ({ page }) => {
  const markdown = `${linesOf(40).replace(/^/gm, '- ')}\n\n> [!reveal] Why?\n> Because.\n---\n# End`;
  await write(page, markdown);
  await expect(page.getByRole('status')).toContainText('Line 1: This slide is too long');
  await button(page, 'Present').click();
  const slide = deckOf(page).locator('section.present');
  await expect(slide.getByText('line 40')).not.toBeInViewport();
  while (!(await slide.getByText('Because.').isVisible())) await press(page, 'PageDown');
  await expect(slide.getByText('line 40')).toBeInViewport();
  while ((await placeOf(page)) === '0:') await press(page, 'PageDown');
  await press(page, 'PageUp');
  await expect(slide.getByText('Because.')).toBeInViewport();
});

test('a title’s maths is typeset, and a phrase moves the stage', async ({ page }) => {
  const phrases = 'See [a cell](#step=cell-4-1), [six cards](#input=6&step=end), [none](#step=no).';
  await write(page, `# Row $T_4$\n${phrases}\n${ROWS}`);
  await expect(page.getByRole('alert')).toHaveText(
    /^ ?Line 2: The link’s step “no” is not a moment/,
  );
  await expect(page).toHaveTitle(/^Row T4 ·/);
  await button(page, 'Present').click();
  const stage = await ready(deckOf(page));
  await expect(page.locator('[data-wall] .katex')).toBeVisible();
  await page.getByRole('link', { name: 'a cell' }).click();
  await expect(stage.locator('[data-caption]')).toContainText('D[4,1] = 7/3');
  const left = await stepOf(stage);
  await page.getByRole('link', { name: 'six cards' }).click();
  await expect(stage).toHaveAttribute('data-result', /^4\.333/);
  await press(page, 'PageDown');
  await expectStep(stage, left);
});

test('a slow slide is entered at the right end, and only those near it are recorded', async ({
  page,
  folder,
}) => {
  const slideOf = (cards) => `![](<memory/table#input=${cards}&from=open-4-2&to=cell-4-2>)`;
  const slides = Array.from({ length: 12 }, (_, at) => slideOf(1000 + 2 * at));
  const { address } = await writtenByCommand(folder, slides.join('\n---\n'));
  let workers = 0;
  page.on('worker', () => (workers += 1));
  await page.goto(`${address}#page=lecture&present=6`);
  const stage = await ready(deckOf(page));
  const first = await stepOf(stage);
  expect(workers).toBeLessThanOrEqual(3);
  await press(page, 'Home');
  await expect(page).toHaveURL(/present=1$/);
  await ready(deckOf(page));
  expect(await stepOf(stage)).toBeGreaterThan(first);
});
