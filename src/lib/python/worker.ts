/** The entry of `python/worker.js`. It has no origin and no network, so its files are posted to it. */
import { CHALK } from '../engines/python/chalk';
import type { Order } from '../engines/python/order';
import { lostRun, PYODIDE_OPTIONS, startRuntime } from '../engines/python/runtime';
import { addressOf, STARTED, type Files } from './messages';

/** Never asked for: it only names the files that `fetch` is to answer with. */
const INDEX = 'https://python.invalid/';

async function start(files: Files) {
  self.fetch = async (address) => {
    const name = String(address).slice(INDEX.length);
    if (name !== 'pyodide.asm.wasm' && name !== 'python_stdlib.zip')
      throw new TypeError('There is no network here.');
    return new Response(files[name], { headers: { 'content-type': 'application/wasm' } });
  };
  const [{ loadPyodide }, { default: createPyodideModule }]: [
    typeof import('pyodide'),
    { default: never },
  ] = await Promise.all([
    import(/* @vite-ignore */ addressOf(files['pyodide.js'])),
    import(/* @vite-ignore */ addressOf(files['pyodide.asm.js'])),
  ]);
  const pyodide = await loadPyodide({
    ...PYODIDE_OPTIONS,
    indexURL: INDEX,
    packageBaseUrl: INDEX,
    lockFileContents: new TextDecoder().decode(files['pyodide-lock.json']),
    createPyodideModule,
  });
  return startRuntime(pyodide, CHALK);
}

function serve(port: MessagePort, run: (order: Order) => object) {
  // Pyodide prints its own account of a fatal error, at length, and the page tells of it better.
  console.error = () => {};
  port.onmessage = ({ data }: MessageEvent<Order>) => {
    try {
      const reply = run(data);
      const columns = Object.values(reply).filter(ArrayBuffer.isView);
      port.postMessage(
        reply,
        columns.map(({ buffer }) => buffer),
      );
    } catch (error) {
      port.postMessage(lostRun(error));
    }
  };
  port.postMessage(STARTED);
}

onmessage = ({ ports: [port] }) => {
  port.onmessage = ({ data }: MessageEvent<Files>) =>
    start(data).then(
      (run) => serve(port, run),
      () => port.postMessage(undefined),
    );
  port.postMessage(STARTED);
};
