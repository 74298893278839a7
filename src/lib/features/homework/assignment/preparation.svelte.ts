import { InputError } from '../../../base/input-error';
import type { Activity, RunMonitor, RunProgram } from '../../../trace/program-run';
import type { OnProblem, QuestionBank } from './question-bank';

const STOPPED = 'Stopped before the questions were ready.';
const NOT_FETCHED = 'The questions could not be prepared. Check the connection, and try again.';

/** A page's wait for the program of an assignment. */
export class Preparation {
  activity = $state.raw<Activity>();
  /** Why the last task gave nothing. */
  failure = $state<string>();
  #control = new AbortController();

  constructor(private readonly run: RunProgram) {}

  get isPending(): boolean {
    return !!this.activity || !!this.failure;
  }

  /** Gives `undefined` if the task fails or is stopped, as it is by the next one. */
  async perform<Result>(
    task: (run: RunProgram, monitor: RunMonitor) => Promise<Result>,
  ): Promise<Result | undefined> {
    this.cancel();
    const { signal } = this.#control;
    const onactivity = (activity: Activity) => {
      if (!signal.aborted) this.activity = activity;
    };
    try {
      const result = await task(this.run, { signal, onactivity });
      if (signal.aborted) return undefined;
      this.cancel();
      return result;
    } catch (error) {
      if (!signal.aborted) this.stop(error instanceof InputError ? error.message : NOT_FETCHED);
    }
  }

  /** Gives whether the assignment is ready. */
  async prepare(bank: QuestionBank, assignment: OnProblem): Promise<boolean> {
    return !!(await this.perform(async (run, monitor) => {
      await bank.prepare(assignment, run, monitor);
      return true;
    }));
  }

  cancel(): void {
    this.#control.abort();
    this.#control = new AbortController();
    this.activity = undefined;
    this.failure = undefined;
  }

  stop(reason = STOPPED): void {
    this.cancel();
    this.failure = reason;
  }
}
