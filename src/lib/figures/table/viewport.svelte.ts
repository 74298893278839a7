import type { Point } from '../geometry';
import { eased } from '../motion.svelte';
import { clamp } from '../../base/numbers';
import {
  isReadable,
  openingLevel,
  viewAt,
  wholeView,
  type TableExtent,
  type ViewSize,
} from './camera';
import type { Gesture } from './gestures';

interface ViewportInput {
  extent: TableExtent;
  size: ViewSize;
  focus: Point;
  isWhole: boolean;
}

/** Follows the cell in hand. The reader may look elsewhere until that cell changes. */
export class Viewport {
  readonly #input: () => ViewportInput;
  readonly #eased: { readonly current: number };

  constructor(input: () => ViewportInput) {
    this.#input = input;
    this.#eased = eased(() => this.level);
  }

  readonly #extent = $derived.by(() => this.#input().extent);
  readonly #isWhole = $derived.by(() => this.#input().isWhole);
  readonly #focusKey = $derived.by(() => JSON.stringify(this.#input().focus));

  /** The zoom, from 0 for the whole table to 1 for readable cells. A new table resets it. */
  level = $derived.by(() => openingLevel(this.#extent, this.#isWhole));
  /** Where the reader has panned to. A new cell in hand resets it. */
  pannedTo = $derived.by((): Point | undefined => void this.#focusKey);

  readonly fits = $derived.by(() => isReadable(wholeView(this.#extent, this.#input().size)));
  readonly #centre = $derived.by(() => this.pannedTo ?? this.#input().focus);
  readonly camera = $derived.by(() =>
    viewAt(this.#extent, this.#input().size, this.#eased.current, this.#centre),
  );
  /** Cells travel from step to step, but must not lag behind a zoom or a drag. */
  readonly glides = $derived.by(() => !this.fits && this.#eased.current === 1 && !this.pannedTo);

  zoomTo(level: number): void {
    this.level = clamp(level, 0, 1);
  }

  follow({ across, down, growth }: Gesture): void {
    const { cellWidth, cellHeight } = this.camera;
    const { rows, columns } = this.#extent;
    this.zoomTo(this.level + Math.log(growth) / Math.log(Math.max(rows, columns)));
    if (across === 0 && down === 0) return;
    this.pannedTo = {
      x: clamp(this.#centre.x - across / cellWidth, 0, columns - 1),
      y: clamp(this.#centre.y - down / cellHeight, 0, rows - 1),
    };
  }
}
