import { untrack } from 'svelte';
import { Player, type Track } from '../player/player.svelte';
import type { Job } from '../trace/recording';
import { quote } from '../trace/refusal';
import { resolveStep, spellStep } from '../trace/timeline';
import type { Options } from '../trace/tracer';
import type { Host } from './host';
import { readLink, writeLink, type LinkState, type Setup } from './link';
import { Practice } from './practice.svelte';
import { Prediction } from './prediction.svelte';
import type { Actions, Scene } from './scene';
import { Source } from './source.svelte';

const READING_PACE_MS = 2200;
const REPLY_PACE_MS = 900;

/** One stage's whole state. Stages share nothing. */
export class Session implements Track, Actions {
  readonly source: Source;
  readonly player: Player = new Player(this);
  setup: Setup;
  /** What was wrong with the last link opened. */
  problems = $state.raw<string[]>([]);

  constructor(
    readonly scene: Scene,
    readonly host: Host,
  ) {
    this.source = new Source(scene, host);
    this.setup = $state.raw(readLink(scene, new URLSearchParams()).setup);
  }

  readonly trace = $derived.by(() => this.source.recording.trace);
  readonly timeline = $derived.by(() => this.scene.tracer.timeline(this.trace));
  readonly first = $derived.by(() => resolveStep(this.timeline, this.setup.from ?? 'start') ?? 0);
  readonly last = $derived.by(() => {
    const last = resolveStep(this.timeline, this.setup.to ?? 'end') ?? this.timeline.last;
    return Math.max(this.first, last);
  });
  readonly frame = $derived.by(() => this.scene.tracer.frameAt(this.trace, this.player.step));
  readonly narration = $derived.by(() => this.scene.narrate(this.frame, this.source.job.options));

  /** Starts afresh with each trace. */
  readonly prediction = $derived.by(() => {
    const { scene, host, trace } = this;
    return new Prediction(
      (step) => scene.questions?.(trace, step) ?? [],
      (report) => host.onanswer?.(scene.id, report),
    );
  });
  readonly isPredicting = $derived.by(() => this.setup.predict && !!this.scene.questions);
  readonly practice = $derived.by(() => {
    const { scene, host } = this;
    const exercises = scene.exercises?.(this.trace);
    if (!exercises) return undefined;
    const work = untrack(() => {
      const { seed } = this.source.job;
      const fresh = { scene: scene.id, seed, startedAt: Date.now(), marks: '' };
      return host.workOn?.(scene.id, seed) ?? fresh;
    });
    return new Practice(exercises, work, (report, answer) => {
      host.onscore?.(report);
      if (answer) host.onanswer?.(scene.id, answer, report.score);
    });
  });

  readonly isAsking = $derived.by(() => this.isPredicting || !!this.practice);
  readonly quiz = $derived.by(() => (this.practice ?? this.prediction).quiz);
  readonly question = $derived.by(() => {
    if (this.isPredicting) return this.prediction.openAt(this.player.step);
    return this.practice?.exercises[this.player.step]?.question;
  });
  readonly showsResults = $derived.by(() => !!this.practice && !this.question);

  get pace(): number {
    return this.scene.pace ?? READING_PACE_MS;
  }

  get state(): LinkState {
    const step = spellStep(this.timeline, this.player.step);
    return { job: this.source.job, step, setup: this.setup };
  }

  /** The link to what is on stage, unless its input is too long for one. */
  get link(): URLSearchParams | undefined {
    return writeLink(this.scene, this.state);
  }

  holdsAt(step: number): boolean {
    return !!this.practice || (this.isPredicting && !!this.prediction.openAt(step));
  }

  /** Shows the state that a link describes. Keys that it leaves out go back to their defaults. */
  open(params: URLSearchParams): void {
    const { job, step, setup, problems } = readLink(this.scene, params);
    this.setup = setup;
    const arrive = () => {
      const unknown = [step, setup.from, setup.to]
        .filter((where) => where !== undefined)
        .filter((where) => resolveStep(this.timeline, where) === undefined)
        .map((where) => `The link’s step ${quote(where)} is not a moment of this input.`);
      this.problems = [...problems, ...unknown];
      this.seek(step ?? 0);
      if (setup.autoplay) this.player.play();
    };
    const { source } = this;
    const isShown = JSON.stringify(job) === JSON.stringify(source.job) && source.text === job.text;
    if (isShown && !source.complaint && source.progress === undefined) arrive();
    else this.#load(job, arrive);
  }

  seek(where: number | string): void {
    this.player.seek(resolveStep(this.timeline, String(where)) ?? 0);
  }

  setInput(text: string, where: number | string = 0): void {
    this.change({ text, caseIndex: 0 }, where);
  }

  /** Records another input, case or seed. */
  change(change: Partial<Job>, where: number | string = 0): void {
    const { job } = this.source;
    const options = { ...job.options };
    for (const [key, rule] of Object.entries(this.scene.tracer.options ?? {})) {
      if (rule.perInput) options[key] = rule.initial;
    }
    this.#load({ ...job, options, ...change }, () => {
      // A range of steps belongs to the trace it was chosen for.
      this.setup = { ...this.setup, from: undefined, to: undefined };
      this.seek(where);
    });
  }

  setOptions(changed: Options, where?: number | string, playOn = false): void {
    const { source } = this;
    const job = { ...source.job, options: { ...source.job.options, ...changed } };
    const rules = Object.keys(changed).map((key) => this.scene.tracer.options?.[key]);
    if (rules.every((rule) => rule?.displayOnly)) {
      source.job = job;
      if (where !== undefined) this.seek(where);
      return;
    }
    const moment = where ?? this.state.step ?? 0;
    this.#load(job, () => {
      this.seek(moment);
      if (playOn && this.player.step < this.last) this.player.play(REPLY_PACE_MS);
    });
  }

  /** Leaves the open question for the next one at this step, or else the next step. */
  passQuestion(): void {
    if (this.question) this.prediction.pass(this.question);
    if (this.practice || !this.question) this.player.next();
  }

  /** Stops the clock and any worker. */
  close(): void {
    this.player.pause();
    this.source.cancel();
  }

  #load(job: Job, onready: () => void): void {
    this.player.pause();
    this.problems = [];
    this.source.load(job, onready);
  }
}
