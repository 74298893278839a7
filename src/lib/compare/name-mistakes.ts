/** Finds the author's mistakes that a failing program behaves like. */
import { InputError } from '../base/input-error';
import { seeded } from '../base/random';
import type { Execution } from '../check/execution';
import type { Pattern } from '../inputs';
import { languageWithId } from '../languages';
import { LIMITS, requestFor } from '../program';
import type { RunRequest } from '../trace/program-run';
import { firstDifference } from './answers';
import type { Contest } from './contest';
import type { NamedMistake } from './mistakes';
import type { CompareFailure } from './report';
import { Runner, type Run } from './runner';
import { describedSource } from './sources/described';
import { generatedSource } from './sources/generated';
import { distinct } from './sources/source';

const SMALLEST_COUNT = 12;
/** The caps of the random inputs, with the same number of inputs for each. */
const SIZES = [3n, 5n, 8n];
const PATTERNS = Array<Pattern>(12).fill('random');
const SECONDS_ON_SMALL = 2;
/** Once the runs have taken this long, no more mistakes are named. */
const MOST_MS = 20_000;

async function smallInputsOf({ inputs, seed }: Contest, run: Run): Promise<string[]> {
  const source =
    'description' in inputs
      ? describedSource(inputs.description)
      : generatedSource(new Runner('inputs', inputs.generator, run));
  const random = seeded(seed);
  const small = [...(await source.smallest(SMALLEST_COUNT))];
  for (const size of SIZES) {
    const caps = { cases: 2n, length: size, number: 2n * size, item: 2n * size };
    small.push(...(await source.draw(caps, PATTERNS, random)));
  }
  return distinct(small).map(({ text }) => text);
}

/** The class of a Python error, or else the message's first clause without its numbers. */
const kindOfCrash = (detail: string) =>
  detail.match(/\b\w+Error\b/)?.[0] ?? detail.replace(/^Line \d+: |-?\d[\d,]*|, .*/g, '');

function behaveAlike(first: Execution, second: Execution): boolean {
  if (!first.ending || !second.ending)
    return (
      first.ending === second.ending && firstDifference(first.output, second.output) === undefined
    );
  return (
    first.ending.kind === second.ending.kind &&
    kindOfCrash(first.ending.detail) === kindOfCrash(second.ending.detail)
  );
}

/** The names of those that do as my program does, on the failing input and on many small ones. */
export async function nameMistakes(
  contest: Contest,
  failure: CompareFailure | undefined,
  mistakes: NamedMistake[],
  run: Run,
): Promise<string[]> {
  // All slow programs with right answers behave alike, whatever makes them slow.
  if (!failure || failure.kind === 'time' || mistakes.length === 0) return [];
  const { kind, input, expected = failure.got } = failure;
  const inputs = [input, ...(await smallInputsOf(contest, run))];
  let spentMs = 0;

  /** A program's runs on the inputs, up to the first that is not wanted. */
  async function runsOf(request: RunRequest, isWanted: (ran: Execution, at: number) => boolean) {
    const runner = new Runner('mine', request, run);
    runner.checksIndices = kind === 'crash' && request.language === 'cpp';
    const runOn = runner.onEach(inputs);
    const runs: Execution[] = [];
    for (const at of inputs.keys()) {
      if (spentMs > MOST_MS) break;
      const seconds = at === 0 ? LIMITS.seconds : SECONDS_ON_SMALL;
      const ran = await runOn(at, seconds);
      spentMs += ran.ending?.kind === 'time' ? 1000 * seconds : ran.ms;
      if (!isWanted(ran, at)) break;
      runs.push(ran);
    }
    return runs;
  }

  // Unless the failure shows again, two programs that are alike here may both be right.
  const fails = ({ ending, output }: Execution) =>
    !!ending || firstDifference(output, expected) !== undefined;
  const mine = await runsOf(contest.mine, (ran, at) => at > 0 || fails(ran));
  if (mine.length < inputs.length) return [];

  const names = new Set<string>();
  for (const { name, language, source } of mistakes) {
    try {
      const request = requestFor(languageWithId(language), 'plain', { program: source, input: '' });
      const alike = await runsOf(request, (ran, at) => behaveAlike(ran, mine[at]));
      if (alike.length === inputs.length) names.add(name);
    } catch (error) {
      // A mistake that cannot be run is no fault of the reader's.
      if (!(error instanceof InputError)) throw error;
    }
  }
  return [...names];
}
