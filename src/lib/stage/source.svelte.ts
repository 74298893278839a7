import { recordInWorker } from '../trace/recorder';
import { isHeavy, isSameTrace, runJob } from '../trace/recording';
import type { Job, Outcome, Recording } from '../trace/recording';
import type { Complaint, Fix } from '../trace/refusal';
import { CaseAnswers } from './case-answers.svelte';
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
  readonly answers: CaseAnswers;
  #running?: { job: Job; control: AbortController };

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
    this.answers = new CaseAnswers(scene, host);
  }

  get isRecording(): boolean {
    return this.progress !== undefined;
  }

  /** The job that is on stage, or on its way there. */
  get wanted(): Job {
    return this.#running?.job ?? this.job;
  }

  /** Takes a job that differs only in how the trace is shown. False for any other. */
  restyle(job: Job): boolean {
    const isSame = isSameTrace(this.scene.tracer, job, this.job);
    if (isSame) this.job = job;
    return isSame;
  }

  /** Records a job in place of any still running, and calls `onready` if it is accepted. */
  load(job: Job, onready: () => void): void {
    this.#cancel();
    this.text = job.text;
    this.complaint = undefined;
    if (this.restyle(job)) return onready();
    const finish = (outcome: Outcome) => {
      this.#cancel();
      if ('complaint' in outcome) return this.refuse(outcome.complaint);
      this.recording = outcome.recording;
      this.job = { ...job, caseIndex: outcome.recording.caseIndex };
      this.answers.keepFor(this.job);
      onready();
    };

    const { tracer, id } = this.scene;
    if (!isHeavy(tracer, job)) return finish(runJob(tracer, job));
    this.#running = { job, control: new AbortController() };
    this.progress = 0;
    recordInWorker(
      this.host.spawnWorker,
      tracer,
      { sceneId: id, job },
      this.#running.control.signal,
      (fraction) => (this.progress = fraction),
    ).then(finish, () =>
      this.refuse({
        message: 'This device could not record that input. Try a smaller one.',
        fixes: [],
      }),
    );
  }

  /** The field's text with one of a message's fixes made. */
  mended({ span }: Complaint, fix: Fix): string {
    const { at = 0, length = Infinity } = span ?? {};
    return this.text.slice(0, at) + fix.text + this.text.slice(at + length);
  }

  refuse(complaint: Complaint): void {
    this.#cancel();
    this.complaint = complaint;
  }

  close(): void {
    this.#cancel();
    this.answers.drop();
  }

  #cancel(): void {
    this.#running?.control.abort();
    this.#running = this.progress = undefined;
  }
}
