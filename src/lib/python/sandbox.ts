/** A page's one Python. It runs one order at a time, and is started again if a run ends it. */
import { LIMITS, type Order } from '../engines/python/order';
import { lossOf } from '../engines/python/reply';
import type { Watching, Work } from '../trace/python';
import { Cell } from './cell';
import { fetchFiles } from './files';
import type { Files } from './messages';

/** A run that is no longer wanted may finish within this, which saves starting Python again. */
const REPRIEVE_MS = 300;

export class Sandbox {
  #files?: Files;
  #started?: Promise<Cell>;
  /** How far the start has got, and who is waiting for it. */
  #work?: Work;
  readonly #waiting = new Set<Watching>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly folder: string) {}

  #tell(work?: Work): void {
    this.#work = work;
    for (const watching of this.#waiting) if (work) watching.onwork(work);
  }

  async #open(): Promise<Cell> {
    const fetching = (fraction: number) => this.#tell({ label: 'Fetching Python', fraction });
    try {
      if (!this.#files) fetching(0);
      this.#files ??= await fetchFiles(this.folder, fetching);
      this.#tell({ label: 'Starting Python' });
      const cell = new Cell();
      await cell.open(this.#files);
      return cell;
    } finally {
      this.#tell();
    }
  }

  #start(): Promise<Cell> {
    return (this.#started ??= this.#open().catch((error: unknown) => {
      this.#started = undefined;
      throw error;
    }));
  }

  async warm(): Promise<void> {
    await this.#start();
  }

  async #runNow(order: Order, watching: Watching): Promise<unknown> {
    const { signal } = watching;
    signal.throwIfAborted();
    const cell = await this.#start();
    signal.throwIfAborted();
    watching.onwork({ label: 'Running the program' });
    const stopped = new Promise((resolve) =>
      signal.addEventListener('abort', () => setTimeout(resolve, REPRIEVE_MS)),
    );
    const asked = cell.ask(order, 1000 * (LIMITS.seconds + LIMITS.graceSeconds));
    const reply = (await Promise.race([asked, stopped])) ?? { lost: 'time' };
    if (lossOf(reply)) {
      cell.close();
      this.#started = undefined;
      this.#start().catch(() => {});
    }
    signal.throwIfAborted();
    return reply;
  }

  run(order: Order, watching: Watching): Promise<unknown> {
    this.#waiting.add(watching);
    if (this.#work) watching.onwork(this.#work);
    const running = this.#queue.then(() => this.#runNow(order, watching));
    this.#queue = running.catch(() => {}).then(() => void this.#waiting.delete(watching));
    return running;
  }
}
