/** Serves the site compressed, as a public host would. With `?bare`, a page is its markup alone. */
import { existsSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, listen } from '../../e2e/support/course.js';

const COMPRESSED_TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.json': 'application/json',
  '.wasm': 'application/wasm',
};

const bare = (html) => String(html).replace(/<(script|style)\b[^]*?<\/\1>|<link\b[^>]*>/g, '');

function answerTo(folder, url) {
  const { pathname, search } = new URL(url, 'http://127.0.0.1');
  const file = join(folder, pathname.replace(/\/$/, '/index.html'));
  if (!existsSync(file)) return { status: 404 };
  const content = readFileSync(file);
  const type = COMPRESSED_TYPES[extname(file)];
  if (!type) return { status: 200, body: content };
  const headers = { 'content-type': type, 'content-encoding': 'gzip' };
  return { status: 200, headers, body: gzipSync(search === '?bare' ? bare(content) : content) };
}

export function gzipHost(folder = build) {
  // Each file is compressed once, so that the server takes no time from the browser.
  const answers = new Map();
  return listen(({ url }, response) => {
    if (!answers.has(url)) answers.set(url, answerTo(folder, url));
    const { status, headers, body } = answers.get(url);
    response.writeHead(status, headers).end(body);
  });
}
