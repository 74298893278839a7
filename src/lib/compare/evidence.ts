/** The traced runs that explain a failure. */
import { greatest } from 'd3-array';
import { InputError } from '../base/input-error';
import { range } from '../base/numbers';
import { seeded } from '../base/random';
import type { Caps, Pattern } from '../inputs';
import {
  matchOf,
  NONE,
  pairTables,
  readLog,
  readRun,
  runToEnd,
  slipOf,
  type Pairing,
  type PausableTask,
  type Run,
  type Sample,
  type TableMatch,
} from '../program';
import type { RunRequest } from '../trace/program-run';
import type { Contest } from './contest';
import type { Failed, Judge } from './judge';
import { distinct, type InputSource, type TestInput } from './sources/source';

/** An input, with the logs of the programs that are shown on it. */
export interface Exhibit {
  input: string;
  got: string;
  expected?: string;
  myLog: unknown;
  /** Only where the two tables are set side by side. */
  rightLog?: unknown;
}

export interface Evidence {
  smallest?: Exhibit;
  /** An input on which the error has room to spread. */
  larger?: Exhibit;
  match?: TableMatch;
  /** The two tables agree in every cell that both programs use. */
  areTablesAlike?: boolean;
}

/** A run that takes longer than this is not traced, and one with more records is not paired. */
const MOST_MS_TRACED = 300;
const MOST_RECORDS_PAIRED = 200_000;
const TRACING_SECONDS = 5;
/**
 * Samples are large enough to tell two meanings of a table apart, and small enough to read. Under the
 * first caps few values tie, and under the last many do.
 */
const SAMPLE_CAPS: Caps[] = [
  { cases: 2n, length: 6n, number: 9n, item: 99n },
  { cases: 2n, length: 5n, number: 8n, item: 6n },
];
const SAMPLES_DRAWN = 24;
const SAMPLING_MS = 400;
const PASSING = { first: 6, last: 4 };
const MOST_FAILING = 3;

const runOf = (log: unknown, request: RunRequest, input: string): Run =>
  runToEnd(readRun(log, { ...request, input }));

/** An exhibit's two tables side by side, if it has both. */
export function* pairingOf(
  { input, myLog, rightLog }: Exhibit,
  contest: Contest,
  match?: TableMatch,
): PausableTask<Pairing | undefined> {
  if (!rightLog || !match) return undefined;
  const mine = yield* readRun(myLog, { ...contest.mine, input }, match.mine);
  const right = yield* readRun(rightLog, { ...contest.right, input }, match.right);
  return pairTables(mine, right, match);
}

const firstSlipIn = (pairing?: Pairing) =>
  pairing && pairing.first !== NONE ? slipOf(pairing.cells[pairing.first]) : undefined;

function wrongCellsIn(pairing?: Pairing): number {
  if (!pairing || pairing.first === NONE) return 0;
  return pairing.cells.slice(pairing.first).filter(({ differs }) => differs).length;
}

const isSmall = (log: unknown, { language }: RunRequest) =>
  readLog(log, language).sites.length <= MOST_RECORDS_PAIRED;

/** Some inputs that mine gets right, and some that it gets wrong. */
async function sampleInputs(judge: Judge, source: InputSource, seed: number) {
  const patterns = range(1, SAMPLES_DRAWN).map((at): Pattern => (at % 2 ? 'full' : 'random'));
  const drawn: TestInput[] = [];
  for (const caps of SAMPLE_CAPS) drawn.push(...(await source.draw(caps, patterns, seeded(seed))));
  const texts = distinct(drawn).map(({ text }) => text);
  const runMine = judge.mine.onEach(texts);
  const runRight = judge.right.onEach(texts);
  const passing: string[] = [];
  const failing: string[] = [];
  let ms = 0;
  for (const [at, text] of texts.entries()) {
    const runs = [await runMine(at, 1), await runRight(at, 1)];
    const [mine, right] = runs;
    if (!mine.ending && !right.ending)
      ((await judge.isRight(text, mine.output, right.output)) ? passing : failing).push(text);
    // The first run may have had modules to import.
    ms += at === 0 ? 0 : mine.ms + right.ms;
    if (ms > SAMPLING_MS || runs.some(({ ending }) => ending?.kind === 'time')) break;
  }
  const someOfEach = new Set([...passing.slice(0, PASSING.first), ...passing.slice(-PASSING.last)]);
  return { passing: [...someOfEach], failing: failing.slice(-MOST_FAILING) };
}

