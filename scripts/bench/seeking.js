/** How long a seek takes to be painted. */
import { randomLcg } from 'd3-random';
import { open } from '../../e2e/support/stage.js';
import { FRAME_MS, median, ms, percentile, times } from './figures.js';

const WARMING = 10;
const SEEKS = 60;

/** Runs in the page. A seek costs its script and its frame, but not the idle wait between them. */
async function timeSeeks(root, shares) {
  const slider = root.querySelector('[type=range]');
  const afterPaint = () => scheduler.postTask(() => {}, { priority: 'user-blocking' });
  const spans = [];
  for (const share of shares) {
    // Asked for first, so that it runs before whatever the seek asks of the frame.
    const frame = new Promise((begin) => requestAnimationFrame(() => begin(performance.now())));
    const start = performance.now();
    slider.value = Math.round(share * slider.max);
    slider.dispatchEvent(new Event('input', { bubbles: true }));
    // Svelte's work is in microtasks, so it is all done by the next task, or by the frame.
    const scriptEnd = afterPaint().then(() => {
      // Where Chromium knows the mouse's place, it lays out to find what is under it before the
      // frame's callbacks. That would count as the idle wait, so the layout is forced here.
      root.getBoundingClientRect();
      return performance.now();
    });
    const frameStart = await frame;
    await afterPaint();
    spans.push(performance.now() - frameStart + Math.min(await scriptEnd, frameStart) - start);
    if (root.dataset.step !== slider.value) throw new Error('The frame missed the seek.');

    while (root.querySelector('[aria-busy=true]')) await new Promise(requestAnimationFrame);
    await afterPaint();
  }
  return spans;
}

export async function seekTimes(stage) {
  const shares = Array.from({ length: WARMING + SEEKS }, randomLcg(0.5));
  const spans = (await stage.evaluate(timeSeeks, shares)).slice(WARMING);
  return { usual: median(spans), slow: percentile(spans, 0.95) };
}

const SUBJECTS = [
  ['peel, 100 brackets', 'brackets/peel', 'random 100'],
  ['peel, 1,000,000 random', 'brackets/peel', 'random 1000000'],
  ['peel, 1,000,000 nested', 'brackets/peel', 'nested 1000000'],
  ['peel, 1,000,000 flat', 'brackets/peel', 'flat 1000000'],
  ['scan, 1,000,000 random', 'brackets/scan', 'random 1000000'],
  ['table, 52 cards', 'memory/table', '52'],
  ['table, 2,500 cards', 'memory/table', '2500'],
];

export async function* seeking(page) {
  const medians = [];
  for (const [name, id, input] of SUBJECTS) {
    const { usual, slow } = await seekTimes(await open(page, id, `input=${input}`));
    medians.push({ id, usual });
    yield {
      what: `Seek: ${name}`,
      measured: `${ms(slow)} at the 95th percentile`,
      baseline: `${ms(usual)} median`,
      target: ms(FRAME_MS),
      holds: slow <= FRAME_MS,
    };
  }
  const [table, peel] = ['memory/table', 'brackets/peel'].map((scene) =>
    Math.max(...medians.filter(({ id }) => id === scene).map(({ usual }) => usual)),
  );
  yield {
    what: 'Median seek: table against peel, dearest inputs',
    measured: `${ms(table)}, ${times(table, peel)}`,
    baseline: `${ms(peel)}, peel`,
    target: '1×',
    holds: table <= peel,
  };
}
