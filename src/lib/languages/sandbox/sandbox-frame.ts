/** One worker, shut inside a frame that has no origin and whose policy allows no connection. */
import { InputError } from '../../base/input-error';
import type { ArrivingFiles } from './fetch-files';
import { dataUrlOf, postFile, STARTED, type RuntimeFile } from './worker-protocol';

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; worker-src data:";
/** The worker gets the page's port, so the frame takes no part in a run. */
const SCRIPT = `onmessage = ({ data, ports: [port, control] }) => {
  onmessage = null;
  const worker = new Worker(data, { type: 'module' });
  worker.onerror = () => control.postMessage(0);
  control.onmessage = () => worker.terminate();
  worker.postMessage(0, [port]);
}`;
/** A frame whose script is forbidden raises no error, so silence for this long counts as one. */
const START_TIMEOUT_MS = 8000;

const forbiddenMessage = (languageName: string) =>
  `This page’s security policy does not let ${languageName} start in a sandbox, and it is never run outside one. The examples still play. Editing works in the lab on its own page.`;

export class SandboxFrame {
  readonly #frame = document.createElement('iframe');
  readonly #workerChannel = new MessageChannel();
  /** The frame reports the worker's errors on this channel, and is told on it to end the worker. */
  readonly #controlChannel = new MessageChannel();

  /** Settles once the late files have been sent to the worker, or could not be fetched. */
  lateFilesSent = Promise.resolve();

  /** The worker's next message, a crash if the worker fails, or `undefined` if the time runs out. */
  nextMessage(timeoutMs?: number): Promise<unknown> {
    return new Promise((resolve) => {
      const timer = timeoutMs === undefined ? undefined : setTimeout(resolve, timeoutMs);
      function settle(data?: unknown): void {
        clearTimeout(timer);
        resolve(data);
      }
      this.#workerChannel.port1.onmessage = ({ data }) => settle(data);
      this.#controlChannel.port1.onmessage = () => settle({ lost: 'crash' });
    });
  }

  send(message: unknown, timeoutMs: number): Promise<unknown> {
    this.#workerChannel.port1.postMessage(message);
    return this.nextMessage(timeoutMs);
  }

  /** Returns whether the worker has started. */
  async #startWorker(script: Blob): Promise<boolean> {
    const address = await dataUrlOf(script);
    const frame = this.#frame;
    frame.setAttribute('sandbox', 'allow-scripts');
    frame.hidden = true;
    const ports = [this.#workerChannel.port2, this.#controlChannel.port2];
    frame.onload = () => frame.contentWindow?.postMessage(address, '*', ports);
    try {
      frame.srcdoc = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${SCRIPT}</${'script'}>`;
    } catch {
      // A host that demands Trusted Types refuses the frame's text.
      return false;
    }
    // The frame goes outside the body, which a host's framework may replace.
    document.documentElement.append(frame);
    return (await this.nextMessage(START_TIMEOUT_MS)) === STARTED;
  }

  /** Rejects with an `InputError`. */
  async open(languageName: string, files: ArrivingFiles): Promise<void> {
    const workerStart = this.#startWorker(files.workerScript);
    const isLanguageReady = workerStart.then(
      async (hasStarted) => hasStarted && (await this.nextMessage()) === STARTED,
    );
    const passOn = async (file: RuntimeFile) => {
      if (await workerStart) await postFile(this.#workerChannel.port1, file);
    };
    try {
      await Promise.all(files.others.map((file) => file.then(passOn)));
      if (!(await isLanguageReady)) throw new InputError(forbiddenMessage(languageName));
    } catch (error) {
      workerStart.finally(() => this.close());
      throw error;
    }
    this.lateFilesSent = files.fetchLateFiles().then(async (lateFiles) => {
      await Promise.all(lateFiles.map(passOn));
    });
    // A failure matters only to a run that needs those files.
    this.lateFilesSent.catch(() => {});
  }

  close(): void {
    this.#controlChannel.port1.postMessage('stop');
    this.#frame.remove();
  }
}
