import type { Activity } from '../../trace/program-run';
import { isSameTrace, runJob, type Job, type Recording } from '../../trace/recording';
import type { InputMessage, Fix } from '../../base/input-error';
import { CaseAnswers } from './case-answers.svelte';
import type { Host } from '../host';
import { JobRunner } from './job-runner.svelte';
import { hasSameSubject } from './jobs';
import { defaultJob } from '../link';
import type { Notices } from './notices.svelte';
import type { Scene } from '../scene';

/** Where a stage's trace comes from: the typed text, and the last good recording. */
export class Source {
  readonly answers: CaseAnswers;
  readonly #runner: JobRunner;
  #text: string;
  #job: Job;
  #asked: Job;
  #recording: Recording;
  /** The last run stays on stage for as long as the one that was asked for is under way. */
  #keepsStage = $state(false);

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
    this.#asked = $state.raw(job);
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

  /** Whether the program that was asked for has no run yet. `recording` is then another's, and is not shown. */
  get isUnrun(): boolean {
    if (this.#keepsStage && this.isRecording) return false;
    return !hasSameSubject(this.scene, this.#asked, this.#job);
  }

  /** The job that the stage stands for, with a run or without. */
  get staged(): Job {
    return this.isUnrun ? this.#asked : this.#job;
  }

  /** The job that is on stage, or on its way there. */
  get wanted(): Job {
    return this.#runner.job ?? this.staged;
  }

  /** The job that was last asked for, even if it was refused or stopped. */
  get asked(): Job {
    return this.#asked;
  }

  get activity(): Activity | undefined {
    return this.#runner.activity;
  }

  get isRecording(): boolean {
    return this.activity !== undefined;
  }

  /** Takes over the program that another stage has run, so that it need not run again. */
  inherit({ recording }: Source): void {
    this.#runner.lastRun = recording.lastRun;
  }

  /** Holds what is being typed, without reading it yet. */
  draft(text: string): void {
    this.#text = text;
  }

  /** Takes a job that differs only in how the trace is shown. False for any other. */
  restyle(job: Job): boolean {
    const isSame = isSameTrace(this.scene.tracer, job, this.job);
    if (isSame) this.#job = job;
    return isSame;
  }

  /** Takes a job in place of any still running, without recording it. */
  hold(job: Job): void {
    this.#runner.cancel();
    this.#text = job.text;
    this.#asked = job;
    this.notices.clear();
  }

  /**
   * Records a job in place of any still running, and calls `onready` if it is accepted. A change
   * to what the reader sees on stage leaves that there meanwhile, as a new link must not.
   */
  load(job: Job, onready: () => void, { isChange = false } = {}): void {
    this.#keepsStage = isChange && !this.isUnrun;
    this.hold(job);
    if (this.restyle(job)) return onready();
    this.#runner.run(job, (outcome) => {
      if ('refusal' in outcome) return this.refuse(outcome.refusal);
      this.#recording = outcome.recording;
      this.#job = { ...job, caseIndex: outcome.recording.caseIndex };
      this.answers.keepFor(this.job);
      onready();
    });
  }

  /** The field's text with one of a message's fixes made. */
  mended({ span }: InputMessage, fix: Fix): string {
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
