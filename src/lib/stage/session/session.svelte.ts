import { Player } from '../player/player.svelte';
import { isSameTrace, type Job } from '../../trace/recording';
import { spellStep } from '../../trace/timeline';
import type { Options } from '../../trace/tracer';
import type { Host } from '../host';
import { afresh, amended, hasSameSubject, startsAfresh, withOptions } from './jobs';
import {
  defaultJob,
  readLink,
  unknownMoments,
  writeLink,
  type LinkState,
  type Setup,
} from '../link';
import { Notices } from './notices.svelte';
import { Quizzing } from './quizzing.svelte';
import type { Actions, Narration, Scene } from '../scene';
import { Showing } from './showing.svelte';
import { Source } from './source.svelte';
import { StageTrack } from './stage-track.svelte';

const REPLY_PACE_MS = 900;

type Where = number | string;

/** One stage. It joins the parts, and carries out what is asked of several. Stages share nothing. */
export class Session implements Actions {
  readonly notices = new Notices();
  readonly source: Source;
  readonly track: StageTrack = new StageTrack(this);
  readonly player: Player = new Player(this.track);
  readonly quizzing: Quizzing = new Quizzing(this);
  readonly #showing: Showing = new Showing(this);
  #setup: Setup;
  /** What is to be done once the input being recorded is on stage. */
  #onready = () => {};
  /** The step that the link names, for as long as its program has no run. */
  #awaitedStep = $state<string>();
  #opened = new URLSearchParams();

  constructor(
    readonly scene: Scene,
    readonly host: Host,
  ) {
    this.source = new Source(scene, host, this.notices);
    this.#setup = $state.raw(readLink(scene, new URLSearchParams()).setup);
    if (scene.opensAt) this.player.place(this.track.stepAt(scene.opensAt) ?? 0);
  }

  readonly trace = $derived.by(() => this.source.recording.trace);

  get frame(): unknown {
    return this.#showing.frame;
  }

  get narration(): Narration {
    return this.#showing.narration;
  }

  get setup(): Setup {
    return this.#setup;
  }

  get state(): LinkState {
    const { player, host, source } = this;
    const step = source.isUnrun ? this.#awaitedStep : spellStep(this.track.timeline, player.step);
    const habits = { language: host.language, speed: player.speed, jump: player.grainName };
    return { job: source.staged, step, setup: this.setup, habits };
  }

  /** The link to what is on stage, unless its input is too long for one. */
  get link(): URLSearchParams | undefined {
    return writeLink(this.scene, this.state);
  }

  changeSetup(change: Partial<Setup>): void {
    this.quizzing.noteEntry();
    this.#setup = { ...this.setup, ...change };
  }

  /** Shows the state that a link describes. Keys that it leaves out go back to their defaults. */
  open(params: URLSearchParams): void {
    const { scene, host, player, quizzing } = this;
    const link = readLink(scene, params);
    const { job, step, setup, habits } = link;
    const resumed =
      step || params.has('seed') ? undefined : quizzing.progress.unfinishedSet(scene.id);
    this.#opened = params;
    if (scene.packing && link.isDamaged)
      return this.#withhold(
        withOptions({ ...job, text: '' }, scene.packing.blank),
        link.problems[0],
      );
    this.changeSetup(setup);
    if (habits.language) host.setLanguage(habits.language);
    player.setSpeed(habits.speed ?? 1);
    player.jumpBy(habits.jump ?? '');
    this.#load({ ...job, seed: resumed?.seed ?? job.seed }, () => {
      const unknown = unknownMoments(link, this.track.timeline);
      this.notices.report(...link.problems, ...unknown);
      this.#place(step);
      if (setup.autoplay) player.play();
    });
    this.#awaitedStep = step;
  }

  /** Opens a link whose input is gone. Its program waits for another, and no example takes its place. */
  openWithoutInput(params: URLSearchParams, message: string): void {
    const { job } = readLink(this.scene, params);
    if (!hasSameSubject(this.scene, job, defaultJob(this.scene)))
      return this.#withhold({ ...job, text: '' }, message);
    this.open(new URLSearchParams());
    this.notices.report(message);
  }

  /** Runs the program that was asked for, after it was stopped or could not start. */
  retry(): void {
    this.source.load(this.source.asked, this.#onready);
  }

  /** Goes back to the link that was opened last. */
  reopen(): void {
    this.open(this.#opened);
  }

  /** Changes what a phrase's link names, and nothing else. */
  amend(params: URLSearchParams, onshown = () => {}): void {
    const { step } = readLink(this.scene, params);
    const job = amended(this.scene, this.source.wanted, params);
    const startsOver = step || startsAfresh(this.scene, params);
    const moment = this.state.step;
    const onready = () => {
      if (startsOver) this.#startAt(step);
      else this.#place(moment);
      onshown();
    };
    this.#load(job, onready, { isChange: true });
  }

  seek(where: Where): void {
    this.player.seek(this.track.stepAt(where) ?? 0);
    this.quizzing.unveil();
  }

  setInput(text: string, where?: Where): void {
    this.change({ text, caseIndex: 0 }, where);
  }

  /** Records another input, case or seed. */
  change(change: Partial<Job>, where?: Where): void {
    const { scene, source } = this;
    this.#load(afresh(scene, source.wanted, change), () => {
      // The link's own input, entered again, has the link's range again.
      const { job, setup } = readLink(scene, this.#opened);
      const isLinksOwn = where === undefined && isSameTrace(scene.tracer, job, source.job);
      this.#startAt(where, isLinksOwn ? setup : undefined);
    });
  }

  setOptions(changed: Options, where?: Where, playOn = false): void {
    const { source, player } = this;
    const job = withOptions(source.wanted, changed);
    if (source.isRecording && where === undefined) return this.#load(job, this.#onready);
    if (where === undefined && source.restyle(job)) return;
    const moment = where ?? this.state.step;
    this.#load(job, () => {
      this.#place(moment);
      if (playOn && player.step < this.track.last) player.play(REPLY_PACE_MS);
    });
  }

  /** Gives up the job that is running. */
  stop(): void {
    this.source.cancel();
    const message = this.source.isUnrun
      ? 'Stopped before the program had run to its end.'
      : 'Stopped. The stage still shows the run before.';
    this.source.refuse({ message, fixes: [] });
  }

  /** Stops the clock and any worker. */
  close(): void {
    this.player.pause();
    this.source.close();
  }

  #load(job: Job, onready: () => void, manner?: { isChange: boolean }): void {
    this.player.pause();
    this.#awaitedStep = undefined;
    this.source.load(job, (this.#onready = onready), manner);
  }

  #withhold(job: Job, message: string): void {
    this.player.pause();
    this.#awaitedStep = undefined;
    this.#onready = () => this.#startAt();
    this.source.hold(job);
    this.source.refuse({ message, fixes: [] });
  }

  /** Without a place to go to, a practice set opens at its first open question. */
  #place(where?: Where): void {
    const { practice } = this.quizzing;
    const usual = practice ? (practice.open[0] ?? 'end') : (this.scene.opensAt ?? 0);
    this.player.place(this.track.stepAt(where ?? usual) ?? 0);
    this.quizzing.arrive();
  }

  #startAt(where?: Where, range?: Pick<Setup, 'from' | 'to'>): void {
    // A range of steps belongs to the trace it was chosen for.
    this.changeSetup({ from: range?.from, to: range?.to });
    this.#place(where);
  }
}
