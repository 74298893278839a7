import { uneval } from 'devalue';
import { basename } from 'node:path';
import { proofread } from '../../../src/lib/features/editorial/proofread/proofread.ts';
import { Runs } from '../../../src/lib/features/editorial/proofread/runs.ts';
import { withFailures } from '../../../src/lib/features/editorial/text/editorial.ts';
import { fileReaderFor, readEditorial } from '../../../src/lib/features/editorial/text/read.ts';
import { languageWithId } from '../../../src/lib/languages/index.ts';
import { isSameRequest, requestFor } from '../../../src/lib/program/index.ts';
import { cachedLog, IMPORTS, isLog, read, sourceOfLog } from './logs.ts';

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
