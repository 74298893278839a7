/** What a large input costs: in the worker, on the page, and in memory. */
import { randomLcg } from 'd3-random';
import { open } from '../../e2e/support/stage.js';
import { bareBrackets, bareMemory } from './bare-loops.js';
import { median, megabytes, ms, times } from './figures.js';
import { inUse } from '../../e2e/support/heap.js';

function randomString(length, seed = 0.5) {
  const random = randomLcg(seed);
  let depth = 0;
  return Array.from({ length }, (_, at) => {
    const opens = depth === 0 || (depth < length - at && random() < 0.5);
    depth += opens ? 1 : -1;
    return opens ? '(' : ')';
  }).join('');
}

/** A tenth of 2,500 cards' cells is 790 cards' worth. */
const SUBJECTS = [
  {
    id: 'memory/table',
    name: '2,500 cards',
    bare: bareMemory,
    texts: { tiny: '202', small: '52', tenth: '790', large: '2500', other: '2498' },
  },
  {
    id: 'brackets/peel',
    name: '1,000,000 brackets',
    bare: bareBrackets,
    texts: {
      tiny: '()',
      small: randomString(100),
      tenth: randomString(100_000),
      large: randomString(1_000_000),
      other: randomString(999_998, 0.25),
    },
  },
];

/** Times one order in a new worker, which is already running. Also weighs the arrays in its reply. */
async function timeWorker([source, sceneId, first, text]) {
  const blob = source ? new Blob([source], { type: 'text/javascript' }) : window.workerBlob;
  const worker = new Worker(URL.createObjectURL(blob));
  const order = (text) =>
    new Promise((resolve) => {
      worker.onmessage = ({ data }) => data.progress === undefined && resolve(data);
      worker.postMessage({ sceneId, job: { text, seed: 1, caseIndex: 0, options: {} } });
    });
  await order(first);
  const start = performance.now();
  const reply = await order(text);
  const time = performance.now() - start;
  worker.terminate();
  const weigh = (part) =>
    part?.byteLength ??
    (typeof part === 'object' ? Object.values(part).reduce((sum, one) => sum + weigh(one), 0) : 0);
  return { time, bytes: weigh(reply) };
}

export async function* recording(page) {
  await page.addInitScript(() => {
    const create = URL.createObjectURL;
    URL.createObjectURL = (blob) => ((window.workerBlob ??= blob), create(blob));
  });
  await open(page, 'memory/table', 'input=2500');
  for (const { id, name, bare, texts } of SUBJECTS) {
    async function measure(source, text) {
      const runs = [];
      while (runs.length < 15)
        runs.push(await page.evaluate(timeWorker, [source, id, texts.tiny, text]));
      return { time: median(runs.map(({ time }) => time)), bytes: runs[0].bytes };
    }
    const loop = await measure(
      `onmessage = ({ data }) => postMessage((${bare})(data.job.text))`,
      texts.large,
    );
    const large = await measure('', texts.large);
    const tenth = await measure('', texts.tenth);
    yield {
      what: `Recording ${name}`,
      measured: `${ms(large.time)}, ${times(large.time, loop.time)}`,
      baseline: `${ms(loop.time)}, bare loop`,
      target: '5×',
      holds: large.time <= 5 * loop.time,
    };
    yield {
      what: `Ten times the work, to ${name}`,
      measured: `${times(large.time, tenth.time)} time, ${times(large.bytes, tenth.bytes)} memory`,
      baseline: `${ms(tenth.time)}, ${megabytes(tenth.bytes)}`,
      target: '12×',
      holds: large.time <= 12 * tenth.time && large.bytes <= 12 * tenth.bytes,
    };
  }
}

/** Pastes or types a text, and waits for its first frame. */
const give = (stage, text) =>
  stage.evaluate(async (root, text) => {
    const field = root.querySelector('textarea');
    const before = root.dataset.steps;
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', text);
    field.select();

    let longest = 0;
    const note = (tasks) => (longest = Math.max(longest, ...tasks.map(({ duration }) => duration)));
    const watch = new PerformanceObserver((list) => note(list.getEntries()));
    await new Promise((resolve) => setTimeout(resolve));
    watch.observe({ type: 'longtask' });
    const start = performance.now();
    const options = { bubbles: true, cancelable: true };
    if (field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, ...options }))) {
      field.value = text;
      field.dispatchEvent(new Event('input', options));
      field.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', ...options }));
    }
    do await new Promise(requestAnimationFrame);
    while (root.dataset.status !== 'ready' || root.dataset.steps === before);
    await new Promise((resolve) => setTimeout(resolve));
    const time = performance.now() - start;
    // What follows the first frame counts towards the longest task.
    while (root.querySelector('[aria-busy=true]')) await new Promise(requestAnimationFrame);
    await new Promise(requestIdleCallback);
    note(watch.takeRecords());
    watch.disconnect();
    return { time, longest };
  }, text);

export async function* newInput(page) {
  for (const { id, name, texts } of SUBJECTS) {
    async function measure(text) {
      const runs = [];
      while (runs.length < 5) runs.push(await give(await open(page, id), text));
      return [
        median(runs.map(({ time }) => time)),
        Math.max(...runs.map(({ longest }) => longest)),
      ];
    }
    const [time, longest] = await measure(texts.large);
    const [baseline] = await measure(texts.small);
    yield {
      what: `New input of ${name}`,
      measured: `${ms(time)}, longest task ${longest ? ms(longest) : 'under 50 ms'}`,
      baseline: `${ms(baseline)}, small input`,
      target: '500 ms, 100 ms',
      holds: time < 500 && longest <= 100,
    };
  }
}

export async function* memory(page) {
  for (const { id, name, texts } of SUBJECTS) {
    const stage = await open(page, id);
    async function change(count) {
      for (let left = count; left > 0; left--)
        await give(stage, left % 2 ? texts.large : texts.other);
      return inUse(page);
    }
    const baseline = await inUse(page);
    const first = await change(10);
    const last = await change(50);
    yield {
      what: `Memory at ${name}`,
      measured: `${megabytes(first)}, and ${megabytes(last)} after 50 changes`,
      baseline: `${megabytes(baseline)}, default input`,
      target: '64 MB, no growth',
      holds: last < 64e6 && last - first < 1e6,
    };
  }
}
