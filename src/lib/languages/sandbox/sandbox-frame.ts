/** One worker, shut inside a frame that has no origin and whose policy allows no connection. */
import { InputError } from '../../base/input-error';
import { addressOf, STARTED, type Files } from './worker-protocol';

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; worker-src data:";
/** The worker gets the page's port, so the frame takes no part in a run. */
const SCRIPT = `onmessage = ({ data, ports: [port, alarm] }) => {
  onmessage = null;
  const worker = new Worker(data, { type: 'module' });
  worker.onerror = () => alarm.postMessage(0);
  alarm.onmessage = () => worker.terminate();
  worker.postMessage(0, [port]);
}`;
/** A frame whose script is forbidden says nothing, so it is given this long to speak. */
const PATIENCE_MS = 8000;

const forbiddenMessage = (languageName: string) =>
  `This page’s security policy does not let ${languageName} start in a sandbox, and it is never run outside one. The examples still play. Editing works in the lab on its own page.`;

export class SandboxFrame {
  readonly #frame = document.createElement('iframe');
  readonly #channel = new MessageChannel();
  readonly #alarm = new MessageChannel();

  /** The worker's next message: nothing if it fails, or is silent for `ms`. */
  #hear(ms?: number): Promise<unknown> {
    return new Promise((resolve) => {
      const timer = ms === undefined ? undefined : setTimeout(resolve, ms);
      const settle = (data?: unknown) => (clearTimeout(timer), resolve(data));
      this.#channel.port1.onmessage = ({ data }) => settle(data);
      this.#alarm.port1.onmessage = () => settle();
    });
  }

  ask(message: unknown, ms?: number): Promise<unknown> {
    this.#channel.port1.postMessage(message);
    return this.#hear(ms);
  }

  /** Rejects with an `InputError`. */
  async open(languageName: string, files: Files): Promise<void> {
    const frame = this.#frame;
    frame.setAttribute('sandbox', 'allow-scripts');
    frame.hidden = true;
    const ports = [this.#channel.port2, this.#alarm.port2];
    frame.onload = () =>
      frame.contentWindow?.postMessage(addressOf(files['worker.js']), '*', ports);
    try {
      frame.srcdoc = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${SCRIPT}</${'script'}>`;
      // Outside the body, which a host's framework may replace.
      document.documentElement.append(frame);
      if ((await this.#hear(PATIENCE_MS)) === STARTED && (await this.ask(files)) === STARTED)
        return;
    } catch {
      // A host that demands Trusted Types refuses the frame's text.
    }
    this.close();
    throw new InputError(forbiddenMessage(languageName));
  }

  close(): void {
    this.#alarm.port1.postMessage('stop');
    this.#frame.remove();
  }
}
