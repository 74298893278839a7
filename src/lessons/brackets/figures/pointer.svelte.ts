import { flatten, type Sprig } from './sprigs';

/** The pair being pointed at, shared by the string, the tree and the coins. */
export class Pointer {
  constructor(
    private readonly root: () => Sprig,
    readonly activate?: (pair: number) => void,
    /** Whether activating is easily undone, and so needs no pointing first. */
    private readonly isHarmless = false,
  ) {}

  /** Forgotten when the picture changes, so that a resting pointer never colours a step. */
  pair = $derived.by((): number | undefined => void this.root());

  /** That pair and all inside it. */
  readonly lit = $derived.by(() => {
    const sprig =
      this.pair === undefined
        ? undefined
        : flatten(this.root()).find(({ pair }) => pair === this.pair);
    return new Set(sprig ? flatten(sprig).flatMap(({ pair }) => pair ?? []) : []);
  });

  lights(pair?: number): boolean {
    return pair !== undefined && this.lit.has(pair);
  }

  /** A finger cannot hover, so its first tap points and its second activates. */
  handlers(pair?: number) {
    if (pair === undefined) return {};
    return {
      // The tap that only points may be the first of a quick two.
      'data-repeats': this.pair === pair ? undefined : '',
      onpointermove: ({ pointerType }: PointerEvent) =>
        pointerType === 'mouse' && (this.pair = pair),
      onpointerleave: ({ pointerType }: PointerEvent) =>
        pointerType === 'mouse' && (this.pair = undefined),
      onclick: () =>
        this.isHarmless || this.pair === pair ? this.activate?.(pair) : (this.pair = pair),
    };
  }
}
