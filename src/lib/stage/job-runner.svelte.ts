import { recordInWorker } from '../trace/recorder';
import { isHeavy, runJob, type Job, type Outcome } from '../trace/recording';
import type { Host } from './host';
import type { Scene } from './scene';

const TOO_MUCH = 'This device could not record that input. Try a smaller one.';

/** Records one job at a time: a light one at once, and a heavy one in a worker. */
export class JobRunner {
  #running?: { job: Job; control: AbortController };
  #progress = $state<number>();

  constructor(
    private readonly scene: Scene,
    private readonly host: Host,
  ) {}

  /** The job that a worker has. */
  get job(): Job | undefined {
    return this.#running?.job;
  }

  /** From 0 to 1 while a worker records. */
  get progress(): number | undefined {
    return this.#progress;
  }

  /** Takes the place of any job still running, whose `onoutcome` is then never called. */
  run(job: Job, onoutcome: (outcome: Outcome) => void): void {
    const { tracer, id } = this.scene;
    this.cancel();
    if (!isHeavy(tracer, job)) return onoutcome(runJob(tracer, job));
    const finish = (outcome: Outcome) => {
      this.cancel();
      onoutcome(outcome);
    };
    this.#running = { job, control: new AbortController() };
    this.#progress = 0;
    recordInWorker(
      this.host.spawnWorker,
      tracer,
      { sceneId: id, job },
      this.#running.control.signal,
      (fraction) => (this.#progress = fraction),
    ).then(finish, () => finish({ refusal: { message: TOO_MUCH, fixes: [] } }));
  }

  cancel(): void {
    this.#running?.control.abort();
    this.#running = this.#progress = undefined;
  }
}
