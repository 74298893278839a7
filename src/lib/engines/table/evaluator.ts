import { sum } from '../../base/numbers';
import { VALUE_WITHOUT_TERMS, type CellWriter, type CellRead, type Recurrence } from './recurrence';
import { OUTSIDE, type Shape } from './shape';
import { recordCell } from './terms';

/** Runs a cell's definition in floating point. A read is the cell's value, or NaN if there is none. */
export class Evaluator implements CellWriter {
  /** Each cell's value, which is NaN until it is stored. */
  readonly values: Float64Array;
  /** How many terms the cell in hand has, possible or not. */
  protected terms = 0;
  protected total = NaN;

  constructor(
    private readonly recurrence: Recurrence,
    private readonly shape: Shape,
  ) {
    this.values = new Float64Array(shape.size).fill(NaN);
  }

  /** Gives one cell its value. */
  store(index: number, first: number, second: number, third: number): void {
    this.total = VALUE_WITHOUT_TERMS[this.recurrence.rule];
    this.recurrence.define(this, first, second, third);
    this.values[index] = Number.isNaN(this.total) ? this.solveFor(index) : this.total;
  }

  /**
   * Stores a row, and counts its steps. Gives the index at which it stopped: the next row's first,
   * or a cell with a possible term that reads outside the table, or reads an empty cell.
   */
  storeRow(row: number, stepsBefore: Int32Array): number {
    const { values, shape, recurrence } = this;
    const { starts, stride, axes } = shape;
    const head = shape.headOf(row);
    const emptyTotal = VALUE_WITHOUT_TERMS[recurrence.rule];
    const depth = axes.length;
    const first = head[0] ?? 0;
    const second = head[1] ?? 0;
    const end = starts[row + 1];
    const { define } = recurrence;
    let index = starts[row];
    let steps = stepsBefore[index];
    for (let place = shape.origins[row]; index < end; index += 1, place += stride) {
      this.total = emptyTotal;
      this.terms = 0;
      define(this, depth > 1 ? first : place, depth > 2 ? second : place, place);
      values[index] = this.total;
      if (Number.isNaN(this.total)) {
        values[index] = this.solveFor(index);
        if (Number.isNaN(values[index])) break;
      }
      // A cell is opened, weighs each term and is solved. A base case is only solved.
      steps += this.terms > 0 ? this.terms + 2 : 1;
      stepsBefore[index + 1] = steps;
    }
    return index;
  }

  is(value: number): void {
    this.total = value;
  }

  at(first: number, second?: number, third?: number): CellRead {
    return this.valueAt(this.shape.indexAt(first, second, third)) as CellRead;
  }

  all(...reads: CellRead[]): CellRead {
    return sum(reads) as CellRead;
  }

  term(_: string, isPossible: boolean, amount: number, read?: CellRead, top = 1, bottom = 1): void {
    this.terms += 1;
    if (isPossible) this.total = this.join(this.total, (top / bottom) * (amount + (read ?? 0)));
  }

  private join(total: number, term: number): number {
    const { rule } = this.recurrence;
    return rule === 'sum' ? total + term : Math[rule](total, term);
  }

  private valueAt(index: number): number {
    return index === OUTSIDE ? NaN : this.values[index];
  }

  /** The value of a cell that reads itself: x = fixed + loop × x. */
  private solveFor(cellIndex: number): number {
    const { recurrence, shape } = this;
    const parts = recordCell(recurrence, shape, shape.cellAt(cellIndex))
      .terms.filter(({ isPossible }) => isPossible)
      .map(({ cells, amount, top, bottom }) => {
        const others = cells
          .map((cell) => shape.indexOf(cell))
          .filter((index) => index !== cellIndex);
        const rest = others.reduce((total, index) => total + this.valueAt(index), amount);
        const weight = top / bottom;
        return { fixed: weight * rest, loop: weight * (cells.length - others.length) };
      });
    if (recurrence.rule !== 'sum') {
      // The term that is best now is best on coming back to the cell, so each is solved by itself.
      return parts
        .filter(({ loop }) => loop < 1)
        .reduce(
          (best, { fixed, loop }) => this.join(best, fixed / (1 - loop)),
          VALUE_WITHOUT_TERMS[recurrence.rule],
        );
    }
    const fixed = sum(parts.map(({ fixed }) => fixed));
    const loop = sum(parts.map(({ loop }) => loop));
    return loop < 1 || Number.isNaN(fixed) ? fixed / (1 - loop) : Infinity;
  }
}

/**
 * The same for a sum over two axes, twice as fast. That holds only while a definition and all its
 * calls fit what V8 will inline: keep these two short, and free of default parameters, which box.
 */
class GridSumEvaluator extends Evaluator {
  private readonly slots: Int32Array;
  private readonly least: number;
  private readonly stride: number;

  constructor(recurrence: Recurrence, shape: Shape) {
    super(recurrence, shape);
    this.slots = shape.slots;
    this.least = shape.least;
    this.stride = shape.stride;
  }

  override at(first: number, second: number): CellRead {
    const { slots } = this;
    const slot = 3 * (first - this.least);
    const index = slots[slot + 2] + Math.imul(second, this.stride);
    return (index >= slots[slot] && index < slots[slot + 1] ? this.values[index] : NaN) as CellRead;
  }

  override term(
    _: string,
    isPossible: boolean,
    amount: number,
    read?: CellRead,
    top?: number,
    bottom?: number,
  ): void {
    this.terms++;
    if (isPossible) this.total += ((top ?? 1) / (bottom ?? 1)) * (amount + (read ?? 0));
  }
}

export function evaluatorOf(recurrence: Recurrence, shape: Shape): Evaluator {
  const isGridSum = shape.axes.length === 2 && recurrence.rule === 'sum';
  return isGridSum ? new GridSumEvaluator(recurrence, shape) : new Evaluator(recurrence, shape);
}
