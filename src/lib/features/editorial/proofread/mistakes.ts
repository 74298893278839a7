/** Finds an input on which each mistake fails: among the examples, or else by a search. */
import { quote } from '../../../base/input-error';
import type { Execution } from '../../../check/execution';
import { plainRequestFor, type EditorialProgram, type Failure } from '../text/editorial';
import { isSameOutput, type Reading } from './reading';

/** An error that comes of a misspelt name is a slip in the text, and not the mistake that it means. */
const SLIP = /\b(NameError|AttributeError|ImportError|ModuleNotFoundError)\b/;

function failureOf(
  mistake: EditorialProgram,
  input: string,
  mine: Execution,
  right?: Execution,
): Failure | undefined {
  const expected = right?.output.trim() ?? '';
  const failure = { input: input.trimEnd(), got: mine.output.trim(), expected };
  if (mine.ending) return { ...failure, kind: mine.ending.kind === 'time' ? 'time' : 'crash' };
  const differs = right && !isSameOutput(mistake, mine.output, expected);
  return differs ? { ...failure, kind: 'wrong' } : undefined;
}

export async function failureOfMistake(
  mistake: EditorialProgram,
  solution: EditorialProgram,
  reading: Reading,
): Promise<Failure | undefined> {
  const [wrong] = mistake.sources;
  const [right] = solution.sources;
  for (const { text, isShared } of mistake.examples) {
    // A solution with a Call of its own is given that Call.
    const rightText =
      solution.takesCall && isShared && text === mistake.call ? solution.examples[0].text : text;
    const expected = await reading.execute(solution, right, rightText);
    const got = await reading.execute(mistake, wrong, text);
    if (expected?.ending) reading.reportCrash(right, text, expected.ending);
    if (got?.ending && SLIP.test(got.ending.detail)) reading.reportCrash(wrong, text, got.ending);
    if (!got || !expected || expected.ending || reading.isBroken(wrong)) return undefined;
    const failure = failureOf(mistake, text, got, expected);
    if (failure) return failure;
  }

  const name = quote(solution.name);
  if (!solution.format || solution.kind === 'game') {
    const message = `This mistake never fails: it agrees with ${name} on every example. Give it an input that it gets wrong, or add a format.`;
    reading.report(wrong.line, message);
    return undefined;
  }
  const search = {
    mine: plainRequestFor(mistake, wrong),
    right: plainRequestFor(solution, right),
    format: solution.format.text,
  };
  if (reading.isQuick && !reading.runs.hasSearched(search)) return undefined;
  const failed = await reading.attempt(right, () => reading.runs.search(search, reading.monitor));
  if (failed?.right?.ending) reading.reportCrash(right, failed.input.text, failed.right.ending);
  if (reading.isBroken(right)) return undefined;
  const failure = failed && failureOf(mistake, failed.input.text, failed.mine, failed.right);
  if (!failure)
    reading.report(
      wrong.line,
      `This mistake never fails: it agrees with ${name} on every input that was tried. Mend it, or widen the format’s limits.`,
    );
  return failure;
}
