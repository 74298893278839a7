import type { Host } from '../../../stage/host';
import { keysOf } from '../../../stage/link';
import type { Scene } from '../../../stage/scene';
import { SlideStage } from './slide-stage.svelte';

/** The stage of an editorial's slide, where each click shows the next phrase. */
export class PhraseStage extends SlideStage {
  /** How many of the phrases have been reached. */
  #reached = $state(0);

  constructor(
    scene: Scene,
    host: Host,
    private readonly opening: string,
    private readonly clicks: string[],
  ) {
    super(scene, host, keysOf(opening));
  }

  override get phraseIndex(): number {
    return this.#reached - 1;
  }

  override get nextKeys(): string | undefined {
    return this.clicks[this.#reached];
  }

  #reach(count: number): boolean {
    if (count < 0 || count > this.clicks.length) return false;
    this.#reached = count;
    this.moveTo(keysOf(this.clicks[count - 1] ?? this.opening));
    return true;
  }

  override follow(phrase: string): void {
    if (this.clicks.includes(phrase)) this.#reach(this.clicks.indexOf(phrase) + 1);
  }

  override forward(): boolean {
    return super.forward() || this.#reach(this.#reached + 1);
  }

  override back(): boolean {
    return this.returnToSlide() || this.#reach(this.#reached - 1);
  }

  override enter(direction: 1 | -1): void {
    this.#reach(direction > 0 ? 0 : this.clicks.length);
  }
}
