import { InputError } from '$lib/base/input-error';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { answerFromFolder } from './site-server';
import { wholeNumberFlag, UsageError } from './usage';

export const USUAL_PORT = 4173;
const HIGHEST_PORT = 65535;

/** Serves the course, or with `path` a preview of that Markdown file or folder. */
export async function serve(build: string, flags: { port?: string; host?: string }, path?: string) {
  const { host = '127.0.0.1' } = flags;
  if (!host.trim()) throw new UsageError('--host needs an address.');
  const requestedPort = flags.port ?? (process.env.PORT || undefined);
  const port =
    requestedPort === undefined
      ? USUAL_PORT
      : wholeNumberFlag('--port', requestedPort, HIGHEST_PORT);
  const server = createServer(
    path === undefined
      ? answerFromFolder(build)
      : await (await import('./editorials/preview')).previewListener(path, build),
  );
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    if (requestedPort) throw new InputError(`Port ${port} is in use. Choose another with --port.`);
    await once(server.listen(0, host), 'listening');
  }
  // From here on, an error is one connection that could not be accepted.
  server.on('error', ({ message }) => console.error(`chalktrace: ${message}`));
  const name = host.includes(':') ? `[${host}]` : host;
  const address = `http://${name}:${(server.address() as AddressInfo).port}/`;
  console.log(`Chalktrace is at ${address} (Ctrl-C stops it)`);
}
