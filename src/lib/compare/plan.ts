/**
 * Which inputs are tried, and in which order. Its only clock is the time that the runs report, so the
 * same runs always lead to the same inputs.
 */
import { range } from '../base/numbers';
import { seeded } from '../base/random';
import { LARGEST_CASE, NO_CAP, smaller, type Caps, type Pattern } from '../inputs';
import type { LanguageId } from '../trace/program-run';
import type { JudgeRules, Verdicts } from './judge';
import type { Patience } from './patience';
import { bySize, type InputSource, type TestInput } from './sources/source';

export type Stage = 'earlier' | 'small' | 'random' | 'edges' | 'largest' | 'indices';

export interface Batch extends JudgeRules {
  stage: Stage;
  inputs: TestInput[];
  /** Filled in by whoever tries the batch, before the next one is asked for. */
  verdicts?: Verdicts;
}

/** For a brief search, which tries all the small inputs and only some of the larger ones. */
export interface Budget {
  /** How long the runs on the larger inputs may take in all. */
  ms: number;
  /** Whether one of the largest inputs is tried too. */
  hasLargest: boolean;
}

type Dial = Exclude<keyof Caps, 'cases'>;

const SMALLEST = { count: 400, firstCount: 24, mostMs: 3000 };
const SMALL_RANDOM = { count: 60, mostMs: 700 };
const RUNG = { count: 10, mostMs: 120 };
/** Sums and counts are largest in the corners, so each rung has some. */
const CORNERS: Pattern[] = ['lowest', 'highest', 'corner', 'corner', 'corner', 'corner'];
const EDGES_MS = 1200;
const LARGEST = { mostMs: 8000, leastCount: 2 };

const SMALL_CAPS: Caps[] = [
  { cases: 2n, length: 3n, number: 5n, item: 3n },
  { cases: 2n, length: 4n, number: 9n, item: 9n },
  { cases: 3n, length: 6n, number: 7n, item: 2n },
  { cases: 2n, length: 6n, number: 15n, item: 5n },
];
/** While one dial is turned up, the others stay here. */
const BASE: Caps = { cases: 2n, length: 5n, number: 16n, item: 12n };
/** Sizes rise slowly at first, as a brute force may take twice as long for each item more. */
const LADDERS: Record<Dial, number[]> = {
  length: [6, 8, 10, 13, 16, 20, 24, 28, 35, 50, 70, 100, 200, 500, 1e3, 2e3, 5e3, 2e4, 1e5],
  number: [20, 24, 28, 35, 50, 70, 100, 300, 1e3, 3e3, 1e4, 1e5, 1e6, 1e7, 1e9, 1e12],
  item: [30, 100, 1e3, 1e5, 1e7, 1e9, 1e12, 1e15],
};
const CLIMBS: Dial[][] = [
  ['item'],
  ['number'],
  ['length'],
  ['length', 'item'],
  ['length', 'number', 'item'],
];
/** A climb ends once a run takes this long, beyond its program's start. The edges are tried where runs are quick. */
const TIRING_MS = 400;
const QUICK_MS = 100;
/** A brief search ends a climb sooner, and makes no long inputs on it. */
const BRIEF = { tiringMs: 30, length: 200n };
/**
 * A right program that is by then so many times slower than mine gets nothing larger. A little higher,
 * a brute force's `1 << n` may no longer fit, and it would be quick and wrong.
 */
const SLOWER_FACTOR = 4;
/** From this length on, an input has as few cases as it may. */
const LONG_CASE = 1000n;
/** Past this length, a rung has only one random input. */
const MOST_WITH_MANY = 100n;

/** One way up from the base, which turns some dials together. */
interface Climb {
  dials: Dial[];
  /** The highest caps under which both programs were quick. */
  quickCaps?: Caps;
}

function capsAt({ dials }: Climb, rung: number, top: Caps): Caps {
  const caps = { ...BASE };
  for (const dial of dials) {
    const step = LADDERS[dial].at(rung);
    caps[dial] = step === undefined || step >= top[dial] ? NO_CAP : BigInt(step);
  }
  return caps.length > LONG_CASE && top.length > LONG_CASE ? { ...caps, cases: 1n } : caps;
}

