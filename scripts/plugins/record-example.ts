/** Runs an example as the lab does, and writes its logs as a module. */
import { uneval } from 'devalue';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromPairDifferences, toPairDifferences } from '../../src/lib/base/pair-differences.ts';
import { withUnixLineEnds } from '../../src/lib/base/text.ts';
import { compare } from '../../src/lib/compare/compare.ts';
import { readContest, type Texts } from '../../src/lib/compare/contest.ts';
import { languageWithId } from '../../src/lib/languages/index.ts';
import { installedPython, pythonSourcesHash } from '../../src/lib/languages/from-source.ts';
import { packRuns, requestFor, unpackRuns } from '../../src/lib/program/index.ts';
import type { RunRequest } from '../../src/lib/trace/program-run.ts';
import { DEFAULT_SEED } from '../../src/lib/trace/tracer.ts';

const read = (path: string) => withUnixLineEnds(readFileSync(path, 'utf8'));
const runPython = installedPython();

/** Each bundle asks for the same examples, so their logs are kept on disk. */
async function cachedLog(root: string, request: RunRequest) {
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

interface ExampleFiles {
  root: string;
  kind: RunRequest['kind'];
  programPath: string;
  inputPath: string;
}

/** A log is written as plain source, as the examples compress better together than one by one. */
function sourceOfLog({ head, ...rest }: { head: string }): string {
  const differences = toPairDifferences(head);
  if (fromPairDifferences(differences) !== head)
    throw new Error('An example holds a pair of numbers too large to be stored as differences.');
  return `{ head: fromPairDifferences(${uneval(differences)}), ...${uneval(rest)} }`;
}

const IMPORTS = `import { fromPairDifferences } from '$lib/base/pair-differences';`;

export async function recordedModule({ root, kind, programPath, inputPath }: ExampleFiles) {
  const program = read(programPath).trimEnd();
  const input = read(inputPath).trimEnd();
  const request = requestFor(languageWithId('python'), kind, { program, input });
  return `${IMPORTS}
export default {
  program: ${uneval(program)},
  input: ${uneval(input)},
  log: () => (${sourceOfLog(await cachedLog(root, request))}),
};`;
}

/** Runs a comparison as the page does. */
export async function comparedModule(root: string, paths: Omit<Texts, 'checker'>) {
  const [mine, right, inputs] = [paths.mine, paths.right, paths.inputs].map((path) =>
    read(path).trimEnd(),
  );
  const texts = { mine, right, inputs, checker: '' };
  const findings = await compare(readContest(texts, {}, DEFAULT_SEED), (request) =>
    cachedLog(root, { ...request, seconds: undefined }),
  );
  const isLog = (part: unknown) => typeof part === 'object' && !!part && 'head' in part;
  const source = uneval(findings, (part) =>
    isLog(part) ? sourceOfLog(part as { head: string }) : undefined,
  );
  return `${IMPORTS}
export default { texts: ${uneval(texts)}, findings: () => (${source}) };`;
}
