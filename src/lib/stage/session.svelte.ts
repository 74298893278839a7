import { Player, type Track } from '../player/player.svelte';
import type { Job } from '../trace/recording';
import { quote } from '../trace/refusal';
import { resolveStep, spellStep } from '../trace/timeline';
import type { Options } from '../trace/tracer';
import type { Host } from './host';
import { readLink, writeLink, type LinkState, type Setup } from './link';
import { Quizzing } from './quizzing.svelte';
import type { Actions, Narration, Scene } from './scene';
import { Source } from './source.svelte';

const READING_PACE_MS = 2200;
const REPLY_PACE_MS = 900;
const USUAL_CUE = 'What comes next, and why?';

type Where = number | string;

/** One stage: its input, its position, and the frame that they make. Stages share nothing. */
export class Session implements Track, Actions {
  readonly source: Source;
  readonly player: Player = new Player(this);
  readonly quizzing: Quizzing = new Quizzing(this);
  #setup: Setup;
  #problems = $state.raw<string[]>([]);
  /** What is to be done once the input being recorded is on stage. */
  #onready = () => {};
  #opened = new URLSearchParams();

  constructor(
    readonly scene: Scene,
    readonly host: Host,
  ) {
    this.source = new Source(scene, host);
    this.#setup = $state.raw(readLink(scene, new URLSearchParams()).setup);
  }

  readonly trace = $derived.by(() => this.source.recording.trace);
  readonly timeline = $derived.by(() => this.scene.tracer.timeline(this.trace));
  readonly first = $derived.by(() => resolveStep(this.timeline, this.setup.from ?? 'start') ?? 0);
  readonly last = $derived.by(() => {
    const last = resolveStep(this.timeline, this.setup.to ?? 'end') ?? this.timeline.last;
    return Math.max(this.first, last);
  });

