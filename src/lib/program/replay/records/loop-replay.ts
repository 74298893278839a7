/** Follows the iterations of a run's outer loops. */
import { firstIndex } from '../../../trace/timeline';
import { Tag, type RawValue } from '../data/dataflow';
import type { ReplayState } from './replay-state';

/** One iteration of an outer loop, with the value of its counter. */
export interface Iteration extends RawValue {
  /** The entries of the dataflow at which it began and ended. */
  at: number;
  until: number;
  site: number;
  /** A loop may be run many times. The iterations of one such run have the same round. */
  round: number;
}

/** The index of the last iteration that began at or before an entry, or -1. */
export const iterationBefore = (iterations: Iteration[], entry: number) =>
  firstIndex(iterations.length, (at) => iterations[at].at > entry) - 1;

export class LoopReplay {
  readonly iterations: Iteration[] = [];
  /** Both are by the site of a loop's iterations. */
  readonly #lastIterations: (Iteration | undefined)[] = [];
  readonly #rounds: number[] = [];

  /** Iterations before the record `start` are left out. */
  constructor(
    private readonly state: ReplayState,
    private readonly start: number,
  ) {}

  #endIteration(loop: number): void {
    const iteration = this.#lastIterations[loop];
    if (iteration) iteration.until = Math.min(iteration.until, this.state.dataflow.length);
  }

  iteration(record: number, loop: number): void {
    if (record < this.start) return;
    this.#endIteration(loop);
    const counter = this.state.entry(record, Tag.end);
    const iteration = {
      // It gets an entry of its own, so that an iteration in which nothing happens still takes time.
      at: this.state.dataflow.add(counter),
      until: Infinity,
      site: loop,
      round: this.#rounds[loop] ?? 0,
      kind: counter.kind,
      value: counter.value,
    };
    this.#lastIterations[loop] = iteration;
    this.iterations.push(iteration);
  }

  /** The loop is about to begin, or has ended. */
  edge(loop: number): void {
    this.#endIteration(loop);
    this.#rounds[loop] = (this.#rounds[loop] ?? 0) + 1;
  }
}
