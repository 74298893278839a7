/** C++ in this process, for the tests and the child process of the command. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { RunRequest } from '../../trace/program-run';
import { startRuntime, type RunCpp } from './runtime';
import { unpackToolchain, type Toolchain } from './toolchain/packing';

/** Gives a function that runs a request. The compiler starts when that is first called. */
export function cppIn(loadToolchain: () => Promise<Toolchain>) {
  let runtime: Promise<RunCpp> | undefined;
  return async (request: RunRequest): Promise<unknown> => {
    runtime ??= loadToolchain().then(startRuntime);
    return (await runtime)(request, {});
  };
}

/** The C++ of a build's `cpp/` folder. */
export const builtCppIn = (folder: string) =>
  cppIn(() => unpackToolchain((name) => readFile(join(folder, name))));
