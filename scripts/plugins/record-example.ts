/** Runs the examples as a page does, and writes their logs as modules. */
import { uneval } from 'devalue';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fromPairDifferences, toPairDifferences } from '../../src/lib/base/pair-differences.ts';
import { withUnixLineEnds } from '../../src/lib/base/text.ts';
import { compare } from '../../src/lib/compare/compare.ts';
import { readContest, type Texts } from '../../src/lib/compare/contest.ts';
import { proofread, withFailures } from '../../src/lib/features/editorial/proofread/proofread.ts';
import { Runs } from '../../src/lib/features/editorial/proofread/runs.ts';
import { fileReaderFor, readEditorial } from '../../src/lib/features/editorial/text/read.ts';
import { languageWithId } from '../../src/lib/languages/index.ts';
import { installedPython, pythonSourcesHash } from '../../src/lib/languages/from-source.ts';
import { isSameRequest, packRuns, requestFor, unpackRuns } from '../../src/lib/program/index.ts';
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
function sourceOfLog({ head, ...rest }: { head: string }): string {
  const differences = toPairDifferences(head);
  if (fromPairDifferences(differences) !== head)
    throw new Error('An example holds a pair of numbers too large to be stored as differences.');
  return `{ head: fromPairDifferences(${uneval(differences)}), ...${uneval(rest)} }`;
}

const IMPORTS = `import { fromPairDifferences } from '$lib/base/pair-differences';`;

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
  const [problem] = [...editorial.problems, ...proof.problems];
  if (problem) throw new Error(`${path}:${problem.line}: ${problem.message}`);
  return { markdown, ...withFailures(editorial, proof.failures), ...proof };
}

/**
 * The two modules of a chapter that is one Markdown file. Its solutions are the lab's examples, and
 * the chapter imports those, so that the script holds each program and each log once.
 */
export async function editorialModules(root: string, path: string) {
  const { markdown, title, summary, programs, failures, runs } = await proofreadFile(root, path);
  const { kind } = programs[0];
  const solutions = programs.filter(
    (program) => program.role === 'solution' && program.kind === kind,
  );
  /** The source that stands for each text and each log that the examples hold. */
  const shared = new Map<unknown, string>();
  const examples = solutions.map(
    ({ name, title, sources: [python, cpp], examples: [{ text }] }) => {
      const request = requestFor(languageWithId('python'), kind, {
        program: python.source,
        input: text,
      });
      const log = runs.find((run) => isSameRequest(run.request, request))?.log;
      if (!isLog(log)) throw new Error(`${path}: ${name} has no run.`);
      const example = `examples.${kind}[${uneval(name)}]`;
      shared.set(python.source, `${example}.program`).set(log, `${example}.log()`);
      if (cpp) shared.set(cpp.source, `${example}.translations.cpp`);
      const texts = {
        title,
        program: python.source,
        input: text,
        translations: { cpp: cpp?.source },
      };
      return `${uneval(name)}: { ...${uneval(texts)}, log: () => (${sourceOfLog(log)}) }`;
    },
  );

  let markdownSource = JSON.stringify(markdown);
  for (const [text, source] of shared)
    if (typeof text === 'string')
      markdownSource = markdownSource.replace(
        JSON.stringify(text).slice(1, -1),
        () => `" + ${source} + "`,
      );
  const sourceOf = (value: unknown): string =>
    JSON.stringify(value, (_, part) =>
      shared.has(part) ? `@@${shared.get(part)?.replaceAll('"', "'")}@@` : part,
    ).replace(/"@@(.*?)@@"/g, '$1');
  const runSources = runs.map(
    ({ request, log }) =>
      `{ request: ${sourceOf(request)}, log: () => (${shared.get(log) ?? sourceOfLog(log as { head: string })}) }`,
  );
  return {
    examples: `${IMPORTS} export default { ${kind}: { ${examples.join()} } };`,
    editorial: `${IMPORTS} import examples from ${JSON.stringify(`./${basename(path)}?examples`)};
      export default { ...${sourceOf({ title, summary, failures, programs })}, markdown: ${markdownSource}, runs: [${runSources.join()}] };`,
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
