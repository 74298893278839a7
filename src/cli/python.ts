import { CHALK } from '$lib/engines/python/chalk';
import { pythonIn } from '$lib/engines/python/node';
import type { RunPython, Watching } from '$lib/trace/python';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

export const UNWATCHED: Watching = { signal: new AbortController().signal, onwork() {} };

/** The Python that the site is built with, so that a trace here is the one on the page. */
export function pythonOf(build: string): RunPython {
  const indexURL = join(build, 'python');
  const load = (name: string) =>
    import(/* @vite-ignore */ pathToFileURL(join(indexURL, name)).href);
  const run = pythonIn(async (options) => {
    const { loadPyodide }: typeof import('pyodide') = await load('pyodide.js');
    const { default: createPyodideModule } = await load('pyodide.asm.js');
    return loadPyodide({ ...options, indexURL, createPyodideModule });
  }, CHALK);
  return (order) => run(order);
}
