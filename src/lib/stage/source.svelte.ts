import { recordInWorker } from '../trace/recorder';
import { isHeavy, runJob, type Job, type Outcome, type Recording } from '../trace/recording';
import type { Complaint } from '../trace/refusal';
import type { Host } from './host';
import { defaultJob } from './link';
import type { Scene } from './scene';

/** Where a stage's trace comes from: the typed text, and the last good recording. */
export class Source {
  /** What is in the field, whether or not it was accepted. */
  text: string;
  /** The job behind `recording`. */
  job: Job;
  recording: Recording;
  complaint = $state.raw<Complaint>();
  /** From 0 to 1 while a worker records. */
  progress = $state<number>();
  #running?: AbortController;

  constructor(
    private readonly scene: Scene,
    private readonly host: Host,
  ) {
    const job = defaultJob(scene);
    const outcome = runJob(scene.tracer, job);
    if ('complaint' in outcome) throw new Error(`${scene.id}: ${outcome.complaint.message}`);
    this.text = $state(job.text);
    this.job = $state.raw(job);
    this.recording = $state.raw(outcome.recording);
  }

  /** Records a job in place of any still running, and calls `onready` if it is accepted. */
  load(job: Job, onready: () => void): void {
    this.cancel();
    this.text = job.text;
    this.complaint = undefined;
    const finish = (outcome: Outcome) => {
      this.progress = undefined;
      if ('complaint' in outcome) return this.refuse(outcome.complaint);
      this.recording = outcome.recording;
      this.job = { ...job, caseIndex: outcome.recording.caseIndex };
      onready();
    };

    const { tracer, id } = this.scene;
    if (!isHeavy(tracer, job)) return finish(runJob(tracer, job));
    this.#running = new AbortController();
    this.progress = 0;
    recordInWorker(
      this.host.spawnWorker,
      tracer,
      { sceneId: id, job },
      this.#running.signal,
      (fraction) => (this.progress = fraction),
    ).then(finish, () =>
      this.refuse({
        message: 'This device could not record that input. Try a smaller one.',
        fixes: [],
      }),
    );
  }

  refuse(complaint: Complaint): void {
    this.cancel();
    this.complaint = complaint;
  }

  cancel(): void {
    this.#running?.abort();
    this.progress = undefined;
  }
}
