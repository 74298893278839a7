import { Player } from '../player/player.svelte';
import { isSameTrace, type Job } from '../../trace/recording';
import { spellStep } from '../../trace/timeline';
import type { Options } from '../../trace/tracer';
import type { Host } from '../host';
import {
  changedKeys,
  withNewInput,
  withLinkChanges,
  hasSameProgram,
  namesInputOrProgram,
  withOptions,
} from './jobs';
import {
  defaultJob,
  readLink,
  unknownMoments,
  writeLink,
  type LinkState,
  type Setup,
} from '../link';
import { Notices } from './notices.svelte';
import { StageQuestions } from './stage-questions.svelte';
import type { Actions, Narration, Scene } from '../scene';
import { StepContent } from './step-content.svelte';
import { TraceSource } from './trace-source.svelte';
import { StageTrack } from './stage-track.svelte';

const REPLY_PACE_MS = 900;

type StepOrMoment = number | string;

/**
 * The state of one stage. It holds the parts, and carries out the actions that involve several of
 * them. Two sessions share nothing.
 */
export class Session implements Actions {
  readonly notices = new Notices();
  readonly source: TraceSource;
  readonly track: StageTrack = new StageTrack(this);
  readonly player: Player = new Player(this.track);
  readonly questions: StageQuestions = new StageQuestions(this);
  readonly #content: StepContent = new StepContent(this);
  #setup: Setup;
  /** Called once the input that is being recorded is on stage. */
  #onready = () => {};
  /** The step that the link names, for as long as its program has no run. */
  #awaitedStep = $state<string>();
  #openedLink = $state.raw(new URLSearchParams());
  #readersKeys = $state.raw<readonly string[]>([]);

  constructor(
    readonly scene: Scene,
    readonly host: Host,
  ) {
    this.source = new TraceSource(scene, host, this.notices);
    this.#setup = $state.raw(readLink(scene, new URLSearchParams()).setup);
    if (scene.opensAt) this.player.startAt(this.track.stepAt(scene.opensAt) ?? 0);
  }

  readonly trace = $derived.by(() => this.source.recording.trace);

  get frame(): unknown {
    return this.#content.frame;
  }

  get narration(): Narration {
    return this.#content.narration;
  }

  get setup(): Setup {
    return this.#setup;
  }

  /** Whether the stage offers the editor and the examples. An embed does only if its author asks. */
  get offersEditing(): boolean {
    return !this.host.isGuest || this.setup.edit;
  }

  /** Whether the editor stands beside the figure, unless the stage is projected. */
  get isWorkbench(): boolean {
    return !!this.scene.Editor && this.offersEditing && this.setup.panels.includes('input');
  }

  /** The keys of the link that was opened last. */
  get openedLink(): URLSearchParams {
    return this.#openedLink;
  }

  /** What the reader must write before anything can be run. */
  get invitation(): string | undefined {
    return this.scene.invitationFor?.(this.source.requestedJob.options);
  }

  /** What went wrong in the run on stage, if it has a trace all the same. */
  readonly fault = $derived.by(() => {
    const { scene, source } = this;
    return source.isRecording || source.isRunMissing ? undefined : scene.faultOf?.(this.trace);
  });

  get state(): LinkState {
    const { player, host, source } = this;
    const step = source.isRunMissing
      ? this.#awaitedStep
      : spellStep(this.track.timeline, player.step);
    const preferences = { language: host.language, speed: player.speed, jump: player.grainName };
    return { job: source.stagedJob, step, setup: this.setup, preferences };
  }

  /** The link to what is on stage, unless its input is too long for one. */
  get link(): URLSearchParams | undefined {
    return writeLink(this.scene, this.state);
  }

  /** The link keys whose present values the reader set, and not the scene or a phrase of its text. */
  get readersKeys(): readonly string[] {
    return this.#readersKeys;
  }

