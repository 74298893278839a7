import type { Point } from '$lib/figures/geometry';
import { eased } from '$lib/figures/motion.svelte';
import { clamp } from '$lib/trace/numbers';
import { keyOf, type State } from '../model/recurrence';
import { isReadable, placeOf, viewAt, wholeView } from './camera';
import type { Gesture } from './gestures';

interface Subject {
  deck: number;
  size: { width: number; height: number };
  focus: State;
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

  readonly #deck = $derived.by(() => this.#subject().deck);
  readonly #isWhole = $derived.by(() => this.#subject().isWhole);
  readonly #focusKey = $derived.by(() => keyOf(this.#subject().focus));

  /** From 0, the whole table, to 1, readable cells. */
  level = $derived.by((): number => (this.#deck > 0 && !this.#isWhole ? 1 : 0));
  /** Where the reader has panned to. */
  elsewhere = $derived.by((): Point | undefined => void this.#focusKey);

  readonly fits = $derived.by(() => isReadable(wholeView(this.#deck, this.#subject().size)));
  readonly #centre = $derived.by(() => this.elsewhere ?? placeOf(this.#subject().focus));
  readonly camera = $derived.by(() =>
    viewAt(this.#deck, this.#subject().size, this.#eased.current, this.#centre),
  );
  /** Cells travel from step to step, but must not lag behind a zoom or a drag. */
  readonly glides = $derived.by(() => !this.fits && this.#eased.current === 1 && !this.elsewhere);

  zoomTo(level: number): void {
    this.level = clamp(level, 0, 1);
  }

  follow({ across, down, growth }: Gesture): void {
    const { cellWidth, cellHeight } = this.camera;
    const last = this.#deck / 2;
    this.zoomTo(this.level + Math.log(growth) / Math.log(last + 1));
    if (across === 0 && down === 0) return;
    this.elsewhere = {
      x: clamp(this.#centre.x - across / cellWidth, 0, last),
      y: clamp(this.#centre.y - down / cellHeight, 0, last),
    };
  }
}
