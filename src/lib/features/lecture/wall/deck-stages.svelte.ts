import { untrack } from 'svelte';
import type { Host } from '../../../stage/host';
import { keysOf } from '../../../stage/link';
import { isCostly } from '../cost';
import type { Slide } from '../format';
import type { Scenes } from '../scenes.svelte';
import { SlideStage } from './slide-stage.svelte';

/**
 * The stages of a lecture on the wall. Those of the slide and its neighbours are open. A small one
 * stays open after that, with whatever the room played on it, and a costly one is let go.
 */
export class DeckStages {
  #open = $state.raw(new Map<number, { stage: SlideStage; isCostly: boolean }>());

  constructor(
    private readonly slides: Slide[],
    private readonly scenes: Scenes,
    private readonly host: Host,
  ) {}

  at(index: number): SlideStage | undefined {
    return this.#open.get(index)?.stage;
  }

  /** The scenes must have been loaded. */
  openAround(index: number): void {
    const near = [index, index + 1, index - 1];
    const open = new Map(untrack(() => this.#open));
    for (const [at, { stage, isCostly }] of open) {
      if (near.includes(at) || !(isCostly || stage.isAway)) continue;
      stage.session.close();
      open.delete(at);
    }
    for (const at of near.filter((one) => this.slides[one] && !open.has(one))) {
      const slide = this.slides[at];
      const scene = this.scenes.of(slide);
      if (!scene || !slide.stage) continue;
      const stage = new SlideStage(scene, this.host, keysOf(slide.stage.keys));
      open.set(at, { stage, isCostly: isCostly(scene, slide.stage) });
    }
    this.#open = open;
  }

  close(): void {
    for (const { stage } of this.#open.values()) stage.session.close();
  }
}
