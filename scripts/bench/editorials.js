/** Building an editorial, following its saves, and a first visit to its page. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { firstEditorial, writeFiles } from '../../e2e/support/editorial.js';
import { SIZES } from '../../e2e/support/loading.js';
import { root } from '../setup.js';
import { kilobytes, median, ms, times } from './figures.js';
import { gzipHost } from './gzip-host.js';
import { slowVisit } from './slow-visit.js';

const COMMAND = join(root, 'scripts/chalktrace.js');
const TEXT = firstEditorial();
const RUNS = 3;

/** Each page's program differs, so that no run is saved by another page's. */
const pageText = (number) => TEXT.replace('print(', `# Page ${number}\nprint(`);

function timeBuild(path, out) {
  rmSync(out, { recursive: true, force: true });
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, [COMMAND, 'build', path, '--out', out]);
  if (status !== 0) throw new Error(String(stderr));
  return performance.now() - start;
}

const usualBuild = (path, out) => median(Array.from({ length: RUNS }, () => timeBuild(path, out)));

function* building(folder) {
  const out = join(folder, 'site');
  for (const count of [3, 30])
    for (let page = 0; page < count; page += 1)
      writeFiles(folder, { [`${count}/${page}.md`]: pageText(page) });
  const [few, many] = ['3', '30'].map((name) => usualBuild(join(folder, name), out));
  const both = usualBuild(join(root, 'src/lessons/classics/frog.md'), out);
  const one = usualBuild(join(folder, '3/0.md'), out);
  yield {
    what: 'Editorial: build one program with a format',
    measured: ms(one),
    baseline: `${ms(both)} with C++, a brute force and a mistake`,
    target: '5 s',
    holds: one <= 5000,
  };
  yield {
    what: 'Editorial: ten times the pages, to 30',
    measured: `${ms(many)}, ${times(many, few)}`,
    baseline: `${ms(few)}, 3 pages`,
    target: '10×',
    holds: many <= 10 * few,
  };
}

async function* painting(browser, site) {
  const own = await gzipHost(site);
  const course = await gzipHost();
  const ready = async (page) => ({ ready: await page.evaluate(() => window.readyAt) });
  const visits = { page: [], chapter: [] };
  for (let visit = 0; visit < RUNS; visit += 1)
    for (const size of SIZES) {
      visits.page.push(await slowVisit(browser, `${own.origin}/`, size, ready));
      visits.chapter.push(await slowVisit(browser, `${course.origin}/memory/table/`, size, ready));
    }
  own.close();
  course.close();
  const usual = (key) =>
    Object.values(visits).map((some) => median(some.map((visit) => visit[key])));
  const [paint, chapterPaint] = usual('paint');
  yield {
    what: 'Editorial: painted, slow line',
    measured: `${ms(paint)}, ${times(paint, chapterPaint)}, ${kilobytes(usual('bytes')[0])}`,
    baseline: `${ms(chapterPaint)}, a chapter`,
    target: '1×',
    holds: paint <= chapterPaint,
  };
  yield {
    what: 'Editorial: stage answers, slow line',
    measured: ms(usual('ready')[0]),
    baseline: `${ms(usual('ready')[1])}, a chapter`,
  };
}

async function* following(page, path) {
  const server = spawn(process.execPath, [COMMAND, 'serve', path, '--port', '0']);
  await page.goto(`${String(await once(server.stdout, 'data')).match(/http\S+/)[0]}#step=end`);
  await page.waitForSelector('[data-result="12"]');
  const waits = [];
  for (let save = 1; save <= 2 * RUNS + 1; save += 1) {
    const start = performance.now();
    writeFileSync(
      path,
      TEXT.replace('print(dp[n])', `print(dp[n] + ${save})`).replace('\n12\n', `\n${12 + save}\n`),
    );
    await page.waitForFunction(
      (result) => document.querySelector(`[data-result="${result}"]`),
      12 + save,
    );
    waits.push(performance.now() - start);
  }
  server.kill();
  yield {
    what: 'Editorial: a changed program, from save to picture',
    measured: ms(median(waits)),
    baseline: `${ms(Math.max(...waits))}, the slowest`,
    target: '1 s',
    holds: Math.max(...waits) <= 1000,
  };
}

export async function* editorials(page) {
  const folder = mkdtempSync(join(tmpdir(), 'chalktrace-'));
  yield* building(folder);
  yield* painting(page.context().browser(), join(folder, 'site'));
  yield* following(page, join(folder, '3/0.md'));
  rmSync(folder, { recursive: true });
}
