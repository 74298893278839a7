import type { Ran, Watching, Work } from '../trace/python';
import { recordInWorker } from '../trace/recorder';
import { isHeavy, preparationOf, runJob, type Job, type Outcome } from '../trace/recording';
import { placeRefusal, Refusal } from '../trace/refusal';
import type { Host } from './host';
import type { Scene } from './scene';

const TOO_MUCH = 'This device could not record that input. Try a smaller one.';
const WORKING = 'Working it out';

/** Records one job at a time: a light one at once, a heavy one in a worker, a program in Python. */
export class JobRunner {
  /** Kept, so that another table of it, or another move in its game, runs nothing again. */
  ran?: Ran;
  #running?: { job: Job; control: AbortController };
  #work = $state.raw<Work>();

  constructor(
    private readonly scene: Scene,
    private readonly host: Host,
  ) {}

  /** The job that a worker has. */
  get job(): Job | undefined {
    return this.#running?.job;
  }

  get work(): Work | undefined {
    return this.#work;
  }

  /** Takes the place of any job still running, whose `onoutcome` is then never called. */
  run(job: Job, onoutcome: (outcome: Outcome) => void): void {
    const { scene, host } = this;
    const { tracer, id } = scene;
    this.cancel();
    const recordHere = () => runJob(tracer, { ...job, ran: this.ran });
    const prepare = tracer.prepare && preparationOf(tracer, { ...job, ran: this.ran });
    if (!prepare && (tracer.prepare || !isHeavy(tracer, job))) return onoutcome(recordHere());
    this.#await(job, onoutcome, async (watching) => {
      if (!prepare)
        return recordInWorker(
          host.spawnWorker,
          tracer,
          { sceneId: id, job },
          watching.signal,
          (fraction) => watching.onwork({ label: WORKING, fraction }),
        );
      const ran = await prepare(host.python.run, watching);
      watching.signal.throwIfAborted();
      this.ran = ran;
      return recordHere();
    });
  }

  async #await(
    job: Job,
    onoutcome: (outcome: Outcome) => void,
    record: (watching: Watching) => Promise<Outcome>,
  ) {
    const control = new AbortController();
    const { signal } = control;
    this.#running = { job, control };
    this.#work = { label: WORKING, fraction: 0 };
    const onwork = (work: Work) => void (signal.aborted || (this.#work = work));
    const outcome = await record({ signal, onwork }).catch((error: unknown) => ({
      refusal: placeRefusal(error instanceof Refusal ? error : new Refusal(TOO_MUCH), job.text),
    }));
    if (signal.aborted) return;
    this.#running = this.#work = undefined;
    onoutcome(outcome);
  }

  cancel(): void {
    this.#running?.control.abort();
    this.#running = this.#work = undefined;
  }
}
