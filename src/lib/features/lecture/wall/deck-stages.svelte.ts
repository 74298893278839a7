import { untrack } from 'svelte';
import type { Host } from '../../../stage/host';
import { keysOf } from '../../../stage/link';
import { isCostly } from '../cost';
import type { Slide } from '../format';
import type { LectureScenes } from '../lecture-scenes.svelte';
import { PhraseStage } from './phrase-stage.svelte';
import { SlideStage } from './slide-stage.svelte';

/**
 * The stages of a lecture on the wall. Those of the current slide and its neighbours are open.
 * Further away, a stage stays open with whatever the room played on it, unless it is costly or has
 * left its slide's input.
 */
export class DeckStages {
  #open = $state.raw(new Map<number, { stage: SlideStage; isCostly: boolean }>());

  constructor(
    private readonly slides: Slide[],
    private readonly scenes: LectureScenes,
    private readonly host: Host,
  ) {}

  at(index: number): SlideStage | undefined {
    return this.#open.get(index)?.stage;
  }

  /** Opens the stages of a slide and its neighbours. The scenes must have been loaded. */
  openAround(index: number): void {
    const near = [index, index + 1, index - 1];
    const open = new Map(untrack(() => this.#open));
    for (const [at, { stage, isCostly }] of open) {
      if (near.includes(at) || !(isCostly || stage.isAway)) continue;
      stage.session.close();
      open.delete(at);
    }
    for (const at of near.filter((nearIndex) => this.slides[nearIndex] && !open.has(nearIndex))) {
      const slide = this.slides[at];
      const scene = this.scenes.of(slide);
      if (!scene || !slide.stage) continue;
      const { keys, clicks } = slide.stage;
      const stage = clicks
        ? new PhraseStage(scene, this.host, keys, clicks)
        : new SlideStage(scene, this.host, keysOf(keys));
      open.set(at, { stage, isCostly: isCostly(scene, slide.stage) });
    }
    this.#open = open;
  }

  close(): void {
    for (const { stage } of this.#open.values()) stage.session.close();
  }
}
