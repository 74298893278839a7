/** The entry of `cpp/worker.js`. It has no origin and no network, so its files are posted to it. */
import type { RunRequest } from '../../trace/program-run';
import { filesPostedTo, sendAnswer, STARTED } from '../sandbox/worker-protocol';
import { startRuntime, type RunCpp } from './runtime';
import { unpackToolchain } from './toolchain/packing';

function serve(port: MessagePort, run: RunCpp): void {
  port.onmessage = ({ data }: MessageEvent<RunRequest>) =>
    run(data, { onphase: (phase) => port.postMessage(phase) })
      .then((log) => sendAnswer(port, log))
      // The frame hears of an uncaught error, but not of a rejected promise.
      .catch(reportError);
  port.postMessage(STARTED);
}

onmessage = ({ ports: [port] }) => {
  unpackToolchain(filesPostedTo(port))
    .then(startRuntime)
    .then(
      (run) => serve(port, run),
      () => port.postMessage(undefined),
    );
  port.postMessage(STARTED);
};
