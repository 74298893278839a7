import { firstIndex } from '../../trace/timeline';
import type { Axis, Cell, Recurrence } from './recurrence';

/** The index of a cell that the table does not have. */
export const OUTSIDE = -1;

/** An axis with its defaults filled in. `origin` is filled first, and `stride` leads on from it. */
function runOf({ first = 0, step = 1, last, isFalling = false }: Axis, ...before: number[]) {
  const end = typeof last === 'number' ? last : last(...before);
  const count = Math.max(0, Math.floor((end - first) / step) + 1);
  return {
    count,
    origin: isFalling ? first + (count - 1) * step : first,
    stride: isFalling ? -step : step,
  };
}

type Run = ReturnType<typeof runOf>;

const SINGLE = { count: 1, origin: 0, stride: 1 };
const leastOf = (run: Run) => Math.min(run.origin, placeOn(run, run.count - 1));
const widthOf = ({ count, stride }: Run) => Math.abs(stride) * (count - 1) + 1;
const placeOn = ({ origin, stride }: Run, turn: number) => origin + turn * stride;

/** A table's cells, numbered in the order of filling. A row is one run along the last axis. */
export class Shape<Key extends string = string> {
  readonly name: string;
  readonly axes: Axis<Key>[];
  readonly rows: number;
  readonly size: number;
  /** By row: its first cell's index, and that cell's place on the last axis. */
  readonly starts: Int32Array;
  readonly origins: Int32Array;
  readonly stride: number;
  /** By a row's slot: its first index, the index after its last, and the index of its place 0. */
  readonly slots: Int32Array;
  private readonly depth: number;
  /** The place of the first slot, on the axis before the last. */
  readonly least: number;
  readonly #outer: Run;
  readonly #inner: Run;

  constructor({ name, axes }: Pick<Recurrence<Key>, 'name' | 'axes'>) {
    if (axes.length < 1 || axes.length > 3) throw new Error('A table has one to three axes.');
    [this.name, this.axes] = [name, axes];
    const along = axes[axes.length - 1];
    this.#outer = axes.length > 2 ? runOf(axes[0]) : SINGLE;
    this.#inner = axes.length > 1 ? runOf(axes[axes.length - 2]) : SINGLE;
    this.rows = this.#outer.count * this.#inner.count;
    this.stride = along.isFalling ? -1 : 1;
    this.depth = axes.length;
    this.least = leastOf(this.#inner);
    this.slots = new Int32Array(3 * widthOf(this.#outer) * widthOf(this.#inner));
    [this.starts, this.origins] = [new Int32Array(this.rows + 1), new Int32Array(this.rows)];
    for (let row = 0; row < this.rows; row += 1) {
      const outer = placeOn(this.#outer, Math.floor(row / this.#inner.count));
      const inner = placeOn(this.#inner, row % this.#inner.count);
      const { count, origin } = this.depth > 2 ? runOf(along, outer, inner) : runOf(along, inner);
      const start = this.starts[row];
      const slot = 3 * this.#slotOf(outer, inner);
      this.origins[row] = origin;
      this.slots[slot] = start;
      this.slots[slot + 1] = this.starts[row + 1] = start + count;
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
    const slot = depth === 3 ? this.#slotOf(first, second) : depth === 2 ? first - this.least : 0;
    const place = depth === 3 ? third : depth === 2 ? second : first;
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
    const turnOn = ({ origin, stride }: Run, place: number) => (place - origin) / stride;
    return turnOn(this.#outer, outer) * this.#inner.count + turnOn(this.#inner, inner);
  }

  placesAt(index: number): [number, number, number] {
    const row = this.rowOf(index);
    const place = this.origins[row] + (index - this.starts[row]) * this.stride;
    const depth = this.axes.length;
    const inner = placeOn(this.#inner, row % this.#inner.count);
    if (depth < 3) return depth === 1 ? [place, 0, 0] : [inner, place, 0];
    return [placeOn(this.#outer, Math.floor(row / this.#inner.count)), inner, place];
  }

  cellAt(index: number): Cell<Key> {
    return this.cellOf(this.placesAt(index));
  }

  /** "6-1", for links. */
  keyOf(cell: Cell<Key>): string {
    return this.axes.map(({ key }) => cell[key]).join('-');
  }

  /** "D[6,1]". */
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
