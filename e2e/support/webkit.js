/** WebKitGTK on a virtual screen. Playwright cannot drive it, so this speaks WebDriver. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { build, filesOf, listen } from './course.js';

export const PROGRAMS = ['WebKitWebDriver', 'Xvfb'];
export const ENTER = '\uE007';

/** Source for the page: the stage's root, in the document or in the element. */
const STAGE = `(document.querySelector('chalk-trace')?.shadowRoot ?? document).querySelector('[data-scene]')`;

function start(program, args, env, cleanups) {
  const child = spawn(program, args, { env, stdio: ['ignore', 'pipe', 'ignore'] });
  const exited = once(child, 'exit');
  cleanups.push(() => (child.kill(), exited));
  return child;
}

/**
 * Runs in the page. Whether an element is at the same place in two frames in a row. WebDriver aims
 * at where an element is now, but a menu only takes its place in the frame that first paints it.
 */
async function standsStill(stage, selector) {
  async function placeInNextFrame() {
    await new Promise(requestAnimationFrame);
    return JSON.stringify(stage.querySelector(selector)?.getBoundingClientRect());
  }
  const place = await placeInNextFrame();
  return place !== undefined && place === (await placeInNextFrame());
}

async function connect(cleanups) {
  const home = mkdtempSync(join(tmpdir(), 'chalktrace-'));
  cleanups.push(() => rmSync(home, { recursive: true, force: true, maxRetries: 5 }));
  const env = { PATH: process.env.PATH, HOME: home, LANG: 'C.UTF-8', NO_AT_BRIDGE: '1' };

  const screen = start('Xvfb', ['-displayfd', '1', '-screen', '0', '1400x1000x24'], env, cleanups);
  const [display] = await once(screen.stdout, 'data');
  env.DISPLAY = `:${parseInt(display)}`;

  // The driver cannot choose a free port and say which.
  const { origin, close } = await listen();
  close();
  const address = ['--host=127.0.0.1', `--port=${new URL(origin).port}`];
  start('WebKitWebDriver', address, env, cleanups).stdout.resume();

  async function request(method, path, body) {
    const response = await fetch(origin + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}. ${value.message}`);
    return value;
  }
  await expect(() => request('GET', '/status')).toPass({ timeout: 15_000 });
  const { sessionId } = await request('POST', '/session', { capabilities: {} });
  cleanups.push(() => request('DELETE', `/session/${sessionId}`));
  const send = (path, body) =>
    request(body ? 'POST' : 'GET', `/session/${sessionId}/${path}`, body);

  /** Calls a function in the page, with the stage's root and then the other arguments. */
  const evaluate = (action, ...args) =>
    send('execute/sync', { script: `return (${action})(${STAGE}, ...arguments)`, args });

  async function act(selector, action, body = {}) {
    await expect.poll(() => evaluate(standsStill, selector)).toBe(true);
    const found = await evaluate((stage, selector) => stage.querySelector(selector), selector);
    await send(`element/${Object.values(found)[0]}/${action}`, body);
  }

  return {
    evaluate,
    click: (selector) => act(selector, 'click'),
    async type(selector, text) {
      await act(selector, 'clear');
      await act(selector, 'value', { text });
    },
    /** Loads a page afresh, and waits for its stage and its fonts. */
    async open(url, width = 1280) {
      await send('url', { url: 'about:blank' });
      await send('window/rect', { width, height: 800 });
      await expect.poll(() => evaluate(() => innerWidth)).toBe(width);
      await send('url', { url });
      await expect
        .poll(() => evaluate((stage) => stage?.dataset.status), { timeout: 60_000 })
        .toBe('ready');
      await evaluate(() => document.fonts.ready.then(() => {}));
    },
    screenshot: async () => Buffer.from(await send('screenshot'), 'base64'),
  };
}

/** Lends a browser to `use`, and then ends everything that it started. */
export async function withWebKit(use) {
  const cleanups = [];
  try {
    await use(await connect(cleanups));
  } finally {
    for (const cleanup of cleanups.reverse()) await Promise.allSettled([cleanup()]);
  }
}

/** WebDriver shows no console, so each page keeps its own list of what went wrong. */
function keepFaults() {
  const faults = (window.faults = []);
  const onError = ({ message, target }) => faults.push(message ?? target.outerHTML);
  addEventListener('error', onError, { capture: true });
  addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
  console.error = console.warn = (...words) => faults.push(words.join(' '));
}

/** Serves the build, and at `/element?scene=…` a host page. Each page runs `keepFaults` first. */
export function serveWatched() {
  const files = filesOf(build);
  return listen((request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://127.0.0.1');
    const page = (html) =>
      response
        .writeHead(200, { 'content-type': 'text/html; charset=utf-8' })
        .end(html.replace('<head>', `<head><script>(${keepFaults})()</script>`));
    if (pathname === '/element') {
      page(`<!doctype html><head><script src="chalktrace.js"></script></head>
        <chalk-trace scene="${searchParams.get('scene')}"></chalk-trace>`);
    } else if (/(\/|\.html)$/.test(pathname)) {
      page(readFileSync(join(build, pathname.replace(/\/$/, '/index.html')), 'utf8'));
    } else files(request, response);
  });
}
