/** How long the results page takes to read and mark a large class. */
import { strToU8, zipSync } from 'fflate';
import { asFile, handInOf, keysFor } from '../../e2e/support/homework.js';
import { visit } from '../../e2e/support/stage.js';
import { median, ms } from './figures.js';

const STUDENTS = 1000;
const KINDS = [
  ...['p1', 'moves', 'p4', 'cell'].map((kind) => `memory.${kind}.1`),
  ...['xor', 'value', 'move', 'large'].map((kind) => `brackets.${kind}.1`),
];

function zipOf(own) {
  const files = Array.from({ length: STUDENTS }, (_, at) => {
    const answers = KINDS.map((_, question) => [`${(at + question) % 7}`, `${at % 5}`]);
    const handIn = handInOf(keysFor(KINDS.join('_'), own), `Student ${at}`, answers);
    return [`${at}.json`, strToU8(JSON.stringify(handIn))];
  });
  return zipSync(Object.fromEntries(files));
}

/** Runs in the page: from the choice of a file to the frame after the table is drawn. */
function watch() {
  window.loaded = new Promise((resolve) =>
    addEventListener(
      'change',
      async ({ timeStamp }) => {
        do await new Promise(requestAnimationFrame);
        while (!document.querySelector('[data-students]'));
        requestAnimationFrame(() => resolve(performance.now() - timeStamp));
      },
      true,
    ),
  );
}

export async function* results(page) {
  for (const [own, numbers] of ['the same numbers', 'their own numbers'].entries()) {
    const found = [];
    for (let turn = 0; turn < 3; turn++) {
      await visit(page, `results/?${own}${turn}`);
      await page.evaluate(watch);
      await page.locator('[type=file]').setInputFiles(asFile('class.zip', zipOf(own)));
      found.push(await page.evaluate('loaded'));
      await page.locator(`[data-students="${STUDENTS}"]`).waitFor();
    }
    const what = `Results: 1,000 hand-ins with ${numbers}`;
    yield { what, measured: ms(median(found)), target: '2 s', holds: median(found) < 2000 };
  }
}
