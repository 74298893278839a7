import type { Point } from '../geometry';
import { eased } from '../motion.svelte';
import { clamp } from '../../base/numbers';
import { isReadable, viewAt, wholeView, type Extent, type Size } from './camera';
import type { Gesture } from './gestures';

interface Subject {
  extent: Extent;
  size: Size;
  focus: Point;
  isWhole: boolean;
}

/** Follows the cell in hand. The reader may look elsewhere until that cell changes. */
export class Viewport {
  readonly #subject: () => Subject;
  readonly #eased: { readonly current: number };

  constructor(subject: () => Subject) {
    this.#subject = subject;
    this.#eased = eased(() => this.level);
  }

  readonly #extent = $derived.by(() => this.#subject().extent);
  readonly #isWhole = $derived.by(() => this.#subject().isWhole);
  readonly #focusKey = $derived.by(() => JSON.stringify(this.#subject().focus));

  /** From 0, the whole table, to 1, readable cells. */
  level = $derived.by((): number => (this.#extent && !this.#isWhole ? 1 : 0));
  /** Where the reader has panned to. */
  elsewhere = $derived.by((): Point | undefined => void this.#focusKey);

  readonly fits = $derived.by(() => isReadable(wholeView(this.#extent, this.#subject().size)));
  readonly #centre = $derived.by(() => this.elsewhere ?? this.#subject().focus);
  readonly camera = $derived.by(() =>
    viewAt(this.#extent, this.#subject().size, this.#eased.current, this.#centre),
  );
  /** Cells travel from step to step, but must not lag behind a zoom or a drag. */
  readonly glides = $derived.by(() => !this.fits && this.#eased.current === 1 && !this.elsewhere);

  zoomTo(level: number): void {
    this.level = clamp(level, 0, 1);
  }

  follow({ across, down, growth }: Gesture): void {
    const { cellWidth, cellHeight } = this.camera;
    const { rows, columns } = this.#extent;
    this.zoomTo(this.level + Math.log(growth) / Math.log(Math.max(rows, columns)));
    if (across === 0 && down === 0) return;
    this.elsewhere = {
      x: clamp(this.#centre.x - across / cellWidth, 0, columns - 1),
      y: clamp(this.#centre.y - down / cellHeight, 0, rows - 1),
    };
  }
}
