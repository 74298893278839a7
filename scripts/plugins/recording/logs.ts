/** Runs an example's Python as a page does, and writes its log as source. */
import { uneval } from 'devalue';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withUnixLineEnds } from '../../../src/lib/base/text.ts';
import { installedPython, pythonSourcesHash } from '../../../src/lib/languages/from-source.ts';
import { compactLog, packRuns, unpackRuns } from '../../../src/lib/program/index.ts';
import type { RunRequest } from '../../../src/lib/trace/program-run.ts';

export const read = (path: string) => withUnixLineEnds(readFileSync(path, 'utf8'));
const runPython = installedPython();

/** Each bundle asks for the same examples, so their logs are kept on disk. */
export async function cachedLog(root: string, request: RunRequest) {
  const folder = join(root, 'node_modules/.cache/chalktrace');
  const packer = read(join(root, 'src/lib/program/packed-runs.ts'));
  const key = JSON.stringify([request, pythonSourcesHash(), packer]);
  const path = join(folder, createHash('sha256').update(key).digest('hex'));
  if (!existsSync(path)) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${path}.${process.pid}`, packRuns([{ request, log: await runPython(request) }]));
    renameSync(`${path}.${process.pid}`, path);
  }
  return unpackRuns(read(path))[0].log as { head: string };
}

/** A log is written as plain source, as the examples compress better together than one by one. */
export const sourceOfLog = (log: { head: string }) => `expandLog(${uneval(compactLog(log))})`;

export const IMPORTS = `import { expandLog } from '$lib/program';`;

export const isLog = (part: unknown): part is { head: string } =>
  typeof part === 'object' && !!part && 'head' in part;
