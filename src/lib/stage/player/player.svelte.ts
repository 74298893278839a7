import { clamp } from '../../base/numbers';
import type { Grain, Timeline } from '../../trace/timeline';

export const SPEEDS = [0.5, 1, 2, 4, 16, 100, 10_000];

/** What the player moves along. */
export interface Track {
  readonly timeline: Timeline;
  /** The range of steps on offer. */
  readonly first: number;
  readonly last: number;
  /** Milliseconds a step at normal speed. */
  readonly pace: number;
  /** Whether jumping or playing forward must stop here, as at an open question. */
  holdsAt(step: number): boolean;
  /** Told of each move along the track, just before it is made. */
  onleave(from: number, to: number): void;
}

/** The position in a trace. Every control only sets `step`: there is nothing to undo. */
export class Player {
  #wanted = $state(0);
  #frame = 0;
  #isPlaying = $state(false);
  #speed = $state(1);
  #grainName = $state('');

  constructor(readonly track: Track) {}

  get step(): number {
    return clamp(this.#wanted, this.track.first, this.track.last);
  }

  get isPlaying(): boolean {
    return this.#isPlaying;
  }

  get speed(): number {
    return this.#speed;
  }

  /** The grain that was chosen, which this track may not have. Empty until one is. */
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

  jumpBy(grainName: string): void {
    this.#grainName = grainName;
  }

  seek(step: number): void {
    this.pause();
    this.#move(step);
  }

  /** Starts from a step, on a track that may be new. That is no move along it. */
  place(step: number): void {
    this.pause();
    this.#wanted = step;
  }

  next(): void {
    this.seek(this.step + 1);
  }

  previous(): void {
    this.seek(this.step - 1);
  }

  /** Where a jump would land. */
  landing(direction: 1 | -1): number {
    return this.#walk(direction, this.grain?.stopsAt ?? (() => true));
  }

  jump(direction: 1 | -1): void {
    this.seek(this.landing(direction));
  }

  /** Goes forward to the first step where the track holds, or else to the end. */
  runAhead(): void {
    this.seek(this.#walk(1, () => false));
  }

  /** Plays to the end. `pace` overrides the scene's, for a reply in a game. */
  play(pace = this.track.pace): void {
    if (this.isPlaying || this.track.first === this.track.last) return;
    if (this.step === this.track.last) this.#move(this.track.first);
    this.#isPlaying = true;
    let before: number | undefined;
    let owed = 0;
    const tick = (now: number) => {
      // A long gap means that the page was stalled, and is not made up for.
      owed += (Math.min(now - (before ?? now), 250) * this.speed) / pace;
      before = now;
      if (owed >= 1) {
        const target = this.step + Math.floor(owed);
        owed %= 1;
        this.#move(this.#walk(1, (step) => step === target));
        if (this.step === this.track.last || this.track.holdsAt(this.step)) return this.pause();
      }
      this.#frame = requestAnimationFrame(tick);
    };
    this.#frame = requestAnimationFrame(tick);
  }

  pause(): void {
    if (this.#frame) cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#isPlaying = false;
  }

  toggle(): void {
    if (this.isPlaying) this.pause();
    else this.play();
  }

  #move(step: number): void {
    const to = clamp(step, this.track.first, this.track.last);
    if (to !== this.step) this.track.onleave(this.step, to);
    this.#wanted = to;
  }

  #walk(direction: 1 | -1, stopsAt: (step: number) => boolean): number {
    const { first, last } = this.track;
    let step = this.step + direction;
    while (step > first && step < last) {
      if (stopsAt(step) || (direction > 0 && this.track.holdsAt(step))) break;
      step += direction;
    }
    return step;
  }
}
