/** One language on a page. It runs one request at a time, and is started again if a run ends it. */
import {
  LANGUAGE_NAMES,
  type Activity,
  type RunMonitor,
  type RunRequest,
} from '../../trace/program-run';
import { LIMITS, lossOf, type Language } from '../../program';
import { SandboxFrame } from './sandbox-frame';
import type { OpenEditor } from './editor-contract';
import { fetchEditor, fetchFiles } from './fetch-files';
import type { Files } from './worker-protocol';

/** A run that is no longer wanted may finish within this, which saves starting the language again. */
const REPRIEVE_MS = 300;

export class Sandbox {
  #files?: Files;
  #started?: Promise<SandboxFrame>;
  /** How far the start has got, and who is waiting for it. */
  #activity?: Activity;
  readonly #waiting = new Set<RunMonitor>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly language: Language,
    private readonly folder: string,
  ) {}

  #tell(activity?: Activity): void {
    this.#activity = activity;
    for (const monitor of this.#waiting) if (activity) monitor.onactivity(activity);
  }

  async #open(): Promise<SandboxFrame> {
    const name = LANGUAGE_NAMES[this.language.id];
    const fetching = (fraction: number) =>
      this.#tell({ label: `Fetching ${name}`, fraction, isStartUp: true });
    try {
      if (!this.#files) fetching(0);
      this.#files ??= await fetchFiles(this.language, this.folder, fetching);
      this.#tell({ label: `Starting ${name}`, isStartUp: true });
      const frame = new SandboxFrame();
      await frame.open(name, this.#files);
      return frame;
    } finally {
      this.#tell();
    }
  }

  #start(): Promise<SandboxFrame> {
    return (this.#started ??= this.#open().catch((error: unknown) => {
      this.#started = undefined;
      throw error;
    }));
  }

  async warm(): Promise<void> {
    await this.#start();
  }

  loadEditor(): Promise<OpenEditor> {
    return fetchEditor(this.folder);
  }

  async #runNow(request: RunRequest, monitor: RunMonitor): Promise<unknown> {
    const { signal } = monitor;
    signal.throwIfAborted();
    const frame = await this.#start();
    signal.throwIfAborted();
    monitor.onactivity({ label: 'Running the program' });
    const stopped = new Promise((resolve) =>
      signal.addEventListener('abort', () => setTimeout(resolve, REPRIEVE_MS)),
    );
    const asked = frame.ask(request, 1000 * (LIMITS.seconds + LIMITS.graceSeconds));
    const log = (await Promise.race([asked, stopped])) ?? { lost: 'time' };
    if (lossOf(log)) {
      frame.close();
      this.#started = undefined;
      this.#start().catch(() => {});
    }
    signal.throwIfAborted();
    return log;
  }

  run(request: RunRequest, monitor: RunMonitor): Promise<unknown> {
    this.#waiting.add(monitor);
    if (this.#activity) monitor.onactivity(this.#activity);
    const running = this.#queue.then(() => this.#runNow(request, monitor));
    this.#queue = running.catch(() => {}).then(() => void this.#waiting.delete(monitor));
    return running;
  }
}
