/**
 * A table's passes, each drawn as a row of its own. A buffer is the container that a pass fills. One
 * buffer may hold many passes, one after another.
 */
import { firstIndex } from '../../trace/timeline';
import { Kind } from '../log/contract';
import { NONE } from '../replay/data/dataflow';
import type { Iteration } from '../replay/records/loop-replay';
import type { Run } from '../replay/run';
import { shortValue, valueOf } from '../replay/values';

export interface Pass {
  /**
   * The time at which the buffer begins to hold this pass, and the time from which the pass is
   * drawn.
   */
  start: number;
  shownFrom: number;
  /** The pass's last write, and the time after which its buffer is used for something else. */
  end: number;
  until: number;
  label: string;
  buffer: number;
  /** The pass whose values this one begins with, or `NONE`. */
  before: number;
}

export interface Passes {
  /** The outer loop's counter, if it has one that is fit to show. */
  symbol: string;
  passes: Pass[];
  /**
   * The table is two rows that alternate, as with `dp[i % 2]`, so its first index only picks a
   * buffer.
   */
  isAlternating: boolean;
  /** The passes that each buffer holds, each with the time from which it does so. */
  bufferHistories: Map<number, { at: number; pass: number }[]>;
}

export const START_LABEL = 'start';
export const END_LABEL = 'end';
const LABEL_ROOM = 7;
/** Stands in for an iteration's index, for what is written before the loop. */
export const BEFORE_LOOP = -1;

/** A container's buffer: its root, or one of an alternating table's two rows. */
export function bufferOf({ containers }: Run, container: number, isAlternating: boolean): number {
  if (!isAlternating) return containers[container].root;
  while (containers[container].depth > 1) container = containers[container].parent;
  return containers[container].original;
}

/** The pass that a buffer holds at a time, or `NONE`. */
export function passInBuffer({ bufferHistories }: Passes, buffer: number, time: number): number {
  const history = bufferHistories.get(buffer) ?? [];
  const latest = firstIndex(history.length, (index) => history[index].at > time) - 1;
  return history[Math.max(0, latest)]?.pass ?? NONE;
}

/** The labels are the counter's values if those are short enough, and otherwise 1, 2, 3. */
function labelsOf(run: Run, iterations: Iteration[]) {
  const { name = '' } = run.sites[iterations[0]?.site] ?? {};
  const values = iterations.map(({ kind, value }) => valueOf(run, kind, value));
  const fits = values.every(({ kind, text }) => kind !== Kind.object || text.length <= LABEL_ROOM);
  const symbol = fits ? name : '';
  const labels = values.map((value, iteration) =>
    symbol ? shortValue(value, LABEL_ROOM) : `${iteration + 1}`,
  );
  return { symbol, labels };
}

export class PassBuilder {
  readonly result: Passes;
  /** The latest iteration that has a pass. */
  lastIteration = BEFORE_LOOP;
  /** For each buffer, the iteration whose writes go into the pass that it holds. */
  readonly #openIterations = new Map<number, number>();
  readonly #labels: string[];

  constructor(
    run: Run,
    private readonly iterations: Iteration[],
    isAlternating: boolean,
  ) {
    const { symbol, labels } = labelsOf(run, iterations);
    this.#labels = labels;
    this.result = { symbol, passes: [], isAlternating, bufferHistories: new Map() };
  }

  passIn(buffer: number): number {
    return this.result.bufferHistories.get(buffer)?.at(-1)?.pass ?? NONE;
  }

  openIterationOf(buffer: number): number | undefined {
    return this.#openIterations.get(buffer);
  }

  #assign(buffer: number, at: number, pass: number): void {
    const { bufferHistories } = this.result;
    if (!bufferHistories.has(buffer)) bufferHistories.set(buffer, []);
    if (this.passIn(buffer) !== pass) bufferHistories.get(buffer)?.push({ at, pass });
  }

  #close(buffer: number, at: number): void {
    const pass = this.result.passes[this.passIn(buffer)];
    if (pass?.buffer === buffer) pass.until = Math.max(pass.end, Math.min(pass.until, at - 1));
    this.#openIterations.delete(buffer);
  }

  #labelOf(iteration: number): string {
    if (iteration === BEFORE_LOOP) return START_LABEL;
    if (this.iterations.length === 0) return `${this.result.passes.length}`;
    return this.#labels[iteration] ?? END_LABEL;
  }

  /** Starts a new pass in a buffer. `iteration` is one past the last for writes after the loop. */
  open(buffer: number, iteration: number, shownFrom: number): void {
    const { passes, bufferHistories } = this.result;
    const previous = passes[this.passIn(buffer)];
    const since = Math.max(
      bufferHistories.get(buffer)?.at(-1)?.at ?? 0,
      (previous?.end ?? NONE) + 1,
    );
    const start = Math.max(since, Math.min(shownFrom, this.iterations[iteration]?.at ?? shownFrom));
    const until =
      iteration === BEFORE_LOOP ? this.iterations[0]?.at : this.iterations[iteration]?.until;
    const before = this.passIn(buffer);
    this.#close(buffer, start);
    const label = this.#labelOf(iteration);
    passes.push({
      start,
      shownFrom,
      end: start - 1,
      until: (until ?? Infinity) - 1,
      label,
      buffer,
      before,
    });
    this.#assign(buffer, start, passes.length - 1);
    this.#openIterations.set(buffer, iteration);
    this.lastIteration = Math.max(this.lastIteration, iteration);
  }

  /** Gives a buffer a starting pass if it has none, so that its initial values can be shown. */
  ensure(buffer: number): void {
    if (this.passIn(buffer) === NONE) this.open(buffer, BEFORE_LOOP, 0);
  }

  copy(from: number, to: number, at: number): void {
    if (from === to) return;
    this.ensure(from);
    this.#close(from, at + 1);
    this.#close(to, at);
    this.#assign(to, at, this.passIn(from));
  }

  write(buffer: number, entry: number): void {
    const pass = this.result.passes[this.passIn(buffer)];
    pass.end = entry;
    pass.until = Math.max(pass.until, entry);
  }
}
