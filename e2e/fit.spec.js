/** Nothing on a stage is tiny, cut off or covered. `FIT_STEPS` sets how many steps are looked at. */
import { breadthOf } from './support/breadth.js';
import { LARGE, sceneIds } from './support/course.js';
import { faultsAt } from './support/fit.js';
import { open, share } from './support/stage.js';
import { expect, test } from './support/test.js';

const STEPS = Number(process.env.FIT_STEPS ?? 3);
/** A trace shorter than this is looked at whole. */
const SHORT = 10;
const SCREENS = {
  laptop: [1280, 720],
  phone: [375, 667],
  'low phone': [375, 553],
  wall: [1280, 720],
};

/** Inputs between the small and the large, and moments that are tight for room. */
const MORE = {
  'lab/table': [
    'example=memory',
    'example=coins',
    'example=edit&step=cell-3-4',
    'example=lcs&step=2',
  ],
  'lab/compare': ['example=robber', 'example=knapsack&size=larger&step=opening'],
  'lab/game': ['step=row', 'example=grundy&step=value-9', 'example=kayles&step=value-7'],
  'memory/play': [
    'input=52&line=on&recall=on&flips=1.2.3',
    'input=ABCABC&flips=1.2.3.4.1.4.5.2.6.3&line=on&list=on&step=end',
  ],
  'memory/choices': ['input=T=30, K=0&tables=on&step=tables'],
  'memory/table': [
    'input=16&step=p4-12-2',
    'input=8&step=73',
    'input=52&numbers=decimals',
    'predict=1',
  ],
  'memory/recursion': ['step=p2-2-1', 'unguarded=p1', 'unguarded=p2', 'step=4', 'step=7'],
  'memory/erratum': ['input=16', 'input=2500&step=cell-2500-0'],
  'memory/die': ['step=state-set&input=100', 'step=gather-2', 'step=repeat-1', 'step=answer'],
  'brackets/play': ['input=random 40&moves=2'],
  'brackets/nim': ['input=12 9 7 11 5 3&working=on&step=choose'],
  'brackets/kayles': [
    'step=move-4',
    'input=5 9 11 2 1 30&step=end',
    'input=100&step=value-27',
    'input=100&step=end',
  ],
  'brackets/mex': [
    'predict=1',
    'input=(()()(()))(())&step=12',
    'input=((((()))))((()))&proof=on&step=reach-1',
  ],
  'brackets/why-xor': [
    'step=reach-5',
    'step=never',
    'step=undo',
    'input=flat 24&step=never',
    'input=nested 24&step=never',
  ],
  'brackets/move': [
    'input=()()()()()()()',
    'input=nested 1000000',
    'input=((((())))(()))(())&working=on&step=others-2',
    'input=((((())))(()))(())&working=full&step=column-2-2',
    'input=((((())))(()))(())&working=full&step=inside-1',
    'input=((((())))(()))(())&working=full&step=check-5',
    'input=12 1 2 2 3 2 10 1 5 5 6 6 7 5 11 11 12 1 9 9 4 4 8',
  ],
  'brackets/peel': ['input=nested 1000000', 'input=flat 1000000', 'input=2 (()) ()) ()'],
  'brackets/scan': ['input=nested 1000000&form=oneline'],
  'brackets/subtraction': [
    'input=take 3 4 5 from 20 7 12 5',
    'input=take 3 4 5 from 40 31',
    'input=take 2 14 77 100 from 1000 333 9',
  ],
};

async function show(page, screen) {
  const [width, height] = SCREENS[screen];
  await page.setViewportSize({ width, height });
  if (screen === 'wall') await share(page, 'Present');
}

/** Runs in the page, since a load for each link would take most of the time. */
async function follow(root, fragment) {
  const heard = new Promise((resolve) => addEventListener('hashchange', resolve, { once: true }));
  location.hash = `${fragment}&visit=${performance.now()}`;
  await heard;
  do await new Promise(requestAnimationFrame);
  while (root.dataset.status === 'busy');
  const { bottom } = root.querySelector('.stage-controls').getBoundingClientRect();
  const figure = root.querySelector('[data-figure]').getBoundingClientRect();
  return {
    share: (figure.width * figure.height) / (innerWidth * innerHeight),
    opening: +root.dataset.step,
    last: +root.dataset.steps,
    below: bottom + scrollY - innerHeight,
  };
}

for (const id of sceneIds) {
  test(`${id} fits every screen, at any size of input`, breadthOf(id), async ({ page }) => {
    const stage = await open(page, id);
    const faults = [];
    for (const screen of Object.keys(SCREENS)) {
      await show(page, screen);
      for (const fragment of new Set(['', LARGE[id] ?? '', ...(MORE[id] ?? [])])) {
        const { opening, last, below, share } = await stage.evaluate(follow, fragment);
        const count = last < Math.max(SHORT, STEPS) ? last + 1 : STEPS;
        const spread = Array.from({ length: count }, (_, at) =>
          Math.round((at * last) / Math.max(1, count - 1)),
        );
        const found = await stage.evaluate(
          faultsAt,
          fragment.includes('step=') ? [opening] : spread,
        );
        const mayScroll = screen === 'low phone' || /practice|predict|\(\)\) /.test(id + fragment);
        if (screen === 'wall' && share < 0.6 && !fragment.includes('(()) ())'))
          found.push(`the figure has ${share} of the wall`);
        if (below > 1 && !mayScroll) found.push('the player is below the window');
        faults.push(...found.map((fault) => `#${fragment}, ${screen}, ${fault}`));
      }
    }
    expect(faults).toEqual([]);
  });
}

test('a pasted judge file covers neither its answers nor its error', async ({ page }) => {
  const stage = await open(page, 'memory/table', 'input=3%0A2 2%0A2 3%0A4 4');
  for (const screen of ['laptop', 'phone']) {
    await show(page, screen);
    await stage.locator('textarea').click();
    expect(await stage.evaluate(faultsAt, [0])).toEqual([]);
    await stage.locator('textarea').fill('3\n2 2\n2 3\n3 3');
    await expect(stage).toHaveAttribute('data-status', 'error');
    expect(await stage.evaluate(faultsAt, [0])).toEqual([]);
  }
});
