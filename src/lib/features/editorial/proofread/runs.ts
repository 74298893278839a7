/** The proofreader's runs. What has been found out once is kept, so an edit reruns only what it changed. */
import { executionsIn, type Execution } from '../../../check/execution';
import { findFailure } from '../../../compare/compare';
import type { Failed } from '../../../compare/judge';
import type { Budget } from '../../../compare/plan';
import { readDescription } from '../../../inputs';
import { lossOf } from '../../../program';
import type { RunMonitor, RunProgram, RunRequest } from '../../../trace/program-run';
import { DEFAULT_SEED } from '../../../trace/tracer';

/** The oldest results are forgotten past this many. */
const MOST_KEPT = 400;

export interface Search {
  mine: RunRequest;
  right: RunRequest;
  format: string;
  /** Without one, the search is as thorough as the checker's. */
  budget?: Budget;
}

export class Runs {
  constructor(
    private readonly runProgram: RunProgram,
    private readonly kept = new Map<string, unknown>(),
  ) {}

  /** The same results, with another sandbox to find new ones. */
  through(runProgram: RunProgram): Runs {
    return new Runs(runProgram, this.kept);
  }

  async #once<Result>(subject: object, find: () => Promise<Result>): Promise<Result> {
    const key = JSON.stringify(subject);
    const result = this.kept.has(key) ? (this.kept.get(key) as Result) : await find();
    this.kept.delete(key);
    if (!lossOf(result)) this.kept.set(key, result);
    const [oldest] = this.kept.keys();
    if (this.kept.size > MOST_KEPT) this.kept.delete(oldest);
    return result;
  }

  readonly run: RunProgram = (request, monitor) => {
    monitor.signal.throwIfAborted();
    return this.#once(request, () => this.runProgram(request, monitor));
  };

  /** Throws an `InputError` if the program cannot be run at all. */
  async execute(request: RunRequest, monitor: RunMonitor): Promise<Execution> {
    return executionsIn(await this.run(request, monitor), request.language)[0];
  }

  hasSearched(search: Search): boolean {
    return this.kept.has(JSON.stringify(search));
  }

  /** The smallest input on which either program fails, if one is found. */
  search(search: Search, monitor: RunMonitor): Promise<Failed | undefined> {
    const { mine, right, format, budget } = search;
    return this.#once(search, async () => {
      const contest = {
        mine,
        right,
        inputs: { description: readDescription(format) },
        seed: DEFAULT_SEED,
      };
      const run = (request: RunRequest) => {
        monitor.signal.throwIfAborted();
        return this.runProgram(request, monitor);
      };
      return (await findFailure(contest, run, { budget })).found?.failed;
    });
  }
}
