/** Runs both programs on inputs, and says who is at fault. */
import { PartError } from '../base/input-error';
import type { Execution } from '../check/execution';
import type { Attempt } from '../check/search';
import { LIMITS } from '../program';
import { firstDifference } from './answers';
import type { Contest } from './contest';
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
  /** The inputs that passed, with how long each program took. */
  done: { input: TestInput; myMs: number; rightMs?: number }[];
  /** What stopped either program at the input after those. */
  myObstacle?: Obstacle;
  rightObstacle?: Obstacle;
}

export interface JudgeRules {
  /** Without the right program, mine can only crash, overflow or be slow. */
  isAlone?: boolean;
  /** Once the runs have taken this long, the rest of the inputs are left out. */
  mostMs?: number;
  /** Only a failure of this kind counts, and it is not run again by itself. Nothing else stops the batch. */
  only?: Failed['kind'];
}

/** So many inputs are tried, however long they take. */
const LEAST_TRIED = 2;
/** The right program may take this long, and a few times as long as mine and as its own start. */
const PATIENCE_MS = 1000;
const PATIENCE_FACTOR = 3;
/** A smaller input than this does not fill a browser's stack, or its room for output, by its size. */
const LARGE = 200;

const isLarge = ({ size, extents }: TestInput) =>
  size[0] >= LARGE || Object.values(extents).some((extent) => extent >= LARGE);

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
  readonly #checker?: Runner;
  /** How long each program took on its first input, which is mostly its start. */
  #myStartMs?: number;
  #rightStartMs?: number;
  /** The lines of mine that have overflowed while its answer was right, as a hash may. */
  readonly #harmlessLines = new Set<number>();

  constructor({ mine, right, checker }: Contest, run: Run) {
    this.mine = new Runner('mine', mine, run);
    this.right = new Runner('right', right, run);
    this.#checker = checker && new Runner('checker', checker, run);
  }

  get myStartMs(): number {
    return this.#myStartMs ?? 0;
  }

  /** How long the right program is given for an input that mine has run on. */
  secondsAfter({ ms, ending }: Execution): number {
    if (this.#rightStartMs === undefined) return LIMITS.seconds;
    const usualMs = Math.max(ending?.kind === 'time' ? 0 : ms, this.#rightStartMs);
    return Math.min(LIMITS.seconds, Math.round((PATIENCE_MS + PATIENCE_FACTOR * usualMs) / 1000));
  }

  async isRight(input: string, got: string, expected: string): Promise<boolean> {
    if (firstDifference(got, expected) === undefined) return true;
    if (!this.#checker) return false;
    const { output, ending } = await this.#checker.onEach([JSON.stringify([input, got, expected])])(
      0,
    );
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
    const mine = earlier.ending?.kind === 'time' ? earlier : await this.mine.alone(input.text);
    const ran = earlierRight && (await this.right.alone(input.text));
    const right = ran && !rightObstacleIn(ran, input) ? ran : undefined;
    const kind = await this.#kindOfFailure(input, mine, right);
    return kind && { kind, input, mine, right };
  }

  /** The right program's run on an input that mine has failed alone, if it can manage that. */
  async rightRunOn({ input, mine }: Failed): Promise<Execution | undefined> {
    const right = await this.right.alone(input.text, this.secondsAfter(mine));
    return rightObstacleIn(right, input) ? undefined : right;
  }

  /** Tries inputs in order, until one fails or is too much for a program. */
  async try(inputs: TestInput[], rules: JudgeRules = {}): Promise<Verdicts> {
    const { isAlone, mostMs = Infinity, only } = rules;
    const texts = inputs.map(({ text }) => text);
    const runMine = this.mine.onEach(texts);
    const runRight = this.right.onEach(texts);
    const verdicts: Verdicts = { passed: 0, ms: 0, done: [] };
    for (const [at, input] of inputs.entries()) {
      if (at >= LEAST_TRIED && verdicts.ms > mostMs) break;
      const mine = await runMine(at);
      const myObstacle = myObstacleIn(mine, input);
      const ran = isAlone || myObstacle ? undefined : await runRight(at, this.secondsAfter(mine));
      this.#myStartMs ??= mine.ms;
      this.#rightStartMs ??= ran?.ms;
      verdicts.ms += mine.ms + (ran?.ms ?? 0);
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
      if ((myObstacle || rightObstacle) && !only) return { ...verdicts, myObstacle, rightObstacle };
      verdicts.passed += 1;
      verdicts.done.push({ input, myMs: mine.ms, rightMs: right?.ms });
    }
    return verdicts;
  }
}
