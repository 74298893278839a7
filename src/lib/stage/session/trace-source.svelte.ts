import type { Activity } from '../../trace/program-run';
import { isSameTrace, runJob, type Job, type Recording } from '../../trace/recording';
import type { InputMessage, Fix } from '../../base/input-error';
import { CaseAnswers } from './case-answers.svelte';
import type { Host } from '../host';
import { JobRunner } from './job-runner.svelte';
import { hasSameProgram } from './jobs';
import { defaultJob } from '../link';
import type { Notices } from './notices.svelte';
import type { Scene } from '../scene';

/** Where a stage's trace comes from: the typed text, and the last good recording. */
export class TraceSource {
  readonly answers: CaseAnswers;
  readonly #runner: JobRunner;
  #text: string;
  #job: Job;
  #requestedJob: Job;
  #recording: Recording;
  /** Whether the last run stays on stage while the requested one is under way. */
  #keepsLastRun = $state(false);

  constructor(
    private readonly scene: Scene,
    host: Host,
    private readonly notices: Notices,
  ) {
    const job = defaultJob(scene);
    const outcome = runJob(scene.tracer, job);
    if ('refusal' in outcome) throw new Error(`${scene.id}: ${outcome.refusal.message}`);
    this.#text = $state(job.text);
    this.#job = $state.raw(job);
    this.#requestedJob = $state.raw(job);
    this.#recording = $state.raw(outcome.recording);
    this.#runner = new JobRunner(scene, host);
    this.answers = new CaseAnswers(scene, host);
  }

  /** What is in the field, whether or not it was accepted. */
  get text(): string {
    return this.#text;
  }

  /** The job behind `recording`. */
  get job(): Job {
    return this.#job;
  }

  get recording(): Recording {
    return this.#recording;
  }

  /**
   * Whether the requested program has no run yet. `recording` is then another program's, and is not
   * shown.
   */
  get isRunMissing(): boolean {
    if (this.#keepsLastRun && this.isRecording) return false;
    return !hasSameProgram(this.scene, this.#requestedJob, this.#job);
  }

  /** The job that the stage shows and its link names, whether or not it has a run. */
  get stagedJob(): Job {
    return this.isRunMissing ? this.#requestedJob : this.#job;
  }

  /** The job that is being recorded, or else the one on stage. Changes are made to this one. */
  get targetJob(): Job {
    return this.#runner.job ?? this.stagedJob;
  }

  /** The job that was last asked for, even if it was refused or stopped. */
  get requestedJob(): Job {
    return this.#requestedJob;
  }

  get activity(): Activity | undefined {
    return this.#runner.activity;
  }

  get isRecording(): boolean {
    return this.activity !== undefined;
  }

  /** Takes the run of a program from another stage, so that the program need not run again. */
  reuseRunOf({ recording }: TraceSource): void {
    this.#runner.lastRun = recording.lastRun;
  }

  /** Holds what is being typed, without reading it yet. */
  setTypedText(text: string): void {
    this.#text = text;
  }

  /**
   * Switches to a job that differs only in how the trace is shown. Returns false for any other job.
   */
  switchIfSameTrace(job: Job): boolean {
    const isSame = isSameTrace(this.scene.tracer, job, this.job);
    if (isSame) this.#job = job;
    return isSame;
  }

  /** Makes `job` the requested one and cancels any that is running, but records nothing. */
  request(job: Job): void {
    this.#runner.cancel();
    this.#text = job.text;
    this.#requestedJob = job;
    this.notices.clear();
  }

  /**
   * Records a job in place of any still running, and calls `onready` if it is accepted. With
   * `keepsLastRun`, the last run stays on stage meanwhile, even if it is another program's.
   */
  load(job: Job, onready: () => void, { keepsLastRun = false } = {}): void {
    this.#keepsLastRun = keepsLastRun && !this.isRunMissing;
    this.request(job);
    if (this.switchIfSameTrace(job)) return onready();
    this.#runner.run(job, (outcome) => {
      if ('refusal' in outcome) return this.refuse(outcome.refusal);
      this.#recording = outcome.recording;
      this.#job = { ...job, caseIndex: outcome.recording.caseIndex };
      this.answers.keepFor(this.job);
      onready();
    });
  }

  /** The field's text with one of a message's fixes made. */
  textWithFix({ span }: InputMessage, fix: Fix): string {
    const { at = 0, length = Infinity } = span ?? {};
    return this.text.slice(0, at) + fix.text + this.text.slice(at + length);
  }

  cancel(): void {
    this.#runner.cancel();
  }

  refuse(refusal: InputMessage): void {
    this.cancel();
    this.notices.refuse(refusal);
  }

  close(): void {
    this.#runner.cancel();
    this.answers.drop();
  }
}
