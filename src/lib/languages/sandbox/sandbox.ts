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
import { fetchEditor, fetchFiles, type ArrivingFiles } from './fetch-files';
import { COMPILING, NEEDS_LATE_FILES, RUNNING } from './worker-protocol';

/** An aborted run may finish within this time, which saves starting the language again. */
const ABORT_GRACE_MS = 300;

const afterAbort = (signal: AbortSignal) =>
  new Promise((resolve) =>
    signal.addEventListener('abort', () => setTimeout(resolve, ABORT_GRACE_MS)),
  );

/** It is `undefined` if the time runs out. Compiling has a limit of its own. */
async function answerTo(
  request: RunRequest,
  frame: SandboxFrame,
  monitor: RunMonitor,
): Promise<unknown> {
  const runningMs = 1000 * ((request.seconds ?? LIMITS.seconds) + LIMITS.graceSeconds);
  const report = (activity: Activity) => monitor.signal.aborted || monitor.onactivity(activity);
  report({ label: 'Running the program' });
  const first = await frame.send(request, runningMs);
  if (first !== COMPILING) return first;
  report({ label: 'Compiling the program', isStartUp: true });
  const second = await frame.nextMessage(1000 * LIMITS.compilingSeconds);
  if (second !== RUNNING) return second ?? { lost: 'compiling' };
  report({ label: 'Running the program' });
  return frame.nextMessage(runningMs);
}

export class Sandbox {
  /** Set once all that the worker starts with have arrived. */
  #files?: ArrivingFiles;
  #frame?: Promise<SandboxFrame>;
  /** How far the start has got. The monitors of all unfinished runs are told of it. */
  #activity?: Activity;
  readonly #monitors = new Set<RunMonitor>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly language: Language,
    private readonly folder: string,
  ) {}

  #reportActivity(activity?: Activity): void {
    this.#activity = activity;
    if (!activity) return;
    for (const monitor of this.#monitors) monitor.onactivity(activity);
  }

  async #open(): Promise<SandboxFrame> {
    const name = LANGUAGE_NAMES[this.language.id];
    let hasFailed = false;
    const reportFetching = (fraction: number) => {
      // When one file has failed, the others may still be arriving.
      if (!hasFailed)
        this.#reportActivity({ label: `Fetching ${name}`, fraction, isStartUp: true });
    };
    try {
      if (!this.#files) reportFetching(0);
      const files = this.#files ?? (await fetchFiles(this.language, this.folder, reportFetching));
      const arrival = Promise.all(files.others).then(() => {
        this.#files = files;
        this.#reportActivity({ label: `Starting ${name}`, isStartUp: true });
      });
      const frame = new SandboxFrame();
      await Promise.all([arrival, frame.open(name, files)]);
      files.keep();
      return frame;
    } catch (error) {
      hasFailed = true;
      throw error;
    } finally {
      this.#reportActivity();
    }
  }

  #start(): Promise<SandboxFrame> {
    this.#frame ??= this.#open().catch((error: unknown) => {
      this.#frame = undefined;
      throw error;
    });
    return this.#frame;
  }

  async warm(): Promise<void> {
    await this.#start();
  }

  loadEditor(): Promise<OpenEditor> {
    return fetchEditor(this.folder);
  }

  #close(frame: SandboxFrame): void {
    frame.close();
    this.#frame = undefined;
  }

  /** Gives the worker's answer. */
  async #send(frame: SandboxFrame, request: RunRequest, monitor: RunMonitor): Promise<unknown> {
    const { signal } = monitor;
    signal.throwIfAborted();
    const log = (await Promise.race([answerTo(request, frame, monitor), afterAbort(signal)])) ?? {
      lost: 'time',
    };
    if (lossOf(log)) {
      this.#close(frame);
      this.#start().catch(() => {});
    }
    signal.throwIfAborted();
    return log;
  }

  async #waitForLateFiles(frame: SandboxFrame, monitor: RunMonitor): Promise<void> {
    monitor.onactivity({ label: `Fetching ${LANGUAGE_NAMES[this.language.id]}`, isStartUp: true });
    try {
      await Promise.race([frame.lateFilesSent, afterAbort(monitor.signal)]);
    } catch (error) {
      // The next run fetches every file again, so that they are all of one release.
      this.#files = undefined;
      this.#close(frame);
      throw error;
    }
  }

  async #runNow(request: RunRequest, monitor: RunMonitor): Promise<unknown> {
    monitor.signal.throwIfAborted();
    const frame = await this.#start();
    const answer = await this.#send(frame, request, monitor);
    if (answer !== NEEDS_LATE_FILES) return answer;
    await this.#waitForLateFiles(frame, monitor);
    return this.#send(frame, request, monitor);
  }

  run(request: RunRequest, monitor: RunMonitor): Promise<unknown> {
    this.#monitors.add(monitor);
    if (this.#activity) monitor.onactivity(this.#activity);
    const result = this.#queue.then(() => this.#runNow(request, monitor));
    this.#queue = result.catch(() => {}).then(() => this.#monitors.delete(monitor));
    return result;
  }
}
