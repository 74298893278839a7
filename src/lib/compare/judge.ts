/** Runs both programs on inputs, and says who is at fault. */
import { PartError } from '../base/input-error';
import type { Execution } from '../check/execution';
import type { Attempt } from '../check/search';
import { LIMITS } from '../program';
import { firstDifference } from './answers';
import type { Contest } from './contest';
import { MOST_SECONDS, Patience } from './patience';
import { Runner, type Run } from './runner';
import type { TestInput } from './sources/source';

export interface Failed<Seed = unknown> {
  /** `overflow` is for an input that the right program cannot manage. `right-crash` is not mine's fault. */
  kind: 'wrong' | 'crash' | 'time' | 'extra' | 'overflow' | 'right-crash';
  input: TestInput<Seed>;
  mine: Execution;
  right?: Execution;
}

/** Why an input was too much for a program, through no fault of its own. */
export type Obstacle = 'time' | 'memory' | 'stack' | 'output';

export interface Verdicts extends Attempt<Failed> {
  /** The inputs that passed, with how long each program took. One that mine passed alone has no `rightMs`. */
  done: { input: TestInput; myMs: number; rightMs?: number }[];
  /** What stopped either program, and with it the batch. */
  myObstacle?: Obstacle;
  rightObstacle?: Obstacle;
}

export interface JudgeRules {
  /** Without the right program, mine can only crash, overflow or be slow. */
  isAlone?: boolean;
  /** The inputs are among the smallest that there are. */
  isTiny?: boolean;
  /** Once the runs have taken this long, the rest of the inputs are left out. */
  mostMs?: number;
  /** Only a failure of this kind counts, and it is not run again by itself. Nothing else stops the batch. */
  only?: Failed['kind'];
}

/** A smaller input than this does not fill a browser's stack, or its room for output, by its size. */
const LARGE = 200;

const isLarge = ({ size, extents }: TestInput) =>
  size[0] >= LARGE || Object.values(extents).some((extent) => extent >= LARGE);

/** A run that ends its language reports no time, and the language must then start again. */
const LOST_RUN_MS = 4000;
const costOf = ({ ms, ending }: Execution) =>
  ms === 0 && ending && !ending.line ? LOST_RUN_MS : ms;

function myObstacleIn({ ending }: Execution, input: TestInput): Obstacle | undefined {
  if (!ending || !isLarge(input)) return undefined;
  if (ending.kind === 'output') return 'output';
  return ending.lacks === 'browser-stack' ? 'stack' : undefined;
}

function rightObstacleIn(right: Execution, input: TestInput): Obstacle | undefined {
  const { kind, lacks } = right.ending ?? {};
  if (kind === 'time') return 'time';
  if (lacks === 'memory') return 'memory';
  return lacks && isLarge(input) ? 'stack' : myObstacleIn(right, input);
}

export class Judge {
  readonly mine: Runner;
  readonly right: Runner;
  readonly patience = new Patience();
  readonly #checker?: Runner;
  /** The lines of mine that have overflowed while its answer was right, as a hash may. */
  readonly #harmlessLines = new Set<number>();

  constructor({ mine, right, checker }: Contest, run: Run) {
    this.mine = new Runner('mine', mine, run);
    this.right = new Runner('right', right, run);
    this.#checker = checker && new Runner('checker', checker, run);
  }

  async isRight(input: string, got: string, expected: string): Promise<boolean> {
    if (firstDifference(got, expected) === undefined) return true;
    if (!this.#checker) return false;
    const runOn = this.#checker.onEach([JSON.stringify([input, got, expected])]);
    const { output, ending } = await runOn(0, LIMITS.seconds);
    if (ending)
      throw new PartError(`The checking function fails. ${ending.detail}`, 'checker', ending.line);
    return output.trim() === 'right';
  }

  /** `right` is missing if the right program could not manage the input. */
  async #kindOfFailure(input: TestInput, mine: Execution, right?: Execution) {
    if (right?.ending) return 'right-crash';
    if (mine.ending) return mine.ending.kind === 'output' ? 'extra' : mine.ending.kind;
    const { overflowLine } = mine;
    if (!right)
      return overflowLine === undefined || this.#harmlessLines.has(overflowLine)
        ? undefined
        : 'overflow';
    if (!(await this.isRight(input.text, mine.output, right.output))) return 'wrong';
    if (overflowLine !== undefined) this.#harmlessLines.add(overflowLine);
  }

  /** Runs a failure's input again, in programs that nothing has run in before. */
  async again({ input, mine: earlier, right: earlierRight }: Failed): Promise<Failed | undefined> {
    const mine =
      earlier.ending?.kind === 'time' ? earlier : await this.mine.alone(input.text, MOST_SECONDS);
    const ran = earlierRight && (await this.right.alone(input.text, MOST_SECONDS));
    const right = ran && !rightObstacleIn(ran, input) ? ran : undefined;
    const kind = await this.#kindOfFailure(input, mine, right);
    return kind && { kind, input, mine, right };
  }

  /** The right program's run on an input that mine has failed alone, if it can manage that. */
  async rightRunOn({ input, mine }: Failed): Promise<Execution | undefined> {
    const right = await this.right.alone(input.text, this.patience.secondsForRight(mine, false));
    return rightObstacleIn(right, input) ? undefined : right;
  }

  /** Tries inputs in order, until one fails or is too much for a program. */
  async try(inputs: TestInput[], rules: JudgeRules = {}): Promise<Verdicts> {
    const { isAlone, isTiny = false, mostMs = Infinity, only } = rules;
    const { patience } = this;
    const texts = inputs.map(({ text }) => text);
    const runMine = this.mine.onEach(texts);
    const runRight = this.right.onEach(texts);
    const verdicts: Verdicts = { passed: 0, ms: 0, done: [] };
    for (const [at, input] of inputs.entries()) {
      if (verdicts.ms > mostMs) break;
      const mine = await runMine(at, patience.secondsForMine(isTiny));
      const myObstacle = myObstacleIn(mine, input);
      const needsRight = !isAlone && !myObstacle;
      const ran = needsRight
        ? await runRight(at, patience.secondsForRight(mine, isTiny))
        : undefined;
      if (isTiny && ran) patience.startMs ??= { mine: mine.ms, right: ran.ms };
      verdicts.ms += costOf(mine) + (ran ? costOf(ran) : 0);
      const rightObstacle = ran && rightObstacleIn(ran, input);
      const right = rightObstacle ? undefined : ran;
      const kind = myObstacle ? undefined : await this.#kindOfFailure(input, mine, right);
      if (kind && kind === only) return { ...verdicts, failed: { kind, input, mine, right } };
      if (kind && !only) {
        const failed = await this.again({ kind, input, mine, right });
        if (failed) return { ...verdicts, failed };
        this.mine.needsFreshRuns = true;
        this.right.needsFreshRuns = true;
      }
      if (myObstacle && !only) return { ...verdicts, myObstacle };
      verdicts.passed += 1;
      verdicts.done.push({ input, myMs: mine.ms, rightMs: right?.ms });
      if (rightObstacle && !only) return { ...verdicts, rightObstacle };
    }
    return verdicts;
  }
}
