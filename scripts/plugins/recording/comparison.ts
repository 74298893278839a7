import { uneval } from 'devalue';
import { compare } from '../../../src/lib/compare/compare.ts';
import { readContest, type Texts } from '../../../src/lib/compare/contest.ts';
import { DEFAULT_SEED } from '../../../src/lib/trace/tracer.ts';
import { cachedLog, IMPORTS, isLog, read, sourceOfLog } from './logs.ts';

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
