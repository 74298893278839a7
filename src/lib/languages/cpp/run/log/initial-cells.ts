/** Saves what a container holds when the log first names it. */
import type { Cell, Container, Containers } from '../heap/containers';
import type { Memory } from '../heap/memory';
import { placeOf } from '../heap/value-types';
import { CellColumns } from './columns';
import type { Values } from './values';

/** The values that cells began with are left out past this many. */
const MOST_INITIAL_CELLS = 2_500_000;
/**
 * No more than `scanned` cells of an array are looked at, so that a huge one costs only what the
 * program touches. A long tail of equal cells is left out, but for `tail` of them.
 */
const REACHED = { scanned: 2 ** 20, tail: 256 };
const UNREACHED = { scanned: 2 ** 13, tail: 16 };
/** A table may have a million rows, so only this many that the run has not reached are saved. */
const MOST_UNREACHED_ROWS = 2000;
const MOST_UNREACHED_ROWS_PER_TABLE = 200;

export class InitialCells {
  readonly columns = new CellColumns();
  /** Each container that has been saved. */
  readonly saved = new Set<Container>();
  #unreachedRowsLeft = MOST_UNREACHED_ROWS;

  constructor(
    private readonly memory: Memory,
    private readonly containers: Containers,
    private readonly values: Values,
  ) {}

  /** The first cells of a container of any kind. */
  cellsOf(container: Container, most = Infinity): Cell[] {
    const { address, type, length } = container;
    if (!type.visit) {
      const count = Math.min(most, Number.isFinite(length) ? length : 0);
      return Array.from({ length: count }, (_, key) => this.containers.cellOf(container, key));
    }
    return this.memory
      .itemsOf(placeOf(address, type))
      .slice(0, most)
      .map(([key, value]) => ({
        ...placeOf(value, type.element),
        container,
        key: this.values.keyOf(key ? placeOf(key, type.key) : placeOf(value, type.element)),
      }));
  }

  /** The position from which the first `count` cells are all alike. */
  #startOfTail(container: Container, count: number): number {
    const { address, type } = container;
    if (!container.isInOnePiece) {
      if (type.element.kind !== 'truth') return count;
      const bit = (key: number) => this.memory.truthAt(this.containers.cellOf(container, key));
      let key = count - 1;
      while (key > 0 && bit(key) === bit(key - 1)) key -= 1;
      return key;
    }
    const { size } = type.element;
    const unit = size % 4 === 0 && address % 4 === 0 ? 4 : 1;
    const stride = size / unit;
    const { buffer } = this.memory.view;
    const units = new (unit === 4 ? Int32Array : Uint8Array)(
      buffer as ArrayBuffer,
      address,
      count * stride,
    );
    let at = units.length - 1;
    while (at >= stride && units[at] === units[at - stride]) at -= 1;
    return Math.floor(at / stride);
  }

  #saveRows(container: Container): void {
    const isList = container.type.kind !== 'dict';
    const most = Math.min(this.#unreachedRowsLeft, MOST_UNREACHED_ROWS_PER_TABLE);
    const cells = this.cellsOf(container, isList ? most : Infinity);
    container.initialRows = new Map();
    for (const cell of cells) {
      // A pointer that has not been given a row may hold anything.
      if (!Number.isFinite(this.memory.lengthOf(cell))) continue;
      const row = this.containers.at(cell);
      container.initialRows.set(cell.key, row);
      if (row.isLogged || this.#unreachedRowsLeft <= 0) continue;
      this.#unreachedRowsLeft -= 1;
      this.save(row, UNREACHED);
    }
  }

  /** Returns whether one cell stands for all. */
  #saveValues(container: Container, most: typeof REACHED): boolean {
    const { length, type } = container;
    let count = Number.isFinite(length) ? Math.min(length, most.scanned) : 0;
    let isFill = false;
    if (!type.visit && count > 0) {
      const tail = this.#startOfTail(container, count);
      isFill = tail === 0 && count === length;
      count = isFill ? 1 : Math.min(count, tail + most.tail);
    }
    if (!isFill && this.columns.length + count > MOST_INITIAL_CELLS) return false;
    for (const cell of this.cellsOf(container, count)) {
      if (type.kind === 'dict') this.containers.bind(cell);
      this.columns.addCell(cell.key, this.values.of(cell));
    }
    return isFill;
  }

  save(container: Container, most = REACHED): void {
    const { element, kind } = container.type;
    const hasRows = element.hasCells && kind !== 'set';
    if (hasRows) this.#saveRows(container);
    const from = this.columns.length;
    const isFill = !hasRows && this.#saveValues(container, most);
    container.initial = { from, to: this.columns.length, length: container.length, isFill };
    this.saved.add(container);
  }
}
