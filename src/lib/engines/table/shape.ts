import { firstIndex } from '../../trace/timeline';
import type { RecurrenceAxis, Cell, Recurrence } from './recurrence';

/** The index of a cell that the table does not have. */
export const OUTSIDE = -1;

/** An axis with its defaults filled in. `origin` is filled first, and `stride` leads on from it. */
function rangeOf(
  { first = 0, step = 1, last, isFalling = false }: RecurrenceAxis,
  ...before: number[]
) {
  const end = typeof last === 'number' ? last : last(...before);
  const count = Math.max(0, Math.floor((end - first) / step) + 1);
  return {
    count,
    origin: isFalling ? first + (count - 1) * step : first,
    stride: isFalling ? -step : step,
  };
}

type AxisRange = ReturnType<typeof rangeOf>;

/** Stands in for an axis that the table does not have. */
const SINGLE = { count: 1, origin: 0, stride: 1 };
const leastOf = (range: AxisRange) => Math.min(range.origin, placeOn(range, range.count - 1));
const widthOf = ({ count, stride }: AxisRange) => Math.abs(stride) * (count - 1) + 1;
const placeOn = ({ origin, stride }: AxisRange, turn: number) => origin + turn * stride;

/**
 * A table's cells, numbered in the order of filling. That number is a cell's index, and where it lies
 * on one axis is its place. A row is the cells that differ only in their place on the last axis.
 */
export class Shape<Key extends string = string> {
  readonly name: string;
  readonly axes: RecurrenceAxis<Key>[];
  readonly rows: number;
  readonly size: number;
  /** The index of each row's first cell, and then the table's size. */
  readonly starts: Int32Array;
  /** The place of each row's first cell on the last axis. */
  readonly origins: Int32Array;
  /** The step along a row, which is -1 if the last axis falls and otherwise 1. */
  readonly stride: number;
  /**
   * Finds a row from its places with no search. Each row has a slot of three numbers: its first index,
   * the index after its last, and the index that its place 0 would have.
   */
  readonly slots: Int32Array;
  private readonly depth: number;
  /** The place of the first slot, on the axis before the last. */
  readonly least: number;
  readonly #outer: AxisRange;
  readonly #inner: AxisRange;

  constructor({ name, axes }: Pick<Recurrence<Key>, 'name' | 'axes'>) {
    if (axes.length < 1 || axes.length > 3) throw new Error('A table has one to three axes.');
    this.name = name;
    this.axes = axes;
    const along = axes[axes.length - 1];
    this.#outer = axes.length > 2 ? rangeOf(axes[0]) : SINGLE;
    this.#inner = axes.length > 1 ? rangeOf(axes[axes.length - 2]) : SINGLE;
    this.rows = this.#outer.count * this.#inner.count;
    this.stride = along.isFalling ? -1 : 1;
    this.depth = axes.length;
    this.least = leastOf(this.#inner);
    this.slots = new Int32Array(3 * widthOf(this.#outer) * widthOf(this.#inner));
    this.starts = new Int32Array(this.rows + 1);
    this.origins = new Int32Array(this.rows);
    for (let row = 0; row < this.rows; row += 1) {
      const outer = placeOn(this.#outer, Math.floor(row / this.#inner.count));
      const inner = placeOn(this.#inner, row % this.#inner.count);
      const { count, origin } =
        this.depth > 2 ? rangeOf(along, outer, inner) : rangeOf(along, inner);
      const start = this.starts[row];
      const slot = 3 * this.#slotOf(outer, inner);
      this.origins[row] = origin;
      this.starts[row + 1] = start + count;
      this.slots[slot] = start;
      this.slots[slot + 1] = start + count;
      this.slots[slot + 2] = start - origin * this.stride;
    }
    this.size = this.starts[this.rows];
  }

  /** A row's place on each axis before the last. */
  headOf(row: number): number[] {
    const { count } = this.#inner;
    const head = [placeOn(this.#outer, Math.floor(row / count)), placeOn(this.#inner, row % count)];
    return head.slice(3 - this.axes.length);
  }

  #slotOf(outer: number, inner: number): number {
    const row = inner - this.least;
    const width = widthOf(this.#inner);
    return row >= 0 && row < width ? (outer - leastOf(this.#outer)) * width + row : -1;
  }

  indexAt(first: number, second = 0, third = 0): number {
    const { slots, depth } = this;
    let slot = 0;
    let place = first;
    if (depth === 2) {
      slot = first - this.least;
      place = second;
    } else if (depth === 3) {
      slot = this.#slotOf(first, second);
      place = third;
    }
    const index = slots[3 * slot + 2] + Math.imul(place, this.stride);
    return index >= slots[3 * slot] && index < slots[3 * slot + 1] ? index : OUTSIDE;
  }

  placesOf(cell: Cell<Key>): [number, number, number] {
    const [first, second = 0, third = 0] = this.axes.map(({ key }) => cell[key]);
    return [first, second, third];
  }

  cellOf(places: (number | undefined)[]): Cell<Key> {
    return Object.fromEntries(this.axes.map(({ key }, axis) => [key, places[axis]])) as Cell<Key>;
  }

  indexOf(cell: Cell<Key>): number {
    return this.indexAt(...this.placesOf(cell));
  }

  rowOf(index: number): number {
    return firstIndex(this.rows, (row) => this.starts[row + 1] > index);
  }

  /** The row that a cell is in, or would be in if its place along the last axis were right. */
  rowAt(cell: Cell<Key>): number {
    const [outer, inner] = [0, 0, ...this.placesOf(cell).slice(0, this.depth - 1)].slice(-2);
    const turnOn = ({ origin, stride }: AxisRange, place: number) => (place - origin) / stride;
    return turnOn(this.#outer, outer) * this.#inner.count + turnOn(this.#inner, inner);
  }

  placesAt(index: number): [number, number, number] {
    const row = this.rowOf(index);
    const place = this.origins[row] + (index - this.starts[row]) * this.stride;
    const depth = this.axes.length;
    const inner = placeOn(this.#inner, row % this.#inner.count);
    if (depth === 1) return [place, 0, 0];
    if (depth === 2) return [inner, place, 0];
    return [placeOn(this.#outer, Math.floor(row / this.#inner.count)), inner, place];
  }

  cellAt(index: number): Cell<Key> {
    return this.cellOf(this.placesAt(index));
  }

  /** A cell as links spell it, such as "6-1". */
  keyOf(cell: Cell<Key>): string {
    return this.axes.map(({ key }) => cell[key]).join('-');
  }

  /** A cell as captions name it, such as "D[6,1]". */
  nameOf(cell: Cell<Key>): string {
    return `${this.name}[${this.axes.map(({ key }) => cell[key]).join()}]`;
  }

  /** Reads a moment's name such as `cell-6-1`, if that cell is in the table. */
  readMoment(name: string): { word: string; index: number } | undefined {
    const [, word, key = ''] = name.match(/^([a-z]\w*)((?:--?\d+)+)$/) ?? [];
    const places = [...key.matchAll(/-(-?\d+)/g)].map(([, digits]) => Number(digits));
    const index = places.length === this.axes.length ? this.indexOf(this.cellOf(places)) : OUTSIDE;
    return index === OUTSIDE ? undefined : { word, index };
  }
}
