/** Python from the installed package and today's sources of the tracer, for the build and the tests. */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import createModule from 'pyodide/pyodide.asm.mjs';
import { keptOnDisk } from '../disk-cache';
import { pythonIn } from './node';
import { makeSnapshot } from './runtime/make-snapshot';
import { TRACER_SOURCES } from './runtime/tracer-sources';

const RUNTIME_SOURCES = import.meta.glob<string>(['./runtime/*.ts', '!**/*.test.ts'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

const packageFolder = () => dirname(createRequire(import.meta.url).resolve('pyodide/package.json'));

export const readPyodideFile = (name: string) => readFileSync(join(packageFolder(), name));

const interpreterParts = () => ({
  createModule,
  code: WebAssembly.compile(readPyodideFile('pyodide.asm.wasm')),
});

/** A hash of all that decides what a snapshot and a log hold. */
export function pythonSourcesHash(): string {
  const sources = [TRACER_SOURCES, RUNTIME_SOURCES, String(readPyodideFile('package.json'))];
  return createHash('sha256').update(JSON.stringify(sources)).digest('hex');
}

export const currentSnapshot = () =>
  keptOnDisk('snapshot', pythonSourcesHash(), () =>
    makeSnapshot(interpreterParts(), readPyodideFile('python_stdlib.zip'), TRACER_SOURCES),
  );

export const installedRuntimeParts = () => ({
  snapshot: currentSnapshot(),
  interpreter: Promise.resolve(interpreterParts()),
});

/** Gives a function that runs a request. */
export const installedPython = () =>
  pythonIn(installedRuntimeParts, () => readPyodideFile('python_stdlib.zip'));
