import { Clicker } from '../../../stage/session/clicker';
import type { Host } from '../../../stage/host';
import { amended } from '../../../stage/session/jobs';
import { keysOf, readLink, writeLink, type Panel, type ReadLink } from '../../../stage/link';
import type { Scene } from '../../../stage/scene';
import { Session } from '../../../stage/session/session.svelte';
import { isSameTrace, type Job } from '../../../trace/recording';
import type { Driven } from '../plugin';

const subjectOf = ({ text, options }: Job) =>
  JSON.stringify([text.trim(), options.program, options.example]);

/** One slide's stage. The teacher may leave the slide's input for the room's, and return. */
export class SlideStage implements Driven {
  readonly session: Session;
  /** The panels that its link asks for, if it names any. */
  readonly panels?: readonly Panel[];
  readonly #clicker: Clicker;
  readonly #link: ReadLink;
  /** Where the slide was left. */
  #left = 0;
  /** The job that `notePlace` saw last. */
  #seen: Job;
  /** Whether a phrase has taken the stage out of the slide's range. */
  #isAtPhrase = $state(false);
  /** The direction from which the slide was entered, while its input is still being recorded. */
  #entering?: 1 | -1;

  constructor(
    scene: Scene,
    host: Host,
    private readonly keys: URLSearchParams,
  ) {
    this.#link = readLink(scene, keys);
    this.session = new Session(scene, host);
    this.#clicker = new Clicker(this.session, { isByGrain: true, range: () => this.#moment });
    this.panels = keys.has('panels') ? this.#link.setup.panels : undefined;
    this.session.quizzing.address('room');
    this.session.open(keys);
    this.#seen = this.session.source.asked;
  }

  get #isOneMoment(): boolean {
    const { step, setup } = this.#link;
    return step !== undefined && !setup.from && !setup.to;
  }

  get #moment(): [number, number] | undefined {
    if (!this.#isOneMoment || this.isAway) return undefined;
    const at = this.session.track.stepAt(this.#link.step ?? '');
    return at === undefined ? undefined : [at, at];
  }

  /** Whether the stage shows something else than the slide's own steps. */
  get isAway(): boolean {
    return this.#isAtPhrase || subjectOf(this.session.source.asked) !== subjectOf(this.#link.job);
  }

  get range(): [first: number, last: number] {
    return this.#clicker.range;
  }

  get nextStep(): number | undefined {
    return this.#clicker.stepAfter(1);
  }

  get prompt() {
    return this.#clicker.prompt;
  }

  /** The link keys of what it shows, or of another step of that. */
  keysAt(step?: number): string {
    const { scene, state } = this.session;
    const setup = { ...state.setup, autoplay: false };
    const place = step === undefined ? state.step : `${step}`;
    return String(writeLink(scene, { ...state, setup, step: place }, Infinity));
  }

  /** Shows what `keysAt` gave before a reload. */
  restore(keys: string): void {
    this.#entering = undefined;
    this.#open(keysOf(keys));
  }

  /** To be called whenever the stage changes. */
  notePlace(): void {
    const { source, player, scene } = this.session;
    if (source.isRecording) return;
    const isRetyped = source.asked !== this.#seen && !this.isAway;
    this.#seen = source.asked;
    const job = { ...source.job, text: this.#link.job.text };
    if (this.#entering) this.enter(this.#entering);
    else if (isRetyped && isSameTrace(scene.tracer, job, this.#link.job)) this.#reopen();
    else if (!this.isAway) this.#left = player.step;
  }

  #open(keys: URLSearchParams): void {
    this.#isAtPhrase = false;
    this.session.open(keys);
    this.#seen = this.session.source.asked;
  }

  #reopen(): void {
    this.#open(new URLSearchParams([['step', `${this.#left}`], ...this.keys]));
  }

  /** False if it was never away. */
  return(): boolean {
    if (!this.isAway) return false;
    this.#reopen();
    return true;
  }

  /** Shows what a phrase names. From outside the slide's range, the next click returns. */
  follow(phrase: string): void {
    const { session } = this;
    const { scene, source, track } = session;
    const keys = keysOf(phrase);
    const step = track.stepAt(keys.get('step') ?? 'start') ?? -1;
    const [first, last] = this.range;
    const isSame = isSameTrace(scene.tracer, amended(scene, source.job, keys), source.job);
    const namesOnlyAPlace = [...keys.keys()].every((key) => key === 'step' || key === 'input');
    if (isSame && namesOnlyAPlace && step >= first && step <= last) return session.seek(step);
    this.#isAtPhrase = true;
    session.amend(keys);
  }

  /** A range is not skipped for being slow to record. A program may take too long to wait for. */
  get #isWorthWaitingFor(): boolean {
    const { source, scene } = this.session;
    return source.isRecording && !this.#isOneMoment && !scene.tracer.prepare;
  }

  forward(): boolean {
    if (this.#isAtPhrase) return this.return();
    if (this.session.source.isRecording) return this.return() || this.#isWorthWaitingFor;
    return this.#clicker.forward(true) || this.return();
  }

  back(): boolean {
    if (this.#isAtPhrase) return this.return();
    if (this.session.source.isRecording) return this.return() || this.#isWorthWaitingFor;
    return this.#clicker.back() || this.return();
  }

  enter(direction: 1 | -1): void {
    this.return();
    this.#entering = this.session.source.isRecording ? direction : undefined;
    if (this.#entering) return;
    this.#clicker.enter(direction);
    if (direction > 0 && this.session.setup.autoplay) this.session.player.play();
  }
}
