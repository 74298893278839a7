import { Clicker } from '../../../stage/session/clicker';
import type { Host } from '../../../stage/host';
import { withLinkChanges } from '../../../stage/session/jobs';
import { keysOf, readLink, writeLink, type Panel, type ParsedLink } from '../../../stage/link';
import type { Scene } from '../../../stage/scene';
import { Session } from '../../../stage/session/session.svelte';
import { isSameTrace, type Job } from '../../../trace/recording';
import type { ClickTarget } from '../plugin';

/** The input and the program of a job, as a string to compare. */
const inputAndProgramOf = ({ text, options }: Job) =>
  JSON.stringify([text.trim(), options.program, options.example, options.show]);

/** One slide's stage. The teacher may leave the slide's input for the room's, and return. */
export class SlideStage implements ClickTarget {
  readonly session: Session;
  /** The panels that the slide's link names, if it names any. */
  readonly panels?: readonly Panel[];
  readonly #clicker: Clicker;
  #keys: URLSearchParams;
  #link: ParsedLink;
  /** The last step at which the stage showed the slide's own input, to return to. */
  #returnStep = 0;
  /** The job that `noteChange` saw last. */
  #lastSeenJob: Job;
  /** Whether a phrase has taken the stage out of the slide's range. */
  #isAtPhrase = $state(false);
  /** The direction from which the slide was entered, while its input is still being recorded. */
  #pendingEntry?: 1 | -1;

  constructor(scene: Scene, host: Host, keys: URLSearchParams) {
    this.#keys = keys;
    this.#link = $state.raw(readLink(scene, keys));
    this.session = new Session(scene, host);
    this.#clicker = new Clicker(this.session, {
      isByGrain: true,
      range: () => this.#singleStepRange,
    });
    this.panels = keys.has('panels') ? this.#link.setup.panels : undefined;
    this.session.questions.setAudience('room');
    this.session.open(keys);
    this.#lastSeenJob = this.session.source.requestedJob;
  }

  get #isOneMoment(): boolean {
    const { step, setup } = this.#link;
    return step !== undefined && !setup.from && !setup.to;
  }

  get #singleStepRange(): [number, number] | undefined {
    if (!this.#isOneMoment || this.isAway) return undefined;
    const at = this.session.track.stepAt(this.#link.step ?? '');
    return at === undefined ? undefined : [at, at];
  }

  /** Whether the stage shows something other than the slide's own steps. */
  get isAway(): boolean {
    return (
      this.#isAtPhrase ||
      inputAndProgramOf(this.session.source.requestedJob) !== inputAndProgramOf(this.#link.job)
    );
  }

  get range(): [first: number, last: number] {
    return this.#clicker.range;
  }

  /** Which of the slide's phrases the clicks have reached, if they go through its phrases. */
  get phraseIndex(): number {
    return -1;
  }

  /** The link keys of what the next click shows, unless it leaves this stage. */
  get nextKeys(): string | undefined {
    const step = this.#clicker.stepAfter(1);
    return step === undefined ? undefined : this.keysAt(step);
  }

  get prompt() {
    return this.#clicker.prompt;
  }

  /** The link keys of what the stage shows, at its own step or at `step`. */
  keysAt(step?: number): string {
    const { scene, state } = this.session;
    const setup = { ...state.setup, autoplay: false };
    const stepKey = step === undefined ? state.step : `${step}`;
    return String(writeLink(scene, { ...state, setup, step: stepKey }, Infinity));
  }

  /** Only a stage whose clicks are phrases has this. Returns false if there is no such phrase. */
  protected reachPhrase?(index: number): boolean;

  /** Makes another link the slide's own. */
  protected moveTo(keys: URLSearchParams): void {
    this.#keys = keys;
    this.#link = readLink(this.session.scene, keys);
    this.#open(keys);
  }

  /** Shows what `keysAt` gave before a reload. */
  restore(keys: string, phraseIndex = -1): void {
    this.reachPhrase?.(phraseIndex);
    this.#pendingEntry = undefined;
    this.#open(keysOf(keys));
  }

  /** Must be called whenever the stage changes. Returns whether it has moved the stage in turn. */
  noteChange(): boolean {
    const { source, player, scene } = this.session;
    if (source.isRecording) return false;
    const isRetyped = source.requestedJob !== this.#lastSeenJob && !this.isAway;
    this.#lastSeenJob = source.requestedJob;
    if (this.#pendingEntry) {
      this.enter(this.#pendingEntry);
      return true;
    }
    // Typing the slide's own input again brings back the slide's range and step.
    const job = { ...source.job, text: this.#link.job.text };
    if (isRetyped && isSameTrace(scene.tracer, job, this.#link.job)) {
      this.#reopen();
      return true;
    }
    if (!this.isAway) this.#returnStep = player.step;
    return false;
  }

  #open(keys: URLSearchParams): void {
    this.#isAtPhrase = false;
    this.session.open(keys);
    this.#lastSeenJob = this.session.source.requestedJob;
  }

  #reopen(): void {
    this.#open(new URLSearchParams([['step', `${this.#returnStep}`], ...this.#keys]));
  }

  /** Goes back to the slide's own steps. Returns false if the stage was not away from them. */
  returnToSlide(): boolean {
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
    const isSame = isSameTrace(scene.tracer, withLinkChanges(scene, source.job, keys), source.job);
    const namesOnlyStepOrInput = [...keys.keys()].every((key) => key === 'step' || key === 'input');
    if (isSame && namesOnlyStepOrInput && step >= first && step <= last) return session.seek(step);
    this.#isAtPhrase = true;
    session.applyLinkChanges(keys);
  }

  /**
   * Whether a click waits for the recording. A range is not skipped for being slow to record, but a
   * program may take too long to wait for.
   */
  get #isWorthWaitingFor(): boolean {
    const { source, scene } = this.session;
    return source.isRecording && !this.#isOneMoment && !scene.tracer.prepare;
  }

  forward(): boolean {
    if (this.#isAtPhrase) return this.returnToSlide();
    if (this.session.source.isRecording) return this.returnToSlide() || this.#isWorthWaitingFor;
    return this.#clicker.forward(true) || this.returnToSlide();
  }

  back(): boolean {
    if (this.#isAtPhrase) return this.returnToSlide();
    if (this.session.source.isRecording) return this.returnToSlide() || this.#isWorthWaitingFor;
    return this.#clicker.back() || this.returnToSlide();
  }

  enter(direction: 1 | -1): void {
    this.returnToSlide();
    this.#pendingEntry = this.session.source.isRecording ? direction : undefined;
    if (this.#pendingEntry) return;
    this.#clicker.enter(direction);
    if (direction > 0 && this.session.setup.autoplay) this.session.player.play();
  }
}