const isAtLeast = (caps: Caps, other: Caps) =>
  (Object.keys(LADDERS) as Dial[]).every((dial) => caps[dial] >= other[dial]);

const randomPatterns = (count: number) => range(1, count).map((): Pattern => 'random');

export class Plan {
  /** Set if the right program was kept from going higher before it had run out of time. */
  isRightTired = false;
  readonly #climbs: Climb[];
  /** The caps that have been too much for a program. */
  readonly #tooHigh: Caps[] = [];

  constructor(
    private readonly source: InputSource,
    private readonly seed: number,
    private readonly patience: Patience,
    private readonly budget?: Budget,
  ) {
    const useful = CLIMBS.map((dials) => dials.filter((dial) => source.topCaps[dial] > BASE[dial]));
    const different = new Map(useful.map((dials) => [`${dials}`, dials]));
    different.delete('');
    this.#climbs = [...different.values()].map((dials) => ({ dials }));
  }

  /** What is drawn depends on the seed and the caps, and not on how much has been drawn before. */
  #draw(caps: Caps, patterns: Pattern[], turn = 0): Promise<TestInput[]> {
    const mixed = Object.values(caps).reduce((all, cap) => all * 31n + cap, BigInt(this.seed));
    const seed = Number(BigInt.asUintN(32, mixed * 1009n + BigInt(turn)));
    return this.source.draw(caps, patterns, seeded(seed));
  }

  async *#small(): AsyncGenerator<Batch> {
    const { count, firstCount, mostMs } = SMALLEST;
    const inputs = await this.source.smallest(count);
    yield { stage: 'small', inputs: inputs.slice(0, firstCount), isTiny: true, mostMs };
    yield { stage: 'small', inputs: inputs.slice(firstCount), isTiny: true, mostMs };
    for (const caps of SMALL_CAPS) {
      const drawn = await this.#draw(caps, randomPatterns(SMALL_RANDOM.count));
      yield { stage: 'random', inputs: drawn.sort(bySize), mostMs: SMALL_RANDOM.mostMs };
    }
  }

  /** Returns whether the climb can go on. */
  async *#rung(climb: Climb, rung: number): AsyncGenerator<Batch, boolean> {
    const caps = capsAt(climb, rung, this.source.topCaps);
    if (this.#tooHigh.some((other) => isAtLeast(caps, other))) return false;
    if (this.budget && smaller(caps.length, this.source.topCaps.length) > BRIEF.length)
      return false;
    const tiringMs = this.budget ? BRIEF.tiringMs : TIRING_MS;
    const isLong = caps.length > MOST_WITH_MANY && this.source.topCaps.length > MOST_WITH_MANY;
    const count = isLong ? 1 : RUNG.count;
    const inputs = await this.#draw(caps, [
      'full',
      ...(isLong ? [] : CORNERS),
      ...randomPatterns(count),
    ]);
    const batch: Batch = { stage: 'random', inputs, mostMs: RUNG.mostMs };
    yield batch;
    const { myObstacle, rightObstacle, done = [] } = batch.verdicts ?? {};
    if (myObstacle || rightObstacle) {
      this.#tooHigh.push(caps);
      return false;
    }
    const { mine = 0, right = 0 } = this.patience.startMs ?? {};
    const myMs = Math.max(...done.map((one) => one.myMs)) - mine;
    const rightMs = Math.max(...done.map((one) => one.rightMs ?? 0)) - right;
    const slowestMs = Math.max(myMs, rightMs);
    if (slowestMs < QUICK_MS) climb.quickCaps = caps;
    const isAtTop = climb.dials.every((dial) => caps[dial] === NO_CAP);
    if (!isAtTop && rightMs > tiringMs && rightMs > SLOWER_FACTOR * myMs) {
      this.isRightTired = true;
      this.#tooHigh.push(capsAt(climb, rung + 1, this.source.topCaps));
    }
    return !isAtTop && slowestMs <= tiringMs;
  }

  /** The climbs take turns, so that all that is cheap comes before anything that is slow. */
  async *#climb(): AsyncGenerator<Batch> {
    const going = new Set(this.#climbs);
    for (let rung = 0; going.size > 0; rung += 1)
      for (const climb of going) if (!(yield* this.#rung(climb, rung))) going.delete(climb);
  }

  async *#edges(): AsyncGenerator<Batch> {
    const patterns = this.source.patterns.filter((pattern) => pattern !== 'random');
    const reached = this.#climbs.flatMap(({ quickCaps }) => quickCaps ?? []);
    const short = reached.map((caps) => ({ ...caps, length: 2n }));
    const all = new Map(
      [BASE, ...short, ...reached].map((caps) => [`${Object.values(caps)}`, caps]),
    );
    for (const caps of all.values()) {
      const isLong = caps.length > LONG_CASE && this.source.topCaps.length > LONG_CASE;
      const batches = isLong ? patterns.map((pattern) => [pattern]) : [patterns];
      let mostMs = EDGES_MS;
      for (const some of batches) {
        const batch: Batch = { stage: 'edges', inputs: await this.#draw(caps, some, 1), mostMs };
        yield batch;
        mostMs -= batch.verdicts?.ms ?? 0;
        if (mostMs < 0) break;
      }
    }
  }

  async *#largest(): AsyncGenerator<Batch> {
    const { patterns, manyCases } = this.source;
    let isAlone = this.#tooHigh.length > 0;
    const orders = patterns
      .filter((pattern) => pattern !== 'random')
      .map((pattern): [Caps, Pattern] => [LARGEST_CASE, pattern]);
    if (manyCases) orders.splice(1, 0, [manyCases, 'full']);
    const seen = new Set<string>();
    let ms = 0;
    for (const [caps, pattern] of orders) {
      const isEssential = seen.size < LARGEST.leastCount || /chain|star/.test(pattern);
      if (ms > LARGEST.mostMs && !isEssential) continue;
      const inputs = (await this.#draw(caps, [pattern], 2)).filter(({ text }) => !seen.has(text));
      for (const { text } of inputs) seen.add(text);
      const batch: Batch = { stage: 'largest', inputs, isAlone };
      yield batch;
      ms += batch.verdicts?.ms ?? 0;
      isAlone ||= !!batch.verdicts?.rightObstacle;
    }
  }

  /** C++ lets an index that is out of range pass in silence, so a few inputs are run with checks. */
  async *#indices(): AsyncGenerator<Batch> {
    const small = [await this.source.smallest(1), await this.#draw(BASE, ['full', 'highest'], 1)];
    yield { stage: 'indices', inputs: small.flat(), isAlone: true };
    const largest = await this.#draw(LARGEST_CASE, ['full', 'highest'], 2);
    yield { stage: 'indices', inputs: largest, isAlone: true };
  }

  async *#brief({ ms, hasLargest }: Budget): AsyncGenerator<Batch> {
    let msLeft = ms;
    for (const stage of [this.#climb(), this.#edges()])
      for await (const batch of stage) {
        if (msLeft < 0) break;
        yield batch;
        msLeft -= batch.verdicts?.ms ?? 0;
      }
    if (hasLargest) yield { stage: 'largest', inputs: await this.#draw(LARGEST_CASE, ['full'], 2) };
  }

  /** `earlier` are the inputs to try before all others. `language` is that of my program. */
  async *batches(earlier: TestInput[], language: LanguageId): AsyncGenerator<Batch> {
    if (earlier.length > 0) yield { stage: 'earlier', inputs: earlier };
    yield* this.#small();
    if (this.budget) return yield* this.#brief(this.budget);
    yield* this.#climb();
    yield* this.#edges();
    yield* this.#largest();
    if (language === 'cpp') yield* this.#indices();
  }
}
