/** What the build holds, for the tests, the screenshots and the benchmark. */
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import serveStatic from 'serve-static';
import { root } from '../../scripts/setup.js';

export const build = join(root, 'build');
export const singleFile = pathToFileURL(join(build, 'chalktrace.html')).href;

const catalogue = JSON.parse(readFileSync(join(root, 'dist/catalogue.json'), 'utf8'));
export const { sceneIds, pageIds, editorialIds } = catalogue;
export const chaptersOf = (lesson) => catalogue.lessons.find(({ id }) => id === lesson).chapters;

/** Link keys that fill each scene as far as it goes. */
export const LARGE = {
  'memory/play': 'input=52&recall=on&flips=1.2.3.4.5.6',
  'memory/deal': 'input=52',
  'memory/choices': 'input=T=30, K=6',
  'memory/branches': 'input=T=30, K=6',
  'memory/table': 'input=2500',
  'memory/recursion': 'input=2500',
  'memory/erratum': 'input=2500',
  'memory/simulate': 'input=200&games=100000',
  'memory/growth': 'input=5000',
  'memory/die': 'input=100&rolled=300',
  'brackets/play': 'input=random 200',
  'brackets/nim': 'input=12 9 7 11 5 3&moves=1-6',
  'brackets/mex': 'input=(()()(()))((()())(())())',
  'brackets/shapes': 'input=random 24',
  'brackets/peel': 'input=random 1000000',
  'brackets/wrap': 'input=random 20',
  'brackets/why-xor': 'input=((((()(())))))(()()(()))',
  'brackets/move': 'input=random 1000000',
  'brackets/scan': 'input=random 1000000',
  'brackets/cost': 'input=random 32',
  'brackets/coin': 'input=(-10, 10)&reveal=on&moves=1-7',
  'brackets/subtraction': 'input=take 2 14 77 100 from 1000 333 9&reveal=on',
  'brackets/kayles': 'input=100&moves=1-30_68',
  'memory/check': 'example=printed-p4',
  'brackets/check': 'example=counting-pairs',
  'lab/table': 'example=sushi',
  'lab/compare': 'example=edit&size=larger',
  'lab/game': 'example=wythoff',
};

/** A server on a free loopback port. */
export async function listen(handle) {
  const server = createServer(handle);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => server.close().closeAllConnections();
  return { origin: `http://127.0.0.1:${server.address().port}`, close };
}

/** Answers requests from a folder, as a static host would. */
export function filesOf(folder) {
  const files = serveStatic(folder);
  return (request, response) => files(request, response, () => response.writeHead(404).end());
}

/** Serves the build from a sub-path, as a course site would. */
export async function serveSite() {
  const prefix = '/cs101/chalk';
  const files = filesOf(build);
  const { origin, close } = await listen((request, response) => {
    if (!request.url.startsWith(prefix)) return response.writeHead(404).end();
    // A folder's redirect is made from `originalUrl`.
    request.originalUrl = request.url;
    request.url = request.url.slice(prefix.length);
    files(request, response);
  });
  return { url: `${origin}${prefix}/`, close };
}
