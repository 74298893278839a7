import type { Host } from '../../../stage/host';
import { keysOf } from '../../../stage/link';
import type { Scene } from '../../../stage/scene';
import { SlideStage } from './slide-stage.svelte';

/** The stage of an editorial's slide, where each click shows the next phrase. */
export class PhraseStage extends SlideStage {
  /** It is -1 until the first click. */
  #index = $state(-1);

  constructor(
    scene: Scene,
    host: Host,
    private readonly opening: string,
    private readonly clicks: string[],
  ) {
    super(scene, host, keysOf(opening));
  }

  override get phraseIndex(): number {
    return this.#index;
  }

  override get nextKeys(): string | undefined {
    return this.clicks[this.#index + 1];
  }

  protected override reachPhrase(index: number): boolean {
    if (index < -1 || index >= this.clicks.length) return false;
    this.#index = index;
    this.moveTo(keysOf(this.clicks[index] ?? this.opening));
    return true;
  }

  override follow(phrase: string): void {
    if (this.clicks.includes(phrase)) this.reachPhrase(this.clicks.indexOf(phrase));
  }

  override forward(): boolean {
    return super.forward() || this.reachPhrase(this.#index + 1);
  }

  override back(): boolean {
    return this.returnToSlide() || this.reachPhrase(this.#index - 1);
  }

  override enter(direction: 1 | -1): void {
    this.reachPhrase(direction > 0 ? -1 : this.clicks.length - 1);
  }
}
