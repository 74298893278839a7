/** What a first visit costs. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, sceneIds } from '../../e2e/support/course.js';
import { gzipped, shiftInStages, SIZES } from '../../e2e/support/loading.js';
import { kilobytes, median, ms, times } from './figures.js';
import { gzipHost } from './gzip-host.js';
import { slowVisit, untilSettled } from './slow-visit.js';

const CHAPTER = 'memory/table';
const VISITS = 3;

export async function* firstPaint(page) {
  const browser = page.context().browser();
  const host = await gzipHost();
  const url = `${host.origin}/${CHAPTER}/`;
  const bare = [];
  const full = [];
  for (let visit = 0; visit < VISITS; visit++) {
    for (const size of SIZES) {
      bare.push(await slowVisit(browser, `${url}?bare`, size));
      full.push(await slowVisit(browser, url, size, untilSettled));
    }
  }
  host.close();
  const usual = (visits, key) => median(visits.map((visit) => visit[key]));
  const paint = usual(full, 'paint');
  const barePaint = usual(bare, 'paint');
  const shift = Math.max(...full.map(({ shift }) => shift));
  yield {
    what: 'Words and picture painted, slow line',
    measured: `${ms(paint)}, ${times(paint, barePaint)}`,
    baseline: `${ms(barePaint)}, bare HTML`,
    target: '2×',
    holds: paint <= 2 * barePaint,
  };
  yield {
    what: 'Received before that paint',
    measured: kilobytes(usual(full, 'bytes')),
    baseline: `${kilobytes(usual(bare, 'total'))}, bare HTML`,
    target: '60 kB',
    holds: usual(full, 'bytes') <= 60_000,
  };
  yield {
    what: 'Stage answers, slow line',
    measured: ms(usual(full, 'ready')),
    baseline: `${ms(usual(full, 'whole'))} and ${kilobytes(usual(full, 'total'))} for everything`,
  };
  yield {
    what: 'Layout shift, slow line',
    measured: shift.toFixed(3),
    target: '0.05',
    holds: shift < 0.05,
  };
}

export async function* shifting(page) {
  let worst = { shift: -1 };
  for (const size of SIZES) {
    await page.setViewportSize(size);
    for (const id of sceneIds) {
      const shift = await shiftInStages(page, `${id}/`);
      if (shift > worst.shift) worst = { shift, id, ...size };
    }
  }
  yield {
    what: 'Layout shift, worst chapter',
    measured: `${worst.shift.toFixed(3)}, ${worst.id} at ${worst.width} px`,
    target: '0.05',
    holds: worst.shift < 0.05,
  };
}

export function* weight() {
  const bytes = gzipped(readFileSync(join(build, 'chalktrace.html')));
  yield {
    what: 'Single file, gzipped',
    measured: kilobytes(bytes),
    target: '1,200 kB',
    holds: bytes <= 1.2e6,
  };
}
