import type { FinishedRun, RunMonitor, Activity } from '../../trace/program-run';
import { recordInWorker } from '../../trace/worker-recording';
import { isHeavy, preparationOf, runJob, type Job, type JobOutcome } from '../../trace/recording';
import { placeRefusal, InputError } from '../../base/input-error';
import type { Host } from '../host';
import type { Scene } from '../scene';

const RECORDING_FAILED = 'This device could not record that input. Try a smaller one.';
const ACTIVITY_LABEL = 'Working it out';

/** Records one job at a time: a light one at once, a heavy one in a worker, a program in its sandbox. */
export class JobRunner {
  /**
   * The last run of a program. It is kept so that showing another of its tables, or another move in
   * its game, does not run it again.
   */
  lastRun?: FinishedRun;
  #running?: { job: Job; control: AbortController };
  #activity = $state.raw<Activity>();

  constructor(
    private readonly scene: Scene,
    private readonly host: Host,
  ) {}

  /** The job that is being recorded in the background, if any. */
  get job(): Job | undefined {
    return this.#running?.job;
  }

  get activity(): Activity | undefined {
    return this.#activity;
  }

  /**
   * Records `job`. Any job that is still running is cancelled, and its `onoutcome` is never called.
   */
  run(job: Job, onoutcome: (outcome: JobOutcome) => void): void {
    const { scene, host } = this;
    const { tracer, id } = scene;
    this.cancel();
    const recordHere = () => runJob(tracer, { ...job, lastRun: this.lastRun });
    const prepare = tracer.prepare && preparationOf(tracer, { ...job, lastRun: this.lastRun });
    const needsWorker = !tracer.prepare && isHeavy(tracer, job);
    if (!prepare && !needsWorker) return onoutcome(recordHere());
    this.#runInBackground(job, onoutcome, async (monitor) => {
      if (!prepare)
        return recordInWorker(
          host.spawnWorker,
          tracer,
          { sceneId: id, job },
          monitor.signal,
          (fraction) => monitor.onactivity({ label: ACTIVITY_LABEL, fraction }),
        );
      const lastRun = await prepare(host.runner.run, monitor);
      monitor.signal.throwIfAborted();
      this.lastRun = lastRun;
      return recordHere();
    });
  }

  async #runInBackground(
    job: Job,
    onoutcome: (outcome: JobOutcome) => void,
    record: (monitor: RunMonitor) => Promise<JobOutcome>,
  ) {
    const control = new AbortController();
    const { signal } = control;
    this.#running = { job, control };
    this.#activity = { label: ACTIVITY_LABEL, fraction: 0 };
    const onactivity = (activity: Activity) => {
      if (!signal.aborted) this.#activity = activity;
    };
    const outcome = await record({ signal, onactivity }).catch((error: unknown) => ({
      refusal: placeRefusal(
        error instanceof InputError ? error : new InputError(RECORDING_FAILED),
        job.text,
      ),
    }));
    if (signal.aborted) return;
    this.#running = undefined;
    this.#activity = undefined;
    onoutcome(outcome);
  }

  cancel(): void {
    this.#running?.control.abort();
    this.#running = undefined;
    this.#activity = undefined;
  }
}
