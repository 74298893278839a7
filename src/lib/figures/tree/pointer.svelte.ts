import { pointable } from '../pointable';
import { flatten, type TreeItem } from './item';

/** The node being pointed at, shared by a tree and the figures beside it. */
export class Pointer {
  constructor(
    private readonly root: () => TreeItem,
    readonly activate?: (id: number) => void,
    /** Whether activating is easily undone, and so needs no pointing first. */
    private readonly isHarmless = false,
  ) {}

  /** Forgotten when the picture changes, so that a resting pointer never colours a step. */
  id = $derived.by((): number | undefined => void this.root());

  /** That node and all under it. */
  readonly lit = $derived.by(() => {
    const item =
      this.id === undefined ? undefined : flatten(this.root()).find(({ id }) => id === this.id);
    return new Set(item ? flatten(item).flatMap(({ id }) => id ?? []) : []);
  });

  lights(id?: number): boolean {
    return id !== undefined && this.lit.has(id);
  }

  handlers(id?: number) {
    if (id === undefined) return {};
    return pointable({
      isPointed: () => this.isHarmless || this.id === id,
      point: (isOn) => (this.id = isOn ? id : undefined),
      activate: () => this.activate?.(id),
    });
  }
}
