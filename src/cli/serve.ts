import { InputError } from '$lib/base/input-error';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { siteServer } from './site-server';
import { wholeFlag, WrongCall } from './usage';

const USUAL_PORT = 4173;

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
    if (asked) throw new InputError(`Port ${port} is in use. Choose another with --port.`);
    await once(server.listen(0, host), 'listening');
  }
  // From here on, an error is one connection that could not be accepted.
  server.on('error', ({ message }) => console.error(`chalktrace: ${message}`));
  const name = host.includes(':') ? `[${host}]` : host;
  const address = `http://${name}:${(server.address() as AddressInfo).port}/`;
  console.log(`Chalktrace is at ${address} (Ctrl-C stops it)`);
}
