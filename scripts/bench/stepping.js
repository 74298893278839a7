/** How fast a frame comes, by seeking and by playing. */
import { randomLcg } from 'd3-random';
import { open } from '../../e2e/support/stage.js';
import { median, ms, times } from './figures.js';

const FRAME_MS = 1000 / 60;

async function seekTime(page, id, input) {
  const stage = await open(page, id, `input=${input}`);
  const shares = Array.from({ length: 220 }, randomLcg(0.5));
  const spans = await stage.evaluate(async (root, shares) => {
    const slider = root.querySelector('[type=range]');
    const spans = [];
    for (const share of shares) {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const start = performance.now();
      slider.value = Math.round(share * slider.max);
      slider.dispatchEvent(new Event('input', { bubbles: true }));
      do await null;
      while (root.dataset.step !== slider.value);
      root.querySelector('[data-figure] svg').getBBox();
      spans.push(performance.now() - start);
    }
    return spans;
  }, shares);
  return median(spans.slice(20));
}

export async function* seeking(page) {
  for (const [id, small, ...large] of [
    ['memory/table', '52', '2500'],
    ['brackets/peel', 'random 100', 'random 1000000', 'nested 1000000', 'flat 1000000'],
    ['brackets/scan', 'random 100', 'random 1000000'],
  ]) {
    const baseline = await seekTime(page, id, small);
    for (const input of large) {
      const time = await seekTime(page, id, input);
      yield {
        what: `Seek: ${id}, ${input}`,
        measured: `${ms(time)}, ${times(time, baseline)}`,
        baseline: `${ms(baseline)} at ${small}`,
        target: '16.7 ms, 2×',
        holds: time <= FRAME_MS && time <= 2 * baseline,
      };
    }
  }
}

/** The share of the 60 Hz ticks in some seconds that got a frame. */
const shareOnTime = (page, seconds) =>
  page.evaluate(
    async ([span, tick]) => {
      const start = await new Promise(requestAnimationFrame);
      let [now, frames] = [start, 0];
      for (; now - start < span; frames++) now = await new Promise(requestAnimationFrame);
      return Math.min(1, frames / Math.round((now - start) / tick));
    },
    [1000 * seconds, FRAME_MS],
  );

export async function* playing(page) {
  const percent = (share) => `${(100 * share).toFixed(1)}%`;
  for (const [id, input, step] of [
    ['memory/table', '8', 40],
    ['memory/table', '2500', 2_000_000],
    ['brackets/peel', '(()()(()))(())()', 8],
    ['brackets/peel', 'random 1000000', 1_000_000],
  ]) {
    const stage = await open(page, id, `input=${input}&step=${step}`);
    const paused = await shareOnTime(page, 2);
    await stage.press('Space');
    const share = await shareOnTime(page, 15);
    yield {
      what: `Frames on time: ${id}, ${input}`,
      measured: percent(share),
      baseline: `${percent(paused)} paused`,
      target: '95%',
      holds: share >= 0.95,
    };
  }
}