  readonly #frame = $derived.by(() =>
    this.scene.tracer.frameAt(this.trace, this.player.step - Number(this.quizzing.isVeiled)),
  );
  /** What the figure draws. It is not the step's own frame while something is asked or kept back. */
  readonly frame = $derived.by(() => this.quizzing.posed?.frame ?? this.#frame);
  readonly narration = $derived.by((): Narration => {
    const { scene, source, quizzing } = this;
    const narration = scene.narrate(this.#frame, source.job.options);
    if (quizzing.posed) return { ...narration, caption: quizzing.posed.setting, tone: undefined };
    if (!quizzing.isVeiled) return narration;
    const next = scene.tracer.frameAt(this.trace, this.player.step);
    const { cue = USUAL_CUE } = scene.narrate(next, source.job.options);
    return { ...narration, caption: cue, tone: undefined };
  });

  get setup(): Setup {
    return this.#setup;
  }

  /** What went wrong with the last link opened, or the last thing asked of the stage. */
  get problems(): string[] {
    return this.#problems;
  }

  get pace(): number {
    return this.scene.pace ?? READING_PACE_MS;
  }

  get state(): LinkState {
    const { player, host } = this;
    const step = spellStep(this.timeline, player.step);
    const habits = { language: host.language, speed: player.speed, jump: player.grainName };
    return { job: this.source.job, step, setup: this.setup, habits };
  }

  /** The link to what is on stage, unless its input is too long for one. */
  get link(): URLSearchParams | undefined {
    return writeLink(this.scene, this.state);
  }

  holdsAt(step: number): boolean {
    return this.quizzing.holdsAt(step);
  }

  onleave(from: number, to: number): void {
    this.quizzing.leave(from, to);
  }

  dress(change: Partial<Setup>): void {
    this.quizzing.noteEntry();
    this.#setup = { ...this.setup, ...change };
  }

  report(...problems: string[]): void {
    this.#problems = problems;
  }

  /** Shows the state that a link describes. Keys that it leaves out go back to their defaults. */
  open(params: URLSearchParams, earlierProblems: string[] = []): void {
    const { scene, host, player, quizzing } = this;
    const { job, step, setup, habits, problems } = readLink(scene, params);
    const resumed =
      step || params.has('seed') ? undefined : quizzing.progress.unfinishedSet(scene.id);
    this.#opened = params;
    this.dress(setup);
    host.language = habits.language ?? host.language;
    [player.speed, player.grainName] = [habits.speed ?? 1, habits.jump ?? ''];
    this.#load({ ...job, seed: resumed?.seed ?? job.seed }, () => {
      const unknown = [step, setup.from, setup.to]
        .filter((where) => where !== undefined)
        .filter((where) => resolveStep(this.timeline, where) === undefined)
        .map((where) => `The link’s step ${quote(where)} is not a moment of this input.`);
      this.report(...earlierProblems, ...problems, ...unknown);
      this.#place(step);
      if (setup.autoplay) player.play();
    });
  }

  /** Goes back to the link that was opened last. */
  reopen(): void {
    this.open(this.#opened);
  }

  /** Changes what a phrase's link names, and nothing else. */
  amend(params: URLSearchParams): void {
    const { job: named, step } = readLink(this.scene, params);
    const { wanted } = this.source;
    const isNew = params.has('input') && named.text !== wanted.text;
    const { options, ...rest } = isNew ? this.#afresh({ text: named.text, caseIndex: 0 }) : wanted;
    const changed = Object.entries(named.options).filter(([key]) => params.has(key));
    const job = {
      ...rest,
      ...(params.has('seed') && { seed: named.seed }),
      options: { ...options, ...Object.fromEntries(changed) },
    };
    const where = step ?? (isNew ? undefined : this.state.step);
    this.#load(job, () => (isNew || step ? this.#startAt(where) : this.#place(where)));
  }

  seek(where: Where): void {
    this.player.seek(resolveStep(this.timeline, String(where)) ?? 0);
    this.quizzing.unveil();
  }

  setInput(text: string, where?: Where): void {
    this.change({ text, caseIndex: 0 }, where);
  }

  /** Records another input, case or seed. */
  change(change: Partial<Job>, where?: Where): void {
    this.#load(this.#afresh(change), () => this.#startAt(where));
  }

  setOptions(changed: Options, where?: Where, playOn = false): void {
    const { source } = this;
    const job = { ...source.wanted, options: { ...source.wanted.options, ...changed } };
    if (source.isRecording && where === undefined) return this.#load(job, this.#onready);
    if (where === undefined && source.restyle(job)) return;
    const moment = where ?? this.state.step;
    this.#load(job, () => {
      this.#place(moment);
      if (playOn && this.player.step < this.last) this.player.play(REPLY_PACE_MS);
    });
  }

  /** Stops the clock and any worker. */
  close(): void {
    this.player.pause();
    this.source.close();
  }

  /** The job with a change, less the options that belong to what it replaces. */
  #afresh(change: Partial<Job>): Job {
    const options = { ...this.source.wanted.options };
    for (const [key, rule] of Object.entries(this.scene.tracer.options ?? {})) {
      if (rule.perInput) options[key] = rule.initial;
    }
    return { ...this.source.wanted, options, ...change };
  }

  #load(job: Job, onready: () => void): void {
    this.player.pause();
    this.report();
    this.source.load(job, (this.#onready = onready));
  }

  /** Without a place to go to, a practice set opens at its first open question. */
  #place(where?: Where): void {
    const { practice } = this.quizzing;
    const usual = practice ? (practice.open[0] ?? this.timeline.last) : 0;
    this.player.place(resolveStep(this.timeline, String(where ?? usual)) ?? 0);
    this.quizzing.arrive();
  }

  #startAt(where?: Where): void {
    // A range of steps belongs to the trace it was chosen for.
    this.dress({ from: undefined, to: undefined });
    this.#place(where);
  }
}
