/** What a page and its Python worker share. */

/** The files of the build's `python/` that a worker needs, with rough sizes in bytes for the progress bar. */
export const FILE_SIZES = {
  'worker.js': 70_000,
  'pyodide.js': 20_000,
  'pyodide.asm.js': 1_250_000,
  'pyodide.asm.wasm': 9_600_000,
  'python_stdlib.zip': 2_550_000,
  'pyodide-lock.json': 120_000,
};

/** A worker is sent these and answers whether it has started. Then it answers each order. */
export type Files = Record<keyof typeof FILE_SIZES, ArrayBuffer>;
export const STARTED = 'started';

/** Only a `data:` address gives a worker an origin of its own, whatever made it. */
export const addressOf = (script: ArrayBuffer) =>
  `data:text/javascript,${encodeURIComponent(new TextDecoder().decode(script))}`;