export class Tracing {
  constructor(
    private readonly contest: Contest,
    private readonly judge: Judge,
    private readonly source: InputSource,
  ) {}

  async #sample(input: string, areAnswersAlike: boolean, myKnownLog?: unknown) {
    const { contest, judge } = this;
    const myLog = myKnownLog ?? (await judge.mine.traced(input, TRACING_SECONDS));
    if (!isSmall(myLog, contest.mine)) return undefined;
    const rightLog = await judge.right.traced(input, TRACING_SECONDS);
    if (!isSmall(rightLog, contest.right)) return undefined;
    const mine = runOf(myLog, contest.mine, input);
    const right = runOf(rightLog, contest.right, input);
    const exhibit: Exhibit = { input, got: mine.output, expected: right.output, myLog, rightLog };
    return { mine, right, areAnswersAlike, exhibit };
  }

  async #pair(own: Sample & { exhibit: Exhibit }): Promise<Evidence | undefined> {
    const { passing, failing } = await sampleInputs(this.judge, this.source, this.contest.seed);
    const samples = [];
    for (const input of [...failing, ...passing]) {
      const sample = await this.#sample(input, passing.includes(input));
      if (!sample) break;
      samples.push(sample);
      const hasTables = samples.some(({ mine, right }) => mine.tables[0] && right.tables[0]);
      if (!hasTables && samples.length > MOST_FAILING) break;
    }
    const match = matchOf([...samples, own]);
    if (!match) return undefined;
    const pair = ({ exhibit }: typeof own) => runToEnd(pairingOf(exhibit, this.contest, match));
    const ownPairing = pair(own);
    const ownCount = wrongCellsIn(ownPairing);
    const wider = samples
      .filter(({ areAnswersAlike }) => !areAnswersAlike)
      .map((sample) => ({ ...sample, pairing: pair(sample) }))
      .filter(({ pairing }) => wrongCellsIn(pairing) > ownCount)
      .filter(({ pairing }) => firstSlipIn(pairing) === firstSlipIn(ownPairing));
    const widest = greatest(wider, ({ pairing }) => wrongCellsIn(pairing));
    const ownCells = ownPairing?.cells;
    return {
      smallest: ownCount > 0 ? own.exhibit : undefined,
      larger: widest?.exhibit,
      match,
      areTablesAlike: !!ownCells?.length && ownCells.every(({ differs }) => !differs),
    };
  }

  /** `rightFault` is set if tracing shows the right program to be at fault, as for an index out of range. */
  async evidenceOf(failed: Failed): Promise<{ evidence: Evidence; rightFault?: Run['ending'] }> {
    const { kind, input, mine, right } = failed;
    const evidence: Evidence = {};
    const startMs = this.judge.patience.startMs?.mine ?? 0;
    if (kind === 'time' || mine.ms > MOST_MS_TRACED + startMs) return { evidence };
    try {
      const myLog = await this.judge.mine.traced(input.text, TRACING_SECONDS);
      const { limit, head } = readLog(myLog, this.contest.mine.language);
      // Tracing is slow, so a long run may not get as far as its failure.
      if (head.isCut || (limit && kind !== 'extra')) return { evidence };
      const alone = { input: input.text, got: mine.output, expected: right?.output, myLog };
      evidence.smallest = alone;
      const own = kind === 'wrong' ? await this.#sample(input.text, false, myLog) : undefined;
      if (own?.right.missingCell) return { evidence, rightFault: own.right.ending };
      const paired = own && !own.mine.ending && (await this.#pair(own));
      return { evidence: paired ? { ...paired, smallest: paired.smallest ?? alone } : evidence };
    } catch (error) {
      // The verdict stands without its picture.
      if (error instanceof InputError) return { evidence };
      throw error;
    }
  }
}
