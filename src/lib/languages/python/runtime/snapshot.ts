/**
 * A snapshot is Python's whole memory once it has imported the tracer, which takes seconds. The
 * build makes it, so a reader's Python only has to copy it in.
 *
 * The file is gzipped. It holds the address of each phase's function, and then the memory, xored
 * with what the code itself puts there so that nothing is fetched twice.
 */
import { loadInterpreter, type Interpreter, type InterpreterParts } from './interpreter';

/** The functions of `main.py` that make up a run, in the order in which they are called. */
export const PHASES = ['prepare', 'execute', 'note_overflow', 'report'] as const;
export type Phase = (typeof PHASES)[number];

/** Xors the start of `other` into `words`. */
export function xorInto(words: Uint32Array, other: Uint32Array): void {
  const length = Math.min(words.length, other.length);
  for (let index = 0; index < length; index++) words[index] ^= other[index];
}

export const unzipSnapshot = (file: Blob) =>
  new Response(file.stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();

/**
 * Python calls C functions through a trampoline where the engine has the features for one. The
 * engine that made the snapshot may differ in that, so this word of memory is not taken from it.
 */
function trampolineIndexOf(interpreter: Interpreter): number {
  const offset = interpreter.HEAPU32[interpreter.__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4];
  return (interpreter.__PyRuntime + offset) / 4;
}

/**
 * Gives a Python that is shut off from JavaScript, and the memory that must be copied into it before
 * it is called. That memory is made in place, out of the unzipped snapshot.
 */
export async function loadSnapshot(parts: InterpreterParts, unzipped: Promise<ArrayBuffer>) {
  const memoryIn = (snapshot: ArrayBuffer) => new Uint32Array(snapshot).subarray(PHASES.length);
  const { interpreter, close } = await loadInterpreter(parts, {
    oninstance: async (memory) => xorInto(memoryIn(await unzipped), new Uint32Array(memory)),
  });
  close();
  const snapshot = await unzipped;
  const addresses = new Uint32Array(snapshot, 0, PHASES.length);
  const words = memoryIn(snapshot);
  const trampolineIndex = trampolineIndexOf(interpreter);
  words[trampolineIndex] = interpreter.HEAPU32[trampolineIndex];
  // This grows the memory, if the snapshot needs more than Python starts with.
  interpreter._sbrk(words.byteLength - interpreter._sbrk(0));
  const phases = Object.fromEntries(PHASES.map((phase, index) => [phase, addresses[index]]));
  return {
    interpreter,
    phases: phases as Record<Phase, number>,
    cleanMemory: new Uint8Array(snapshot, words.byteOffset),
  };
}