  /** Adds to `readersKeys`. */
  markAsReaders(keys: readonly string[]): void {
    const newKeys = keys.filter((key) => !this.#readersKeys.includes(key));
    if (newKeys.length > 0) this.#readersKeys = [...this.#readersKeys, ...newKeys];
  }

  changeSetup(change: Partial<Setup>): void {
    this.questions.rememberPrediction();
    this.#setup = { ...this.setup, ...change };
  }

  /** Shows the state that a link describes. Keys that it leaves out go back to their defaults. */
  open(params: URLSearchParams): void {
    const { scene, host, player, questions } = this;
    const link = readLink(scene, params);
    const { job, step, setup, preferences } = link;
    const namesPosition = !!step || params.has('seed');
    const unfinishedSet = namesPosition ? undefined : questions.progress.unfinishedSet(scene.id);
    this.#openedLink = params;
    this.#readersKeys = [];
    if (scene.packing && link.isDamaged) {
      const blankJob = withOptions({ ...job, text: '' }, scene.packing.blank);
      this.#refuseJob(blankJob, link.problems[0]);
      return;
    }
    this.changeSetup(setup);
    if (preferences.language) host.setLanguage(preferences.language);
    player.setSpeed(preferences.speed ?? 1);
    player.setGrain(preferences.jump ?? '');
    if (scene.invitationFor?.(job.options)) {
      this.#holdJob(job);
      this.notices.report(...link.problems);
      return;
    }
    this.#load({ ...job, seed: unfinishedSet?.seed ?? job.seed }, () => {
      const stepProblems = unknownMoments(link, this.track.timeline);
      this.notices.report(...link.problems, ...stepProblems);
      this.#goTo(step);
      if (setup.autoplay) player.play();
    });
    this.#awaitedStep = step;
  }

  /**
   * Opens a link whose input is gone. If it names a program, that program waits for a new input,
   * and is not replaced by the example.
   */
  openWithoutInput(params: URLSearchParams, message: string): void {
    const { job } = readLink(this.scene, params);
    if (!hasSameProgram(this.scene, job, defaultJob(this.scene)))
      return this.#refuseJob({ ...job, text: '' }, message);
    this.open(new URLSearchParams());
    this.notices.report(message);
  }

  /** Runs the program that was asked for, after it was stopped or could not start. */
  retry(): void {
    this.source.load(this.source.requestedJob, this.#onready);
  }

  /** Goes back to the link that was opened last. */
  reopen(): void {
    this.open(this.#openedLink);
  }

  /** Changes what a link names, and nothing else, as the reader's own choice. */
  applyLinkChanges(params: URLSearchParams, onshown = () => {}): void {
    this.markAsReaders([...params.keys()]);
    this.#applyLink(params, onshown);
  }

  /** Changes what a phrase's link names, and nothing else. What it changes is no longer the reader's. */
  showPhrase(params: URLSearchParams, onshown = () => {}): void {
    const { targetJob } = this.source;
    const changed = changedKeys(targetJob, withLinkChanges(this.scene, targetJob, params));
    this.#readersKeys = this.#readersKeys.filter((key) => !changed.includes(key));
    this.#applyLink(params, onshown);
  }

  #applyLink(params: URLSearchParams, onshown: () => void): void {
    const { step } = readLink(this.scene, params);
    const job = withLinkChanges(this.scene, this.source.targetJob, params);
    const startsOver = step || namesInputOrProgram(this.scene, params);
    const moment = this.state.step;
    const onready = () => {
      if (startsOver) this.#startOver(step);
      else this.#goTo(moment);
      onshown();
    };
    this.#load(job, onready, { keepsLastRun: true });
  }

  seek(where: StepOrMoment): void {
    this.player.seek(this.track.stepAt(where) ?? 0);
    this.questions.revealStep();
  }

  setInput(text: string, where?: StepOrMoment): void {
    this.change({ text, caseIndex: 0 }, where);
  }

  /** Records another input, case or seed. */
  change(change: Partial<Job>, where?: StepOrMoment): void {
    const { scene, source } = this;
    this.markAsReaders('seed' in change ? ['input', 'seed'] : ['input']);
    this.#load(withNewInput(scene, source.targetJob, change), () => {
      // Entering the link's own input again brings back the link's range of steps.
      const { job, setup } = readLink(scene, this.#openedLink);
      const isLinkInput = where === undefined && isSameTrace(scene.tracer, job, source.job);
      this.#startOver(where, isLinkInput ? setup : undefined);
    });
  }

  setOptions(changed: Options, where?: StepOrMoment, playOn = false): void {
    const { source, player } = this;
    const job = withOptions(source.targetJob, changed);
    this.markAsReaders(Object.keys(changed));
    if (source.isRecording && where === undefined) return this.#load(job, this.#onready);
    if (where === undefined && source.switchIfSameTrace(job)) return;
    const moment = where ?? this.state.step;
    this.#load(job, () => {
      this.#goTo(moment);
      if (playOn && player.step < this.track.last) player.play(REPLY_PACE_MS);
    });
  }

  /** Gives up the job that is running. */
  stop(): void {
    this.source.cancel();
    const message = this.source.isRunMissing
      ? 'Stopped before the program had run to its end.'
      : 'Stopped. The stage still shows the run before.';
    this.source.refuse({ message, fixes: [] });
  }

  /** Stops the clock and any worker. */
  close(): void {
    this.player.pause();
    this.source.close();
  }

  #load(job: Job, onready: () => void, loadOptions?: { keepsLastRun: boolean }): void {
    this.player.pause();
    this.#awaitedStep = undefined;
    this.#onready = onready;
    this.source.load(job, onready, loadOptions);
  }

  /** Makes `job` the requested one without recording it. */
  #holdJob(job: Job): void {
    this.player.pause();
    this.#awaitedStep = undefined;
    this.#onready = () => this.#startOver();
    this.source.request(job);
  }

  #refuseJob(job: Job, message: string): void {
    this.#holdJob(job);
    this.source.refuse({ message, fixes: [] });
  }

  /** Puts the player at a step. By default, a practice set opens at its first open question. */
  #goTo(where?: StepOrMoment): void {
    const { practice } = this.questions;
    const defaultStep = practice ? (practice.openSteps[0] ?? 'end') : (this.scene.opensAt ?? 0);
    this.player.startAt(this.track.stepAt(where ?? defaultStep) ?? 0);
    this.questions.resetStep();
  }

  #startOver(where?: StepOrMoment, range?: Pick<Setup, 'from' | 'to'>): void {
    // A range of steps belongs to the trace it was chosen for.
    this.changeSetup({ from: range?.from, to: range?.to });
    this.#goTo(where);
  }
}
