/** Both lessons' main scenes and the lab's languages in WebKit, the engine of Safari. */
import { test as base, expect } from '@playwright/test';
import { repeatedFor } from './support/breadth.js';
import { need } from './support/programs.js';
import { ENTER, PROGRAMS, serveWatched, withWebKit } from './support/webkit.js';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  started: [({}, use) => withWebKit(use), { scope: 'worker' }],
  /** Fails the test on an error or a warning in the page that it leaves open. */
  async webkit({ started }, use) {
    await use(started);
    expect(await started.evaluate(() => window.faults)).toEqual([]);
  },
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  async origin({}, use) {
    const { origin, close } = await serveWatched();
    await use(origin);
    close();
  },
});

// One WebKit does them all in turn. Each has its own origin, and so its own storage.
test.describe.configure({ mode: 'default' });
// eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
test.beforeEach(({}, info) => need(info, ...PROGRAMS));

const FORMS = {
  site: (id) => `${id}/`,
  element: (id) => `element?scene=${id}`,
  'single file': (id) => `chalktrace.html#scene=${id}`,
};

const CASES = {
  'memory/table': { 4: /^2\.66666/, '50x50': /^2016\.620722977/ },
  'brackets/peel': { '(((()()()((())))))': /^5$/, 'nested 1000000': /^500000$/ },
};

for (const [form, pathOf] of Object.entries(FORMS)) {
  for (const [id, cases] of Object.entries(CASES)) {
    test(`${id} works in WebKit as ${form}`, repeatedFor(id), async ({ webkit, origin }) => {
      const state = expect.poll(() => webkit.evaluate((stage) => ({ ...stage.dataset })));
      await webkit.open(`${origin}/${pathOf(id)}`);
      for (const [input, result] of Object.entries(cases)) {
        await webkit.type('textarea', input + ENTER);
        await state.toMatchObject({ status: 'ready', step: '0' });
        await webkit.click('[aria-label="Next step"]');
        await state.toMatchObject({ step: '1' });
        await webkit.click('[aria-label="Larger steps and speed"]');
        await webkit.click('[aria-label="End"]');
        await webkit.click('[aria-label="Larger steps and speed"]');
        await state.toMatchObject({ result: expect.stringMatching(result) });
      }
    });
  }
}

/** Each label, and how many pixels the middle of its worst letter is from the label's own `y`. */
const labelsOf = (stage) =>
  [...stage.querySelectorAll('.pane text')].map((label) => {
    const [y, dy] = [label.y, label.dy].map(({ baseVal }) => baseVal[0]?.value ?? 0);
    const offsets = Array.from({ length: label.getNumberOfChars() }, (_, index) => {
      const letter = label.getExtentOfChar(index);
      return Math.abs(letter.y + letter.height / 2 - y - dy);
    });
    return { text: label.textContent, offset: Math.max(0, ...offsets) };
  });

for (const [name, keys, width, sample] of [
  ['the table', 'memory/table&step=p3-6-1', 1280, /^5 unknown$/],
  // Only here is part of a label a tspan, which in WebKit does not inherit its baseline.
  ['the narrow table', 'memory/table&step=p3-6-1', 500, /^P3\s+1\/5$/],
  ['the peel', 'brackets/peel&step=14', 1280, /^2$/],
]) {
  test(`labels in ${name} are centred on their line in WebKit`, async ({ webkit, origin }) => {
    await webkit.open(`${origin}/chalktrace.html#scene=${keys}`, width);
    await expect
      .poll(() => webkit.evaluate(labelsOf))
      .toContainEqual(expect.objectContaining({ text: expect.stringMatching(sample) }));
    const labels = await webkit.evaluate(labelsOf);
    expect(labels.filter(({ offset }) => offset > 1.5)).toEqual([]);
  });
}

test('Python runs in WebKit, with its late library', async ({ webkit, origin }) => {
  const program = 'import statistics\nprint(statistics.median([1, 7, 9]))';
  await webkit.open(`${origin}/lab/table/#${new URLSearchParams({ program, step: 'end' })}`);
  await expect
    .poll(() => webkit.evaluate((stage) => ({ ...stage.dataset })), { timeout: 90_000 })
    .toMatchObject({ status: 'ready', result: '7' });
});

// Beside other tests on two cores, WebKit comes near the limit on compiling.
test('C++ runs in WebKit @full @alone', async ({ webkit, origin }) => {
  await webkit.open(`${origin}/lab/table/#example=knapsack&language=cpp&step=end`);
  const stateOf = (stage) => ({ ...stage.dataset, text: stage.textContent });
  await expect
    .poll(() => webkit.evaluate(stateOf), { timeout: 90_000 })
    .toMatchObject({ status: 'ready', result: '90', text: expect.stringContaining('#include') });
});
