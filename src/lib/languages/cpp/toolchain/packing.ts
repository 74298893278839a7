/** The toolchain as it is published: two gzipped files, each cut into parts. */
import { parseTar } from 'nanotar';
import { gunzip } from '../../sandbox/bytes';
import type { FileNamed } from '../../sandbox/worker-protocol';
import type { Files } from './tools';

/** Some hosts refuse a file over 25 MiB, and a part grows by a third when it is wrapped. */
export const COMPILER_PARTS = ['compiler-1.bin', 'compiler-2.bin'];
export const LIBRARY_PARTS = ['library-1.bin', 'library-2.bin'];

/** The library's archive also has the parser and its grammar. */
export const PARSER_FILE = 'web-tree-sitter.wasm';
export const GRAMMAR_FILE = 'tree-sitter-cpp.wasm';

export interface Toolchain {
  llvm: WebAssembly.Module;
  library: Files;
}

export const filesInTar = (archive: ArrayBuffer | Uint8Array): Files =>
  Object.fromEntries(parseTar(archive).map(({ name, data }) => [name, data ?? new Uint8Array()]));

export async function unpackToolchain(fileNamed: FileNamed): Promise<Toolchain> {
  const unzipped = (parts: string[]) => Promise.all(parts.map(fileNamed)).then(gunzip);
  const [llvm, library] = await Promise.all([
    unzipped(COMPILER_PARTS).then((bytes) => WebAssembly.compile(bytes)),
    unzipped(LIBRARY_PARTS).then(filesInTar),
  ]);
  return { llvm, library };
}
