/** How many frames come on time while the step keeps changing. */
import { open, setSpeed } from '../../e2e/support/stage.js';
import { FRAME_MS, ms, percent, percentile } from './figures.js';

const SPAN_MS = 3000;
/** The fastest speed that animates, and the next, which takes a step at nearly every frame. */
const SPEEDS = ['16', '100'];

/** Each has steps enough to play for the whole span. */
const SUBJECTS = [
  ['table, 52 cards', 'memory/table', 'input=52&step=1000'],
  ['table, 2,500 cards', 'memory/table', 'input=2500&step=2000000'],
  ['peel, 200 brackets', 'brackets/peel', 'input=random 200&step=8'],
  ['peel, 1,000,000 random', 'brackets/peel', 'input=random 1000000&step=1000000'],
];

/** Runs in the page, and gives the gaps between frames. A drag crosses the slider in the span. */
async function watchFrames(root, [span, isDragging]) {
  const slider = root.querySelector('[type=range]');
  const start = await new Promise(requestAnimationFrame);
  const gaps = [];
  for (let now = start; now - start < span;) {
    if (isDragging) {
      slider.value = Math.round(((now - start) / span) * slider.max);
      slider.dispatchEvent(new Event('input', { bubbles: true }));
    }
    const before = now;
    now = await new Promise(requestAnimationFrame);
    gaps.push(now - before);
  }
  return gaps;
}

function rowOf(what, gaps) {
  const ticks = Math.round(gaps.reduce((sum, gap) => sum + gap) / FRAME_MS);
  const share = Math.min(1, gaps.length / ticks);
  return {
    what,
    measured: `${percent(share)}; 95% within ${ms(percentile(gaps, 0.95))}`,
    baseline: `${ticks} ticks`,
    target: '95%',
    holds: share >= 0.95,
  };
}

export async function* playing(page) {
  for (const [speed, name, id, keys] of SPEEDS.flatMap((one) =>
    SUBJECTS.map((subject) => [one, ...subject]),
  )) {
    const stage = await open(page, id, keys);
    await setSpeed(stage, speed);
    await stage.getByLabel('Play', { exact: true }).click();
    const gaps = await stage.evaluate(watchFrames, [SPAN_MS, false]);
    if (!(await stage.getByLabel('Pause').isVisible()))
      throw new Error(`${name} ran out of steps.`);
    yield rowOf(`Frames at ${speed}×: ${name}`, gaps);
  }
}

export async function* dragging(page) {
  for (const [name, id, keys] of SUBJECTS) {
    const stage = await open(page, id, keys);
    yield rowOf(`Frames dragging: ${name}`, await stage.evaluate(watchFrames, [SPAN_MS, true]));
  }
}
