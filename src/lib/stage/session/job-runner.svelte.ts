import type { FinishedRun, RunMonitor, Activity } from '../../trace/program-run';
import { recordInWorker } from '../../trace/worker-recording';
import { isHeavy, preparationOf, runJob, type Job, type JobOutcome } from '../../trace/recording';
import { placeRefusal, InputError } from '../../base/input-error';
import type { Host } from '../host';
import type { Scene } from '../scene';

const TOO_MUCH = 'This device could not record that input. Try a smaller one.';
const WORKING = 'Working it out';

/** Records one job at a time: a light one at once, a heavy one in a worker, a program in Python. */
export class JobRunner {
  /** Kept, so that another table of it, or another move in its game, runs nothing again. */
  lastRun?: FinishedRun;
  #running?: { job: Job; control: AbortController };
  #activity = $state.raw<Activity>();

  constructor(
    private readonly scene: Scene,
    private readonly host: Host,
  ) {}

  /** The job that a worker has. */
  get job(): Job | undefined {
    return this.#running?.job;
  }

  get activity(): Activity | undefined {
    return this.#activity;
  }

  /** Takes the place of any job still running, whose `onoutcome` is then never called. */
  run(job: Job, onoutcome: (outcome: JobOutcome) => void): void {
    const { scene, host } = this;
    const { tracer, id } = scene;
    this.cancel();
    const recordHere = () => runJob(tracer, { ...job, lastRun: this.lastRun });
    const prepare = tracer.prepare && preparationOf(tracer, { ...job, lastRun: this.lastRun });
    if (!prepare && (tracer.prepare || !isHeavy(tracer, job))) return onoutcome(recordHere());
    this.#await(job, onoutcome, async (monitor) => {
      if (!prepare)
        return recordInWorker(
          host.spawnWorker,
          tracer,
          { sceneId: id, job },
          monitor.signal,
          (fraction) => monitor.onactivity({ label: WORKING, fraction }),
        );
      const lastRun = await prepare(host.runner.run, monitor);
      monitor.signal.throwIfAborted();
      this.lastRun = lastRun;
      return recordHere();
    });
  }

  async #await(
    job: Job,
    onoutcome: (outcome: JobOutcome) => void,
    record: (monitor: RunMonitor) => Promise<JobOutcome>,
  ) {
    const control = new AbortController();
    const { signal } = control;
    this.#running = { job, control };
    this.#activity = { label: WORKING, fraction: 0 };
    const onactivity = (activity: Activity) => void (signal.aborted || (this.#activity = activity));
    const outcome = await record({ signal, onactivity }).catch((error: unknown) => ({
      refusal: placeRefusal(
        error instanceof InputError ? error : new InputError(TOO_MUCH),
        job.text,
      ),
    }));
    if (signal.aborted) return;
    this.#running = this.#activity = undefined;
    onoutcome(outcome);
  }

  cancel(): void {
    this.#running?.control.abort();
    this.#running = this.#activity = undefined;
  }
}
