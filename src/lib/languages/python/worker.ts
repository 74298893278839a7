/** The entry of `python/worker.js`. It has no origin and no network, so its files are posted to it. */
import type { RunRequest } from '../../trace/program-run';
import type { InterpreterParts } from './runtime/interpreter';
import { startRuntime, type RunPython } from './runtime/runtime';
import {
  filesPostedTo,
  NEEDS_LATE_FILES,
  sendAnswer,
  STARTED,
  type FileNamed,
  type PostedFile,
} from '../sandbox/worker-protocol';

async function loadInterpreterParts(fileNamed: FileNamed): Promise<InterpreterParts> {
  const headers = { 'content-type': 'application/wasm' };
  const code = fileNamed('pyodide.asm.wasm').then((file) =>
    WebAssembly.compileStreaming(new Response(file, { headers })),
  );
  const text = new TextDecoder().decode(await fileNamed('pyodide.asm.js'));
  const address = `data:text/javascript;charset=utf-8,${encodeURIComponent(text)}`;
  const script = await import(/* @vite-ignore */ address);
  return { createModule: script.default, code };
}

function serve(port: MessagePort, run: RunPython) {
  /** The standard library is the only late file. */
  let library: Uint8Array | undefined;
  port.onmessage = ({ data }: MessageEvent<RunRequest | PostedFile>) => {
    if ('bytes' in data) library = data.bytes;
    else sendAnswer(port, run(data, { library }) ?? NEEDS_LATE_FILES);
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
