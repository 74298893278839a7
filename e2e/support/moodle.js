/** A stand-in for Moodle: a server that holds one student's attempts, and a SCORM 1.2 player. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { strFromU8, unzipSync } from 'fflate';
import { build, listen } from './course.js';
import { test as base } from './test.js';

export const STUDENT = 's1';
export const packagePath = (revision) =>
  `/pluginfile.php/7/mod_scorm/content/${revision}/index.html`;

/** Runs in the player's page. */
function installApi(attempt, held, given, canBeginAgain) {
  const STATUS = 'cmi.core.lesson_status';
  const SCORE = 'cmi.core.score.raw';
  const values = { [STATUS]: 'not attempted', ...held };
  const sent = { ...values };
  let state = 'new';
  let isClosing = false;
  for (const type of ['beforeunload', 'pagehide']) addEventListener(type, () => (isClosing = true));

  function store(more) {
    const changes = Object.entries(values).filter(([key, value]) => sent[key] !== value);
    // Taken for sent, whatever becomes of the request.
    Object.assign(sent, values);
    const url = `/track?attempt=${attempt}`;
    const body = JSON.stringify({ changes, ...more });
    if (isClosing) return navigator.sendBeacon(url, body);
    try {
      const request = new XMLHttpRequest();
      request.open('POST', url, false);
      request.send(body);
      return request.status === 200;
    } catch {
      return navigator.sendBeacon(url, body);
    }
  }
  function set(key, value) {
    if (key in given || (key === 'cmi.suspend_data' && value.length > 4096)) return false;
    if (key === STATUS && !/^(passed|completed|failed|incomplete|browsed)$/.test(value))
      return false;
    const isScore = key.startsWith('cmi.core.score.');
    if (isScore && !(value >= 0 && value <= 100)) return false;
    values[key] = isScore ? Number(value) : value;
    return true;
  }
  function finish() {
    state = canBeginAgain ? 'new' : 'finished';
    const mastery = given['cmi.student_data.mastery_score'];
    if (values[STATUS] === 'not attempted') values[STATUS] = 'completed';
    if (mastery && SCORE in values)
      values[STATUS] = values[SCORE] >= +mastery ? 'passed' : 'failed';
    return store({ isFinish: true });
  }
  const whileOpen =
    (call) =>
    (...words) =>
      String(state === 'open' && call(...words));
  window.API = {
    LMSInitialize: () => String(state === 'new' && !!(state = 'open')),
    LMSGetValue: (key) => (state === 'open' ? (given[key] ?? values[key] ?? '') : ''),
    LMSSetValue: whileOpen(set),
    LMSCommit: whileOpen(() => store()),
    LMSFinish: whileOpen(finish),
  };
}

async function startMoodle(page) {
  const files = unzipSync(readFileSync(join(build, 'scorm/memory.zip')));
  const [, mastery = ''] = strFromU8(files['imsmanifest.xml']).match(/masteryscore>(\d+)/) ?? [];

  const moodle = {
    /** The stored values, by attempt. Scores are text, as in Moodle's database. */
    attempts: {},
    /** Each status that the server has been sent, and how many visits were finished. */
    statuses: [],
    finishes: 0,
    /** `up`, `down` (connections drop) or `failing` (503). */
    health: 'up',
    /** Headers for the package's page. */
    headers: {},
    /** The number in the package's path. */
    revision: 1,
    /** Moodle lets a finished visit begin again. SCORM does not, so by default this does not. */
    canBeginAgain: false,
    mastery,
    gradeOf: (attempt = 1) => ({
      status: moodle.attempts[attempt]?.['cmi.core.lesson_status'],
      score: moodle.attempts[attempt]?.['cmi.core.score.raw'],
    }),
    async launch(attempt = 1) {
      await page.goto(`${origin}/player?attempt=${attempt}`);
      return page.frameLocator('iframe');
    },
    leave: () => page.goto(`${origin}/course`),
  };

  function player(attempt) {
    const given = {
      'cmi.core.student_id': STUDENT,
      'cmi.student_data.mastery_score': moodle.mastery,
    };
    const words = JSON.stringify([attempt, moodle.attempts[attempt], given, moodle.canBeginAgain]);
    return `<!doctype html><html lang="en"><title>Moodle</title><link rel="icon" href="data:,">
      <script>(${installApi})(...${words})</script>
      <iframe src="${packagePath(moodle.revision)}"
        style="position:fixed;inset:0;width:100%;height:100%;border:0"></iframe>`;
  }
  function track(attempt, { changes, isFinish }) {
    for (const [key, value] of changes) {
      (moodle.attempts[attempt] ??= {})[key] = String(value);
      if (key === 'cmi.core.lesson_status') moodle.statuses.push(value);
    }
    if (isFinish) moodle.finishes += 1;
  }

  const { origin, close } = await listen(async (request, response) => {
    if (moodle.health === 'down') return request.destroy();
    if (moodle.health === 'failing') return response.writeHead(503).end();
    const { pathname, searchParams } = new URL(request.url, origin);
    const attempt = searchParams.get('attempt');
    response.setHeader('content-type', 'text/html; charset=utf-8');
    response.setHeader('cache-control', 'no-store');
    if (pathname === '/player') return response.end(player(attempt));
    if (pathname === packagePath(moodle.revision)) {
      return response.writeHead(200, moodle.headers).end(files['index.html']);
    }
    if (pathname === '/track') {
      const body = await text(request).catch(() => {});
      if (body) track(attempt, JSON.parse(body));
    }
    response.end('<!doctype html><link rel="icon" href="data:,">');
  });
  return Object.assign(moodle, { origin, close });
}

export const test = base.extend({
  async moodle({ page, faults }, use) {
    const moodle = await startMoodle(page);
    let failedRequests = 0;
    page.on('requestfailed', () => (failedRequests += 1));
    page.on('response', (response) => (failedRequests += response.status() === 503));
    await use(moodle);
    await page.close();
    moodle.close();
    // The browser logs each request that an outage stops.
    const isOfOutage = (fault) => /^Failed to load resource: (net::|.* 503)/.test(fault);
    if (failedRequests) faults.splice(0, Infinity, ...faults.filter((one) => !isOfOutage(one)));
  },
});
