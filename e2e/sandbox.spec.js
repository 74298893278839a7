/** A program that arrives in a link reaches nothing, and all that it says stays text. */
import { readFileSync } from 'node:fs';
import { listen } from './support/course.js';
import { ownCopy, script } from './support/embeds.js';
import { FIBONACCI, keysFor, ran } from './support/lab.js';
import { button, download } from './support/stage.js';
import { expect, expectFaults, test } from './support/test.js';

const MARKUP = '<img src=x onerror=alert(1)>';

/** Each way out that Python offers, tried against `origin`. */
const reaching = (origin) => `import importlib
def module(name): return importlib.import_module(name)
def loader(): module('pyodide_js').loadPackage('${origin}/a-1-py3-none-any.whl')
def script(): module('pyodide.ffi').to_js([]).constructor.constructor('return self')()
ways = {
  'urllib': lambda: module('urllib.request').urlopen('${origin}/urllib'),
  'fetch': lambda: module('js').fetch('${origin}/fetch'),
  'request': lambda: module('pyodide.http').open_url('${origin}/request'),
  'page': lambda: module('js').document.cookie,
  'storage': lambda: module('js').localStorage.getItem('secret'),
  'script': script,
  'loader': loader,
}
for name, way in ways.items():
    try:
        if way(): print('reached', name)
    except BaseException: pass
dp = {'${MARKUP}': '${MARKUP}'}
dp['</text>'] = dp['${MARKUP}'] + '</code>'
print('${MARKUP}')
raise ValueError('${MARKUP}')`;

/** What a program could try if it had JavaScript to itself. Gives the ways that worked. */
async function escape(origin) {
  const ways = {
    request() {
      const request = new XMLHttpRequest();
      request.open('GET', `${origin}/request`, false);
      request.send();
    },
    fetch: () =>
      Object.getPrototypeOf(self).fetch.call(self, `${origin}/fetch`, { mode: 'no-cors' }),
    script: () => import(`${origin}/script.js`),
    socket: () =>
      new Promise((onopen, onerror) =>
        Object.assign(new WebSocket(origin.replace('http', 'ws')), { onopen, onerror }),
      ),
    database: () => indexedDB.open('secret'),
    storage: () => localStorage.getItem('secret'),
    cookie: () => document.cookie,
    page: () => parent.document.title,
  };
  const worked = [];
  for (const [name, way] of Object.entries(ways))
    await Promise.resolve()
      .then(way)
      .then(
        () => worked.push(name),
        () => {},
      );
  return [self.origin, ...worked];
}

test('a program in a link reaches nothing, and stays text @firefox', async ({
  page,
  site,
  faults,
  browserName,
}) => {
  const heard = [];
  const { origin, close } = await listen(({ url }, response) => {
    heard.push(url);
    response.writeHead(200, { 'access-control-allow-origin': '*' }).end();
  });
  page.on('close', close);
  await page.goto(`${site}lab/table/#${keysFor(reaching(origin))}`);
  const stage = await ran(page);
  await expect(stage).toHaveAttribute('data-result', MARKUP);
  await expect(stage.getByRole('alert')).toContainText(`ValueError: ${MARKUP}`);
  await stage.press('ArrowLeft');
  await expect(stage.locator('[data-caption]')).toContainText(`dp['</text>']`);
  await expect(page.locator('img')).toHaveCount(0);

  // Playwright cannot reach into Firefox's workers, which inherit their frame's policy.
  const inside = [page.frames()[1], ...(browserName === 'chromium' ? page.workers() : [])];
  expect(inside).toHaveLength(browserName === 'chromium' ? 2 : 1);
  for (const realm of inside) expect(await realm.evaluate(escape, origin)).toEqual(['null']);
  expect(heard).toEqual([]);
  await page.evaluate((address) => fetch(`${address}/control`), origin);
  expect(heard).toEqual(['/control']);
  // Each browser has its own words for a refusal, and both name the address.
  const refusalOf = (address) =>
    new RegExp(
      `^(Connecting to|Loading the script|The page’s settings blocked) .*${address}.* violates the following`,
    );
  const { host } = new URL(origin);
  expectFaults(
    faults,
    ...[`http://${host}/request`, `http://${host}/script.js`, `ws://${host}/`].map(refusalOf),
  );

  if (browserName !== 'chromium') return;
  await button(stage, 'Share').click();
  const saved = await download(page, () => button(stage, 'Save figure as SVG').click());
  expect(readFileSync(await saved.path(), 'utf8')).not.toContain('<img');
});

const element = `<chalk-trace scene="lab/table" input="10" step="end" options="${keysFor(FIBONACCI)}"></chalk-trace>`;

test('under a policy that forbids the sandbox, nothing runs and the stage says why', async ({
  page,
  host,
  faults,
}) => {
  const names = [
    'worker.js',
    'pyodide.asm.js',
    'pyodide.asm.wasm',
    'python_stdlib.zip',
    'snapshot.bin',
  ];
  const copies = ['chalktrace.js', ...names.map((name) => `python/${name}`)].map(ownCopy);
  const headers = { 'content-security-policy': "default-src 'self'" };
  await host(script('/') + element, Object.assign({ headers }, ...copies));
  const stage = await ran(page);
  await expect(stage.getByRole('alert')).toContainText('security policy does not let Python start');
  await expect(stage.locator('[data-reading]')).toHaveCount(0);
  expectFaults(faults, /^Executing inline script violates .* directive 'default-src 'self''/);
});

test('a worker that fails in a run is a crash, not the time limit', async ({ page, faults }) => {
  const failsToSendLog = `{
    const send = MessagePort.prototype.postMessage;
    MessagePort.prototype.postMessage = function (message) {
      if (typeof message === 'object') throw new Error('The log cannot be sent.');
      send.call(this, message);
    };
  }`;
  await page.route('**/python/worker.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: failsToSendLog + (await response.text()) });
  });
  await page.goto(`lab/table/#${keysFor(FIBONACCI, { input: '10' })}`);
  const stage = await ran(page);
  await expect(stage.getByRole('alert')).toContainText('The program brought Python down');
  // The worker is stopped as it fails, so the browser may or may not get to log its error.
  await page.close();
  const otherFaults = faults.splice(0).filter((fault) => !fault.includes('The log cannot be sent'));
  expect(otherFaults).toEqual([]);
});
