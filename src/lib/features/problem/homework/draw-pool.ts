/** Chooses the inputs that a problem's homework asks about. */
import { group, sort } from 'd3-array';
import { InputError, quote } from '../../../base/input-error';
import { seeded } from '../../../base/random';
import { hashOf, onOneLine } from '../../../base/text';
import { executionsIn, type Execution } from '../../../check/execution';
import { firstDifference } from '../../../compare/answers';
import type { Run } from '../../../compare/runner';
import {
  draw,
  kindsIn,
  largestSize,
  readDescription,
  textOf,
  visitValues,
  type Description,
  type Values,
} from '../../../inputs';
import type { Program } from '../../../trace/program-run';
import type { Problem } from '../problem';
import { POOL_LIMITS, type Example, type Pool } from './pool';
import { answerIn, deadline, requestOf, traceExample } from './trace-example';

const CANDIDATES = 72;
const MOST_DRAWS = 400;
const MOST_LINES = 12;
/** A table is worth asking about, and can be filled by hand, if it takes this many writes. */
const WRITES = { least: 4, most: 50 };
/** With fewer such tables than this, only answers are asked for. */
const FEWEST_TABLES = 3;
const MOST_MISSES_AT_FIRST = 16;
const SECONDS_FOR_MISTAKE = 2;

/** A single number under 2, such as the room in a bag, leaves little to work out. */
function hasTinyNumber({ variables }: Description, values: Values): boolean {
  let isFound = false;
  visitValues(values, (value, name) => {
    isFound ||= variables.get(name)?.role === 'number' && value < 2n;
  });
  return isFound;
}

function drawInputs(format: string): string[] {
  const description = readDescription(format);
  const random = seeded(hashOf(format));
  // Words of a few letters have something in common.
  const item = kindsIn(description.block).includes('string') ? 4n : 9n;
  const inputs = new Set<string>();
  for (let turn = 0; turn < MOST_DRAWS && inputs.size < CANDIDATES; turn += 1) {
    // Where the same inputs keep coming, as of a single number, larger numbers give new ones.
    const isScarce = turn > 2 * CANDIDATES;
    const number = random.between(5, isScarce ? 16 : 9);
    const caps = { cases: 1n, length: BigInt(random.between(4, 6)), number: BigInt(number), item };
    if (largestSize(description, caps).items > POOL_LIMITS.input) continue;
    const values = draw(description, random.pick(['random', 'full']), caps, random);
    if (!values || (!isScarce && hasTinyNumber(description, values))) continue;
    const text = textOf(description, values);
    if (text.length <= POOL_LIMITS.input && text.trim().split('\n').length <= MOST_LINES)
      inputs.add(text);
  }
  if (inputs.size === 0)
    throw new InputError(
      'Its smallest inputs are too long to work by hand. Lower the least sizes in its format.',
    );
  return [...inputs];
}

/** The runs on the first of the inputs: on all, unless the program is slow. */
async function runOnEach(program: Program, inputs: string[], run: Run, seconds?: number) {
  const request = { ...requestOf(program, 'plain'), seconds };
  const isLate = deadline();
  const runs: Execution[] = [];
  do {
    const [input, ...laterInputs] = inputs.slice(runs.length);
    runs.push(...executionsIn(await run({ ...request, input, laterInputs }), program.language));
  } while (runs.length < inputs.length && runs.at(-1)?.ending?.kind !== 'time' && !isLate());
  return runs;
}

function shortAnswerOf(ran?: Execution): string {
  const answer = ran && !ran.ending ? answerIn(ran.output) : '';
  return answer.length <= POOL_LIMITS.output ? answer : '';
}

async function examplesOf({ solution, format, mistakes }: Problem, run: Run): Promise<Example[]> {
  const inputs = drawInputs(format);
  const runs = await runOnEach(solution, inputs, run);
  const crashed = runs.findIndex(({ ending }) => ending);
  if (crashed >= 0)
    throw new InputError(
      `Its program fails on the input ${quote(onOneLine(inputs[crashed].trim()))}. ${runs[crashed].ending?.detail}`,
    );
  const examples = runs
    .map((ran, at): Example => ({ input: inputs[at], output: shortAnswerOf(ran), wrong: [] }))
    .filter(({ output }) => output);
  if (examples.length === 0)
    throw new InputError(
      `Its program must print an answer of 1 to ${POOL_LIMITS.output} characters on a small input.`,
    );
  const kept = examples.map(({ input }) => input);
  for (const mistake of mistakes) {
    const wrongRuns = await runOnEach(mistake, kept, run, SECONDS_FOR_MISTAKE).catch(
      (error: unknown) => {
        if (!(error instanceof InputError)) throw error;
        throw new InputError(`Its mistake “${mistake.name}” cannot be run. ${error.message}`);
      },
    );
    for (const [at, { output, wrong }] of examples.entries()) {
      const answer = shortAnswerOf(wrongRuns[at]);
      wrong.push(firstDifference(answer, output) === undefined ? '' : answer);
    }
  }
  return examples;
}

/** Those that catch a mistake come early, and so do those whose answer has not come yet. */
function bestFirst(examples: Example[]): Example[] {
  const headStartOf = ({ wrong }: Example) => 2 * wrong.filter(Boolean).length;
  const byAnswer = group(
    sort(examples, (example) => -headStartOf(example)),
    ({ output }) => output,
  );
  const repeatsOf = (example: Example) => byAnswer.get(example.output)?.indexOf(example) ?? 0;
  return sort(examples, (example) => repeatsOf(example) - headStartOf(example));
}

async function withHandyTables({ solution, table }: Problem, examples: Example[], run: Run) {
  const isLate = deadline();
  const handy: Example[] = [];
  for (const [tried, example] of examples.entries()) {
    const trace = await traceExample(solution, table, example, run);
    const writes = trace instanceof InputError || trace.callTrace ? 0 : trace.writeCount;
    if (writes >= WRITES.least && writes <= WRITES.most) handy.push(example);
    const isHopeless = handy.length === 0 && tried >= MOST_MISSES_AT_FIRST;
    if (handy.length === POOL_LIMITS.inputs || isHopeless || isLate()) break;
  }
  return handy;
}

/** Rejects with an `InputError`, whose message goes on from a sentence about the problem. */
export async function drawPool(problem: Problem, run: Run): Promise<Pool> {
  const examples = bestFirst(await examplesOf(problem, run));
  const handy = await withHandyTables(problem, examples, run);
  const shared = { program: problem.solution, mistakes: problem.mistakes.map(({ name }) => name) };
  return handy.length >= FEWEST_TABLES
    ? { ...shared, table: problem.table, examples: handy }
    : { ...shared, examples: examples.slice(0, POOL_LIMITS.inputs) };
}
