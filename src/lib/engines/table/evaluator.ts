import { sum } from '../../base/numbers';
import { NO_TERM, type CellWriter, type Read, type Recurrence } from './recurrence';
import { OUTSIDE, type Shape } from './shape';
import { recordCell } from './terms';

/** Runs a cell's definition in floating point. A read is the cell's value, or NaN if there is none. */
export class Evaluator implements CellWriter {
  /** By index. NaN until the caller stores a value. */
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
  store(own: number, first: number, second: number, third: number): void {
    this.total = NO_TERM[this.recurrence.rule];
    this.recurrence.define(this, first, second, third);
    this.values[own] = Number.isNaN(this.total) ? this.solveFor(own) : this.total;
  }

  /**
   * Stores a row, and counts its steps. Gives the index at which it stopped: the next row's first,
   * or a cell with a possible term that reads outside the table, or reads an empty cell.
   */
  storeRow(row: number, stepsBefore: Int32Array): number {
    const { values, shape, recurrence } = this;
    const { starts, stride, axes } = shape;
    const head = shape.headOf(row);
    const none = NO_TERM[recurrence.rule];
    const depth = axes.length;
    const first = head[0] ?? 0;
    const second = head[1] ?? 0;
    const end = starts[row + 1];
    const { define } = recurrence;
    let index = starts[row];
    let steps = stepsBefore[index];
    for (let place = shape.origins[row]; index < end; index += 1, place += stride) {
      this.total = none;
      this.terms = 0;
      define(this, depth > 1 ? first : place, depth > 2 ? second : place, place);
      values[index] = this.total;
      if (Number.isNaN(this.total) && Number.isNaN((values[index] = this.solveFor(index)))) break;
      // A cell is opened, weighs each term and is solved. A base case is only solved.
      stepsBefore[index + 1] = steps += this.terms > 0 ? this.terms + 2 : 1;
    }
    return index;
  }

  is(value: number): void {
    this.total = value;
  }

  at(first: number, second?: number, third?: number): Read {
    return this.valueAt(this.shape.indexAt(first, second, third)) as Read;
  }

  all(...reads: Read[]): Read {
    return sum(reads) as Read;
  }

  term(_: string, isPossible: boolean, amount: number, read?: Read, top = 1, bottom = 1): void {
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
  private solveFor(own: number): number {
    const { recurrence, shape } = this;
    const parts = recordCell(recurrence, shape, shape.cellAt(own))
      .terms.filter(({ isPossible }) => isPossible)
      .map(({ cells, amount, top, bottom }) => {
        const others = cells.map((cell) => shape.indexOf(cell)).filter((index) => index !== own);
        const rest = others.reduce((total, index) => total + this.valueAt(index), amount);
        const weight = top / bottom;
        return { fixed: weight * rest, loop: weight * (cells.length - others.length) };
      });
    if (recurrence.rule !== 'sum') {
      // A choice is kept to, so each term is solved by itself.
      return parts
        .filter(({ loop }) => loop < 1)
        .reduce(
          (best, { fixed, loop }) => this.join(best, fixed / (1 - loop)),
          NO_TERM[recurrence.rule],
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
    ({ slots: this.slots, least: this.least, stride: this.stride } = shape);
  }

  override at(first: number, second: number): Read {
    const { slots } = this;
    const slot = 3 * (first - this.least);
    const index = slots[slot + 2] + Math.imul(second, this.stride);
    return (index >= slots[slot] && index < slots[slot + 1] ? this.values[index] : NaN) as Read;
  }

  override term(
    _: string,
    isPossible: boolean,
    amount: number,
    read?: Read,
    top?: number,
    bottom?: number,
  ): void {
    this.terms++;
    if (isPossible) this.total += ((top ?? 1) / (bottom ?? 1)) * (amount + (read ?? 0));
  }
}

export const evaluatorOf = (recurrence: Recurrence, shape: Shape) =>
  new (shape.axes.length === 2 && recurrence.rule === 'sum' ? GridSumEvaluator : Evaluator)(
    recurrence,
    shape,
  );
