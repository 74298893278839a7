import { spawnWorker } from '../lessons';

/**
 * How the element starts its workers. A host's policy that lets our script run from the host's own
 * origin lets it run as a worker too, while it may well forbid the inlined worker.
 */
export function workersFrom(script?: string): () => Promise<Worker> {
  let own = script && /^http/.test(script) && new URL(script).origin === origin ? script : '';
  return async () => {
    if (!own) return spawnWorker();
    const worker = new Worker(own);
    worker.addEventListener('error', () => (own = ''));
    return worker;
  };
}
