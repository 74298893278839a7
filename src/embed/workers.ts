/** The script is its own recording worker: see `main.ts`. */
import { scriptWithoutStyles } from './running-script';

let blobAddress: string | undefined;

/** Only a worker made from a blob starts from a file, a sandbox or another origin. */
export async function spawnWorker(): Promise<Worker> {
  blobAddress ??= URL.createObjectURL(
    new Blob([scriptWithoutStyles()], { type: 'text/javascript' }),
  );
  return new Worker(blobAddress);
}

/**
 * How the element starts its workers. A host's policy that lets our script run from the host's own
 * origin lets it run as a worker too, while it may well forbid a blob.
 */
export function workersFrom(script?: string): () => Promise<Worker> {
  const isSameOrigin = script && /^http/.test(script) && new URL(script).origin === origin;
  let workerAddress = isSameOrigin ? script : '';
  return async () => {
    if (!workerAddress) return spawnWorker();
    const worker = new Worker(workerAddress);
    // After a failure, later workers are made from a blob.
    worker.addEventListener('error', () => (workerAddress = ''));
    return worker;
  };
}
