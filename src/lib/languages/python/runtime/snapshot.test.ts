import createModule from 'pyodide/pyodide.asm.mjs';
import { gunzipSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { currentSnapshot, readPyodideFile } from '../installed';
import type { Interpreter } from './interpreter';
import { makeSnapshot } from './make-snapshot';
import { gunzip } from '../../sandbox/bytes';
import { loadSnapshot } from './snapshot';

const parts = {
  createModule,
  code: WebAssembly.compile(readPyodideFile('pyodide.asm.wasm')),
};
const snapshot = await currentSnapshot();
const unzipped = () => gunzip([snapshot]);

test('the snapshot is small, and holds no path of the machine that made it', () => {
  expect(snapshot.length).toBeLessThan(3_000_000);
  const memory = gunzipSync(snapshot);
  expect(memory.includes('/tracer/chalk/main.py')).toBe(true);
  expect(memory.includes('node_modules')).toBe(false);
  expect(memory.includes(process.execPath)).toBe(false);
});

test('an engine keeps its own trampoline, whichever engine made the snapshot', async () => {
  const TRAMPOLINE = 12345;
  const wordOf = (python: Interpreter) =>
    (python.__PyRuntime + python.HEAPU32[python.__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4]) / 4;
  const withTrampoline: typeof createModule = async (settings) => {
    const python = await createModule(settings);
    python.HEAPU32[wordOf(python)] = TRAMPOLINE;
    return python;
  };
  const { interpreter, restoreMemory } = await loadSnapshot(
    { ...parts, createModule: withTrampoline },
    unzipped(),
  );
  restoreMemory();
  expect(interpreter.HEAPU32[wordOf(interpreter)]).toBe(TRAMPOLINE);
});

test('a tracer that cannot be imported fails the build', async () => {
  const printed = vi.spyOn(console, 'error').mockImplementation(() => {});
  const making = makeSnapshot(parts, readPyodideFile('python_stdlib.zip'), { 'main.py': 'def (' });
  await expect(making).rejects.toThrow('The tracer could not be imported');
  expect(printed.mock.calls.join('\n')).toContain('SyntaxError');
  printed.mockRestore();
});
