import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { buffer, text } from 'node:stream/consumers';
import { bin } from './support/command.js';
import { build } from './support/course.js';
import { expect, test as base } from './support/test.js';

const FILE = '/chalktrace.js';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  async server({}, use) {
    const child = spawn(process.execPath, [bin, 'serve', '--port', '0']);
    const complaints = text(child.stderr);
    const { hostname, port } = new URL(
      String(await once(child.stdout, 'data')).match(/http\S+/)[0],
    );
    async function ask(path, headers, method) {
      const asking = request({ hostname, port, path, headers, method }).end();
      const [response] = await once(asking, 'response');
      return { status: response.statusCode, ...response.headers, body: await buffer(response) };
    }
    await use({ hostname, pid: child.pid, ask, connect: () => connect(port, hostname) });
    child.kill();
    expect(await complaints).toBe('');
  },
});

test('serve is on loopback, and gives the build and nothing else', async ({ server }) => {
  const { ask, hostname } = server;
  expect(hostname).toBe('127.0.0.1');
  const { etag, ...page } = await ask('/memory/table/');
  expect(page).toMatchObject({ status: 200, 'cache-control': 'no-cache' });
  expect(await ask('/memory/table/', { 'if-none-match': etag })).toMatchObject({ status: 304 });
  expect(await ask('/memory/table?a')).toMatchObject({ status: 308, location: '/memory/table/?a' });
  expect(await ask('/chalktrace/')).toMatchObject({ status: 200 });
  expect(await ask('/chalktrace.html', {}, 'POST')).toMatchObject({ status: 200 });
  for (const path of [
    '/none/',
    '/_app/',
    '/../package.json',
    '/%2e%2e/package.json',
    '/..%2fdist/cli.js',
  ]) {
    const { status, body } = await ask(path);
    expect([status, String(body)], path).toEqual([404, 'There is no such page.']);
  }
  for (const path of ['/%00.a', '/%', '*', 'http://[/', `/${'a'.repeat(5000)}.js`]) {
    expect([400, 404], path).toContain((await ask(path)).status);
  }
  expect(await ask(FILE, { 'if-match': '"other"' })).toMatchObject({ status: 412 });
});

test('serve answers every range with the right bytes, or refuses it', async ({ server }) => {
  const whole = readFileSync(join(build, FILE));
  const size = whole.length;
  const huge = '9'.repeat(30);
  for (const [range, from, to] of [
    ['0-0', 0, 0],
    ['5-10', 5, 10],
    ['-100', size - 100, size - 1],
    [`${size - 3}-`, size - 3, size - 1],
    [`7-${huge}`, 7, size - 1],
  ]) {
    const { body, ...head } = await server.ask(FILE, { range: `bytes=${range}` });
    expect(head).toMatchObject({ status: 206, 'content-range': `bytes ${from}-${to}/${size}` });
    expect(body.equals(whole.subarray(from, to + 1)), range).toBe(true);
  }
  for (const range of ['10-5', `${size}-`, `${huge}-`, '-0']) {
    const answer = await server.ask(FILE, { range: `bytes=${range}` });
    expect(answer, range).toMatchObject({ status: 416, 'content-range': `bytes */${size}` });
  }
  for (const range of [`bytes=-${huge}`, 'bytes=0-1,5-6', 'bytes=x', 'lines=1-2']) {
    const { status, body } = await server.ask(FILE, { range });
    expect([status, body.equals(whole)], range).toEqual([200, true]);
  }
});

test('an abandoned download leaves no file open', async ({ server }) => {
  const folder = `/proc/${server.pid}/fd`;
  test.skip(!existsSync(folder), 'Open files are counted through /proc.');
  const openFiles = () =>
    readdirSync(folder).filter((name) => {
      try {
        return readlinkSync(join(folder, name)).endsWith(FILE);
      } catch {
        return false;
      }
    });

  // One request, or several queued on one connection; dropped at once, or at the first bytes.
  for (const requests of [1, 1, 1, 8, 8]) {
    for (const moment of ['connect', 'data']) {
      const socket = server.connect();
      socket.write(`GET ${FILE} HTTP/1.1\r\nHost: here\r\n\r\n`.repeat(requests));
      await once(socket, moment);
      socket.destroy();
    }
  }
  const queued = server.connect();
  const ask = (more) => `GET /favicon.svg HTTP/1.1\r\nHost: here\r\n${more}\r\n`;
  queued.write(ask('') + ask('') + ask('Connection: close\r\n'));
  expect((await text(queued)).match(/200 OK/g)).toHaveLength(3);
  await expect.poll(openFiles).toEqual([]);
});
