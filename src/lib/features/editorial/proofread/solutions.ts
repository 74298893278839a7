/** Holds a problem's first solution to its brute force, its other language and any other solution. */
import { quote } from '../../../base/input-error';
import type { Execution } from '../../../check/execution';
import { LANGUAGE_NAMES } from '../../../trace/program-run';
import { plainRequestFor, type EditorialProgram, type ProgramSource } from '../text/editorial';
import { isSameOutput, quotedText, type Reading } from './reading';

/** How long two programs may run on inputs past the smallest. */
const BUDGET_MS = 700;

interface Version {
  program: EditorialProgram;
  source: ProgramSource;
}

/** `mine` is the one that gets the blame if they differ. */
interface Pair {
  mine: Version;
  right: Version;
}

function disagreementOf(
  { mine, right }: Pair,
  input: string,
  got: string,
  expected: string,
): string {
  const [onInput, myOutput, rightOutput] = [input, got, expected].map(quotedText);
  const { line, language } = right.source;
  if (right.program.role === 'brute')
    return `This solution disagrees with the brute force on line ${line}. On the input ${onInput} it prints ${myOutput}, and the brute force prints ${rightOutput}.`;
  if (right.program === mine.program)
    return `This program disagrees with its ${LANGUAGE_NAMES[language]} on line ${line}. On the input ${onInput} it prints ${myOutput}, and the ${LANGUAGE_NAMES[language]} prints ${rightOutput}.`;
  return `This solution disagrees with ${quote(right.program.name)} on line ${line}. On the input ${onInput} it prints ${myOutput}, and that one prints ${rightOutput}.`;
}

/** Reports what is wrong with two runs on an input. Returns whether anything is. */
function judge(
  pair: Pair,
  input: string,
  [mine, right]: (Execution | undefined)[],
  reading: Reading,
): boolean {
  const isRightSlow = right?.ending?.kind === 'time' && pair.right.program.role === 'brute';
  if (right?.ending && !isRightSlow) reading.reportCrash(pair.right.source, input, right.ending);
  else if (mine?.ending) reading.reportCrash(pair.mine.source, input, mine.ending);
  else if (
    !mine ||
    !right ||
    isRightSlow ||
    isSameOutput(pair.mine.program, mine.output, right.output)
  )
    return false;
  else
    reading.report(pair.mine.source.line, disagreementOf(pair, input, mine.output, right.output));
  return true;
}

async function comparePair(
  pair: Pair,
  solution: EditorialProgram,
  reading: Reading,
): Promise<void> {
  const { mine, right } = pair;
  const execute = ({ program, source }: Version, text: string) =>
    reading.execute(
      program,
      source,
      program.takesCall && text === solution.call ? program.call : text,
    );
  for (const { text } of solution.examples)
    if (judge(pair, text, [await execute(mine, text), await execute(right, text)], reading)) return;
  if (!solution.format || solution.kind === 'game' || reading.isBroken(right.source)) return;

  // A solution of another kind may be a slow first attempt, so only a translation gets a large input.
  const hasLargest = mine.program === right.program && mine.source !== right.source;
  const format = solution.format.text;
  const failed = await reading.attempt(mine.source, () =>
    reading.runs.search(
      {
        mine: plainRequestFor(mine.program, mine.source),
        right: plainRequestFor(right.program, right.source),
        format,
        budget: { ms: BUDGET_MS, hasLargest },
      },
      reading.monitor,
    ),
  );
  // Speed is not the proofreader's business.
  if (failed && failed.kind !== 'time')
    judge(pair, failed.input.text, [failed.mine, failed.right], reading);
}

/** With nothing to compare, a solution is still run on its format's inputs, as readers will run it. */
export async function compareSolutions(
  solution: EditorialProgram,
  programs: EditorialProgram[],
  reading: Reading,
): Promise<void> {
  const first = { program: solution, source: solution.sources[0] };
  const pairs = programs
    .filter(({ solves, role }) => solves === solution.name && role !== 'mistake')
    .flatMap((program) =>
      program.sources.flatMap((source, at): Pair[] => {
        const version = { program, source };
        if (at > 0) return [{ mine: version, right: { program, source: program.sources[0] } }];
        if (program === solution) return [];
        return [
          program.role === 'brute'
            ? { mine: first, right: version }
            : { mine: version, right: first },
        ];
      }),
    );
  if (pairs.length === 0 && solution.format) pairs.push({ mine: first, right: first });
  for (const pair of pairs) await comparePair(pair, solution, reading);
}
