/**
 * A snapshot is Python's whole memory once it has imported the tracer, which takes seconds. The
 * build makes it, so a reader's Python only has to copy it in.
 *
 * The file is gzipped. It holds the address of each phase's function, the two ends of the unused
 * stack, and then the memory below and above that. What is below is xored with what the code itself
 * puts there, so that nothing is fetched twice.
 */
import { loadInterpreter, type Interpreter, type InterpreterParts } from './interpreter';

/** The functions of `main.py` that make up a run, in the order in which they are called. */
export const PHASES = ['prepare', 'begin', 'execute', 'note_overflow', 'report', 'forget'] as const;
export type Phase = (typeof PHASES)[number];

const HEADER_WORDS = PHASES.length + 2;

/** Xors the start of `other` into `words`. */
export function xorInto(words: Uint32Array, other: Uint32Array): void {
  for (let index = 0; index < words.length; index++) words[index] ^= other[index];
}

function partsOf(snapshot: ArrayBuffer) {
  const words = new Uint32Array(snapshot);
  const [stackStart, stackEnd] = words.subarray(PHASES.length);
  const split = HEADER_WORDS + stackStart / 4;
  return {
    addresses: words.subarray(0, PHASES.length),
    belowStack: words.subarray(HEADER_WORDS, split),
    aboveStack: words.subarray(split),
    stackEnd,
  };
}

/**
 * Python calls C functions through a trampoline where the engine has the features for one. The
 * engine that made the snapshot may differ in that, so this word of memory is not taken from it.
 */
function trampolineIndexOf(interpreter: Interpreter): number {
  const offset = interpreter.HEAPU32[interpreter.__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4];
  return (interpreter.__PyRuntime + offset) / 4;
}

/** Gives a Python that is shut off from JavaScript. `restoreMemory` must be called before it is. */
export async function loadSnapshot(parts: InterpreterParts, unzipped: Promise<ArrayBuffer>) {
  const { interpreter, close } = await loadInterpreter(parts, {
    oninstance: async (memory) =>
      xorInto(partsOf(await unzipped).belowStack, new Uint32Array(memory)),
  });
  close();
  const { addresses, belowStack, aboveStack, stackEnd } = partsOf(await unzipped);
  const trampolineIndex = trampolineIndexOf(interpreter);
  belowStack[trampolineIndex] = interpreter.HEAPU32[trampolineIndex];
  // This grows the memory, if the snapshot needs more than Python starts with.
  interpreter._sbrk(stackEnd + aboveStack.byteLength - interpreter._sbrk(0));
  const phases = Object.fromEntries(PHASES.map((phase, index) => [phase, addresses[index]]));
  return {
    interpreter,
    phases: phases as Record<Phase, number>,
    restoreMemory(): void {
      interpreter.HEAPU32.set(belowStack);
      interpreter.HEAPU32.set(aboveStack, stackEnd / 4);
    },
  };
}
