import { NO_TERM, type CellWriter, type Read, type Recurrence } from './recurrence';
import type { Shape } from './shape';

/** Stands for the cells that were last gathered by `all`. Any other read is a cell's index. */
const GATHERED = -2 as Read;

/**
 * Runs a cell's definition in floating point. It runs millions of times, so `at` and `term` allocate
 * nothing, stay small enough to be inlined, and hand all that is unusual to `weigh`.
 */
export class Evaluator implements CellWriter {
  /** How many terms the last cell had, possible or not. */
  terms = 0;
  private own = 0;
  /** A sum reads the cells before this index the quick way. */
  private limit = 0;
  private total = NaN;
  /** The weight with which the cell reads itself. */
  private loop = NaN;
  private gathered: Read[] = [];
  private readonly isSum: boolean;

  /** Filled in order, a table has no value yet in the cells after the one in hand. */
  constructor(
    private readonly recurrence: Recurrence,
    private readonly shape: Shape,
    private readonly values: Float64Array,
    private readonly isInOrder: boolean,
  ) {
    this.isSum = recurrence.rule === 'sum';
  }

  /** NaN if a possible term reads a cell that is outside the table, or has no value yet. */
  valueAt(own: number, first: number, second: number, third: number): number {
    this.own = own;
    this.limit = this.isSum ? own : 0;
    this.total = this.isSum ? 0 : NO_TERM[this.recurrence.rule];
    this.loop = this.terms = 0;
    this.recurrence.define(this, first, second, third);
    if (this.loop === 0) return this.total;
    return this.loop < 1 ? this.total / (1 - this.loop) : Infinity;
  }

  is(value: number): void {
    this.total = value;
  }

  at(first: number, second?: number, third?: number): Read {
    return this.shape.indexAt(first, second, third) as Read;
  }

  all(...reads: Read[]): Read {
    this.gathered = reads.flatMap((read) => this.cellsOf(read));
    return GATHERED;
  }

  term(_: string, isPossible: boolean, amount: number, read?: Read, top = 1, bottom = 1): void {
    this.terms += 1;
    if (!isPossible) return;
    if (read !== undefined && read >>> 0 < this.limit)
      this.total += (top / bottom) * (amount + this.values[read]);
    else this.weigh(top / bottom, amount, read);
  }

  private cellsOf(read?: Read): Read[] {
    return read === undefined ? [] : read === GATHERED ? this.gathered : [read];
  }

  private weigh(weight: number, amount: number, read?: Read): void {
    let [sum, loop] = [amount, 0];
    for (const index of this.cellsOf(read)) {
      if (index === this.own) loop += weight;
      else sum += index < 0 || (this.isInOrder && index > this.own) ? NaN : this.values[index];
    }
    if (this.isSum) {
      this.total += weight * sum;
      this.loop += loop;
    } else if (loop < 1) {
      // A choice is kept to, so each term that reads its own cell is solved by itself.
      const best = this.recurrence.rule === 'min' ? Math.min : Math.max;
      this.total = best(this.total, (weight * sum) / (1 - loop));
    }
  }
}
