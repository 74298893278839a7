import type { PointTarget } from '../pointable';
import { flatten, type TreeItem } from './item';

/** The node being pointed at, shared by a tree and the figures beside it. */
export class Pointer {
  constructor(
    private readonly root: () => TreeItem,
    readonly activate?: (id: number) => void,
    /** Whether activating is easily undone, and so needs no pointing first. */
    private readonly isHarmless = false,
  ) {}

  /**
   * The id of the node being pointed at. It is reset whenever the tree changes, so that a resting
   * pointer never colours a step.
   */
  id = $derived.by((): number | undefined => {
    this.root();
    return undefined;
  });

  /** The ids of that node and its descendants. */
  readonly litIds = $derived.by(() => {
    if (this.id === undefined) return new Set<number>();
    const item = flatten(this.root()).find(({ id }) => id === this.id);
    const subtree = item ? flatten(item) : [];
    return new Set(subtree.map(({ id }) => id).filter((id) => id !== undefined));
  });

  isLit(id?: number): boolean {
    return id !== undefined && this.litIds.has(id);
  }

  targetOf(id?: number): PointTarget | undefined {
    if (id === undefined) return undefined;
    return {
      isPointed: () => this.isHarmless || this.id === id,
      point: (isOn) => (this.id = isOn ? id : undefined),
      activate: () => this.activate?.(id),
    };
  }
}
