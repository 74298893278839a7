/** The entry of `python/worker.js`. It has no origin and no network, so its files are posted to it. */
import type { RunRequest } from '../../trace/program-run';
import type { InterpreterParts } from './runtime/interpreter';
import { startRuntime, type RunPython } from './runtime/runtime';
import {
  dataUrlOf,
  filesPostedTo,
  NEEDS_LATE_FILES,
  sendAnswer,
  STARTED,
  type FileNamed,
  type RuntimeFile,
} from '../sandbox/worker-protocol';

async function loadInterpreterParts(fileNamed: FileNamed): Promise<InterpreterParts> {
  const headers = { 'content-type': 'application/wasm' };
  const code = fileNamed('pyodide.asm.wasm').then((file) =>
    WebAssembly.compileStreaming(new Response(file, { headers })),
  );
  const script = await import(/* @vite-ignore */ await fileNamed('pyodide.asm.js').then(dataUrlOf));
  return { createModule: script.default, code };
}

function serve(port: MessagePort, run: RunPython) {
  /** The standard library is the only late file. */
  let library: Promise<Uint8Array> | undefined;
  port.onmessage = ({ data }: MessageEvent<RunRequest | RuntimeFile>) => {
    if ('content' in data) {
      library = data.content.arrayBuffer().then((buffer) => new Uint8Array(buffer));
      return;
    }
    Promise.resolve(library)
      .then((bytes) => sendAnswer(port, run(data, { library: bytes }) ?? NEEDS_LATE_FILES))
      // The frame hears of an uncaught error, but not of a rejected promise.
      .catch(reportError);
  };
  port.postMessage(STARTED);
}

onmessage = ({ ports: [port] }) => {
  const fileNamed = filesPostedTo(port);
  startRuntime({
    interpreter: loadInterpreterParts(fileNamed),
    snapshot: fileNamed('snapshot.bin'),
  }).then(
    (run) => serve(port, run),
    () => port.postMessage(undefined),
  );
  port.postMessage(STARTED);
};
