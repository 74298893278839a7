import { expect } from '@playwright/test';

/** Python takes some seconds to start, and more beside other tests. */
export const SLOW = { timeout: 90_000 };

export const button = (within, name) => within.getByRole('button', { name, exact: true });

/** A formula follows its step by a moment. */
const typeset = (stage) => expect(stage.locator('[aria-busy=true]')).toHaveCount(0);

export const idle = (stage) => expect(stage).not.toHaveAttribute('data-status', 'busy', SLOW);

export async function ready(within) {
  const stage = within.locator('[data-scene]').first();
  await expect(stage).toHaveAttribute('data-status', 'ready', SLOW);
  await typeset(stage);
  return stage;
}

/** Loads a chapter afresh, even if only its fragment differs from the page that is open. */
export async function open(page, id, fragment = '') {
  if (page.url() !== 'about:blank') await page.goto('about:blank');
  await page.goto(`${id}/#${fragment}`);
  return ready(page);
}

/** Loads any page of the site, and waits until it heeds keys: SvelteKit adds its announcer then. */
export async function visit(page, path) {
  await page.goto(path);
  await expect(page.locator('#svelte-announcer')).toBeAttached();
}

export const stepOf = async (stage) => Number(await stage.getAttribute('data-step'));
export const stepsOf = async (stage) => Number(await stage.getAttribute('data-steps'));
export const expectStep = (stage, step) => expect(stage).toHaveAttribute('data-step', `${step}`);
export const expectPoints = (stage, points) =>
  expect(stage.locator('[data-points]')).toHaveAttribute('data-points', `${points}`);

export async function seek(stage, step) {
  await stage.getByRole('slider', { name: 'Step' }).fill(String(step));
  await expectStep(stage, step);
}

/** Presses an item of one of the stage's menus. */
export async function pressInMenu(stage, menu, item) {
  await button(stage, menu).click();
  await button(stage, item).click();
}

export const share = (stage, item) => pressInMenu(stage, 'Share', item);

export const toggleStepsMenu = (stage) => button(stage, 'Larger steps and speed').click();

export const speedList = (stage) => stage.getByRole('combobox', { name: 'Speed' });

export async function setSpeed(stage, speed) {
  await toggleStepsMenu(stage);
  await speedList(stage).selectOption(speed);
  await toggleStepsMenu(stage);
}

export async function goToEnd(stage) {
  await toggleStepsMenu(stage);
  await button(stage, 'End').click();
  await toggleStepsMenu(stage);
}

/** Gives a stage its input. A workbench has that in its editor, which may be behind a tab. */
export async function enter(stage, text) {
  const isWorkbench = (await stage.locator('.bench').count()) > 0;
  const tab = button(stage, 'Program');
  if (isWorkbench && (await tab.isVisible())) await tab.click();
  const field = isWorkbench
    ? stage.getByLabel(/^(Standard input|Starting position)$/)
    : stage.locator('textarea');
  await field.fill(text);
  await field.press(isWorkbench ? 'Control+Enter' : 'Enter');
  await idle(stage);
}

export async function answer(stage, text) {
  await stage.getByLabel('Your answer').fill(String(text));
  await stage.getByLabel('Your answer').press('Enter');
}

export async function download(page, act) {
  const [saved] = await Promise.all([page.waitForEvent('download'), act()]);
  return saved;
}

/** Presses Tab until a control has the focus, as someone without a pointer must. */
export async function tabTo(page, target) {
  for (let presses = 0; presses < 80; presses++) {
    if (await target.evaluate((element) => element.matches(':focus'))) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reaches ${target}.`);
}

/** What a frame looks like: its caption, and each shape's place, paint and words. */
export async function lookOf(stage) {
  await typeset(stage);
  return stage.evaluate((root) => {
    const figure = root.querySelector('[data-figure]');
    const origin = figure.getBoundingClientRect();
    const shapes = [...figure.querySelectorAll('text, rect, circle, ellipse, path, canvas')];
    const describe = (shape) => {
      const { x, y, width, height } = shape.getBoundingClientRect();
      const { fill, stroke, opacity } = getComputedStyle(shape);
      const place = [x - origin.x, y - origin.y, width, height].map((px) => Math.round(px + 0.013));
      return [shape.toDataURL?.() ?? shape.textContent, ...place, fill, stroke, opacity].join(' ');
    };
    const words = root.querySelectorAll('[data-caption], .katex-html, code[aria-current]');
    return [...[...words].map(({ textContent }) => textContent), ...shapes.map(describe).sort()];
  });
}

/** The look of a stage once nothing in it moves. */
export async function settledLookOf(stage) {
  await stage.evaluate(() => document.fonts.ready);
  const isMoving = () => stage.evaluate((root) => root.getAnimations({ subtree: true }).length);
  let look;
  await expect
    .poll(async () => {
      const before = look;
      // A group's fade does not show in a look, and may end just after one is taken.
      const wasMoving = await isMoving();
      look = await lookOf(stage);
      return !wasMoving && !(await isMoving()) && String(before) === String(look);
    })
    .toBe(true);
  return look;
}

/** Lets the page draw a few frames, for a check that something has stopped. */
export async function frames(page) {
  for (let frame = 0; frame < 10; frame++)
    await page.evaluate(() => new Promise(requestAnimationFrame));
}
