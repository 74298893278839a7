import { clamp } from '../../base/numbers';
import type { Grain, Timeline } from '../../trace/timeline';

export const SPEEDS = [0.5, 1, 2, 4, 16, 100, 10_000];

/** A longer gap between animation frames means that the page stalled, and is not made up for. */
const LONGEST_FRAME_MS = 250;

/** What the player moves along. */
export interface Track {
  readonly timeline: Timeline;
  /** The range of steps on offer. */
  readonly first: number;
  readonly last: number;
  /** Milliseconds a step at normal speed. */
  readonly pace: number;
  /** Whether jumping or playing forward must stop here, as at an open question. */
  pausesAt(step: number): boolean;
  /** Called just before each move along the track. */
  onbeforemove(from: number, to: number): void;
}

/** The position in a trace. Every control only sets `step`: there is nothing to undo. */
export class Player {
  #unclampedStep = $state(0);
  #animationFrame = 0;
  #isPlaying = $state(false);
  #speed = $state(1);
  #grainName = $state('');

  constructor(readonly track: Track) {}

  get step(): number {
    return clamp(this.#unclampedStep, this.track.first, this.track.last);
  }

  get isAtFirst(): boolean {
    return this.step === this.track.first;
  }

  get isAtLast(): boolean {
    return this.step === this.track.last;
  }

  get isPlaying(): boolean {
    return this.#isPlaying;
  }

  get speed(): number {
    return this.#speed;
  }

  /**
   * The name of the chosen grain, which this track may not have. It is empty until one is chosen.
   */
  get grainName(): string {
    return this.#grainName;
  }

  /** The coarser grain in use, if the scene has one. */
  get grain(): Grain | undefined {
    const { grains } = this.track.timeline;
    return grains.find(({ name }) => name === this.grainName) ?? grains[0];
  }

  setSpeed(speed: number): void {
    this.#speed = speed;
  }

  setGrain(grainName: string): void {
    this.#grainName = grainName;
  }

  seek(step: number): void {
    this.pause();
    this.#move(step);
  }

  /** Sets the step without counting it as a move along the track, which may be a new one. */
  startAt(step: number): void {
    this.pause();
    this.#unclampedStep = step;
  }

  next(): void {
    this.seek(this.step + 1);
  }

  previous(): void {
    this.seek(this.step - 1);
  }

  /** The step that a jump would go to. */
  jumpTarget(direction: 1 | -1): number {
    return this.#findStop(direction, this.grain?.stopsAt ?? (() => true));
  }

  jump(direction: 1 | -1): void {
    this.seek(this.jumpTarget(direction));
  }

  /** Goes forward to the next step where the track pauses, or else to the end. */
  seekNextPause(): void {
    this.seek(this.#findStop(1, () => false));
  }

  /** Plays to the end. `pace` overrides the scene's, for a reply in a game. */
  play(pace = this.track.pace): void {
    if (this.isPlaying || this.track.first === this.track.last) return;
    if (this.isAtLast) this.#move(this.track.first);
    this.#isPlaying = true;
    let lastTickAt: number | undefined;
    let stepsDue = 0;
    const tick = (now: number) => {
      const elapsedMs = Math.min(now - (lastTickAt ?? now), LONGEST_FRAME_MS);
      stepsDue += (elapsedMs * this.speed) / pace;
      lastTickAt = now;
      if (stepsDue >= 1) {
        const target = this.step + Math.floor(stepsDue);
        stepsDue %= 1;
        this.#move(this.#findStop(1, (step) => step === target));
        if (this.isAtLast || this.track.pausesAt(this.step)) return this.pause();
      }
      this.#animationFrame = requestAnimationFrame(tick);
    };
    this.#animationFrame = requestAnimationFrame(tick);
  }

  pause(): void {
    if (this.#animationFrame) cancelAnimationFrame(this.#animationFrame);
    this.#animationFrame = 0;
    this.#isPlaying = false;
  }

  toggle(): void {
    if (this.isPlaying) this.pause();
    else this.play();
  }

  #move(step: number): void {
    const to = clamp(step, this.track.first, this.track.last);
    if (to !== this.step) this.track.onbeforemove(this.step, to);
    this.#unclampedStep = to;
  }

  #findStop(direction: 1 | -1, stopsAt: (step: number) => boolean): number {
    const { first, last } = this.track;
    let step = this.step + direction;
    while (step > first && step < last) {
      if (stopsAt(step) || (direction > 0 && this.track.pausesAt(step))) break;
      step += direction;
    }
    return step;
  }
}
