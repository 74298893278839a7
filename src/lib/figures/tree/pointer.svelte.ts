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

  /** A finger cannot hover, so its first tap points and its second activates. */
  handlers(id?: number) {
    if (id === undefined) return {};
    return {
      // The tap that only points may be the first of a quick two.
      'data-repeats': this.id === id ? undefined : '',
      onpointermove: ({ pointerType }: PointerEvent) => pointerType === 'mouse' && (this.id = id),
      onpointerleave: ({ pointerType }: PointerEvent) =>
        pointerType === 'mouse' && (this.id = undefined),
      onclick: () => (this.isHarmless || this.id === id ? this.activate?.(id) : (this.id = id)),
    };
  }
}
