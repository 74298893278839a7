import { LIMITS, type BatchRun } from '../../program';
import type { RunRequest } from '../../trace/program-run';

/** A batch takes no further input after this long, so that progress shows and Stop is heard. */
const MOST_MS = 150;

/** The inputs of one request, and what came of those that are done. */
export class Batch {
  /** Whether the request allows a run to follow others in one process. */
  readonly isBatch: boolean;
  readonly #inputs: string[];
  readonly #earlierRuns: BatchRun[] = [];
  readonly #start = performance.now();
  #outputLength = 0;

  constructor({ input, laterInputs }: RunRequest) {
    this.isBatch = !!laterInputs;
    this.#inputs = [input, ...(laterInputs ?? [])].slice(0, LIMITS.batch);
  }

  /** The input that is to be run now. */
  get input(): string {
    return this.#inputs[this.#earlierRuns.length];
  }

  /** Is told of a run that ended well. Returns false if that run is to be the last. */
  goOnAfter(run: BatchRun): boolean {
    this.#outputLength += run.output.length;
    const hasMore = this.#earlierRuns.length + 1 < this.#inputs.length;
    const isLate = performance.now() - this.#start > MOST_MS;
    if (!hasMore || isLate || this.#outputLength > LIMITS.output) return false;
    this.#earlierRuns.push(run);
    return true;
  }

  /** The log's field of that name. */
  get earlierRuns(): string | undefined {
    return this.#earlierRuns.length > 0 ? JSON.stringify(this.#earlierRuns) : undefined;
  }
}
