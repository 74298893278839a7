/** Runs the examples as a page does, and writes their logs as modules. */
import { uneval } from 'devalue';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { withUnixLineEnds } from '../../src/lib/base/text.ts';
import { compare } from '../../src/lib/compare/compare.ts';
import { readContest, type Texts } from '../../src/lib/compare/contest.ts';
import { proofread } from '../../src/lib/features/editorial/proofread/proofread.ts';
import { withFailures } from '../../src/lib/features/editorial/text/editorial.ts';
import { Runs } from '../../src/lib/features/editorial/proofread/runs.ts';
import { fileReaderFor, readEditorial } from '../../src/lib/features/editorial/text/read.ts';
import { languageWithId } from '../../src/lib/languages/index.ts';
import { installedPython, pythonSourcesHash } from '../../src/lib/languages/from-source.ts';
import {
  compactLog,
  isSameRequest,
  packRuns,
  requestFor,
  unpackRuns,
} from '../../src/lib/program/index.ts';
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

/** A log is written as plain source, as the examples compress better together than one by one. */
const sourceOfLog = (log: { head: string }) => `expandLog(${uneval(compactLog(log))})`;

const IMPORTS = `import { expandLog } from '$lib/program';`;

const isLog = (part: unknown): part is { head: string } =>
  typeof part === 'object' && !!part && 'head' in part;

async function proofreadFile(root: string, path: string) {
  const markdown = read(path);
  const editorial = readEditorial(markdown, fileReaderFor());
  const runs = new Runs((request) => {
    if (request.language === 'python') return cachedLog(root, request);
    throw new Error(`${path} must give each of its programs in Python first.`);
  });
  const proof = await proofread(editorial, runs, { isQuick: true });
  const problem = editorial.problems.at(0) ?? proof.problems.at(0);
  if (problem) throw new Error(`${path}:${problem.line}: ${problem.message}`);
  return { markdown, ...withFailures(editorial, proof.failures), ...proof };
}

/**
 * The two modules of a chapter that is one Markdown file. Its solutions are the lab's examples, and
 * the chapter takes their logs from there. The script has the parser anyway, so there the chapter's
 * programs are read from its text when they are wanted.
 */
export async function editorialModules(root: string, path: string, isForScript: boolean) {
  const { markdown, title, summary, programs, failures, runs } = await proofreadFile(root, path);
  const { kind } = programs[0];
  const solutions = programs.filter(
    (program) => program.role === 'solution' && program.kind === kind,
  );
  /** The source that stands for each log that the examples hold. */
  const sharedLogs = new Map<unknown, string>();
  const examples = solutions.map(
    ({ name, title, sources: [python, cpp], examples: [{ text }] }) => {
      const texts = {
        title,
        program: python.source,
        input: text,
        translations: { cpp: cpp?.source },
      };
      const request = requestFor(languageWithId('python'), kind, texts);
      const log = runs.find((run) => isSameRequest(run.request, request))?.log;
      if (!isLog(log)) throw new Error(`${path}: ${name} has no run.`);
      sharedLogs.set(log, `examples.${kind}[${uneval(name)}].log()`);
      return `${uneval(name)}: { ...${uneval(texts)}, log: () => ${sourceOfLog(log)} }`;
    },
  );
  const runSources = runs.map(
    ({ request, log }) =>
      `{ request: ${uneval(request)}, log: () => ${sharedLogs.get(log) ?? sourceOfLog(log as { head: string })} }`,
  );
  const programsSource = isForScript ? 'editorialOf(this).programs' : uneval(programs);
  return {
    examples: `${IMPORTS} export default { ${kind}: { ${examples.join()} } };`,
    editorial: `${IMPORTS}
      ${isForScript ? `import { editorialOf } from '$lib/features/editorial/recorded';` : ''}
      import examples from ${JSON.stringify(`./${basename(path)}?examples`)};
      export default {
        ...${uneval({ title, summary, markdown, failures })},
        programs() { return ${programsSource}; },
        runs: [${runSources.join()}],
      };`,
  };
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
  const source = uneval(findings, (part) => (isLog(part) ? sourceOfLog(part) : undefined));
  return `${IMPORTS}
export default { texts: ${uneval(texts)}, findings: () => (${source}) };`;
}
