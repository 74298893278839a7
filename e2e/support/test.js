import { test as base, expect } from '@playwright/test';
import { listen, serveSite } from './course.js';

export { expect };

// Playwright sets this for its workers. A program that a test starts would inherit it, and colour
// its output, or, if the user has set NO_COLOR, warn on stderr that the two disagree.
delete process.env.FORCE_COLOR;

/**
 * Allows the faults so far, if each matches one of the patterns and each pattern has been met.
 * Any other fault fails the test.
 */
export function expectFaults(faults, ...patterns) {
  const taken = faults.splice(0);
  expect(taken.filter((fault) => !patterns.some((pattern) => pattern.test(fault)))).toEqual([]);
  for (const pattern of patterns) expect(taken).toContainEqual(expect.stringMatching(pattern));
}

/** What Chromium logs when a host's policy forbids the image that a PNG is drawn from. */
export const REFUSED_IMAGE =
  /^Loading the image 'data:image\/svg\+xml,[^']*' violates .* directive: "default-src 'self'"/;

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
    async ({}, use) => {
      const { url, close } = await serveSite();
      await use(url);
      close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site),

  /** Opens someone else's page, on another origin than the site's. */
  async host({ page }, use) {
    let served = {};
    const { origin, close } = await listen(({ url }, response) => {
      if (url === '/favicon.ico') return response.writeHead(204).end();
      const type =
        { css: 'text/css', js: 'text/javascript' }[url.split('.').pop()] ??
        (url.startsWith('/python/') ? 'application/octet-stream' : 'text/html');
      const headers = { 'content-type': type, ...served.headers };
      response.writeHead(url in served ? 200 : 404, headers).end(served[url]);
    });
    await use((body, more = {}) => {
      const head = '<!doctype html><html lang="en"><title>Host</title>';
      served = { '/': head + body, ...more };
      return page.goto(origin);
    });
    close();
  },

  /** Fails the test on a console error or warning, or a request that leaves this machine. */
  faults: [
    async ({ context }, use) => {
      const faults = [];
      context.on('weberror', (fault) => faults.push(fault.error().message));
      context.on('console', (message) => {
        if (['error', 'warning'].includes(message.type())) faults.push(message.text());
      });
      context.on('request', (request) => {
        if (/^https?:\/\/(?!127\.0\.0\.1:)/.test(request.url())) faults.push(request.url());
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});
