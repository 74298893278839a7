import { Refusal } from '$lib/trace/refusal';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { wholeFlag, WrongCall } from './usage';

const USUAL_PORT = 4173;

function siteServer(build: string): Server {
  // `dev` looks files up as they are asked for, so a rebuild needs no restart.
  const files = sirv(build, { dev: true, etag: true });
  return createServer((request, response) => {
    const [, page, query = ''] = request.url?.match(/^((?:\/[\w-]+)+)(\?.*)?$/) ?? [];
    // Pages find their scripts relative to an address that ends in a slash.
    if (page) return void response.writeHead(308, { location: `${page}/${query}` }).end();
    try {
      files(request, response, () => void response.writeHead(404).end('There is no such page.'));
    } catch {
      response.writeHead(400).end('That is not an address.');
    }
  });
}

export async function serve(build: string, flags: { port?: string; host?: string }) {
  const { host = '127.0.0.1' } = flags;
  if (!host.trim()) throw new WrongCall('--host needs an address.');
  const asked = flags.port ?? (process.env.PORT || undefined);
  const port = asked === undefined ? USUAL_PORT : wholeFlag('--port', asked, 65535);
  const server = siteServer(build);
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    if (asked) throw new Refusal(`Port ${port} is in use. Choose another with --port.`);
    await once(server.listen(0, host), 'listening');
  }
  const name = host.includes(':') ? `[${host}]` : host;
  const address = `http://${name}:${(server.address() as AddressInfo).port}/`;
  console.log(`Chalktrace is at ${address} (Ctrl-C stops it)`);
}
