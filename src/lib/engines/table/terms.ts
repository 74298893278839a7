import { gcd, type Quantity } from '../../base/numbers';
import type { Cell, CellWriter, CellRead, Recurrence } from './recurrence';
import type { Shape } from './shape';

/** One term, as a cell's definition wrote it. */
export interface RecurrenceTerm<Key extends string = string> {
  /** Its place in the cell, from 1. */
  number: number;
  name: string;
  isPossible: boolean;
  /** Its weight, as it was written. */
  top: number;
  bottom: number;
  amount: number;
  /** The cells that it reads. If the term is not possible, they may lie outside the table. */
  cells: Cell<Key>[];
}

class Recorder<Key extends string> implements CellWriter {
  readonly terms: RecurrenceTerm<Key>[] = [];
  base?: number;
  readonly #reads: Cell<Key>[][] = [];

  constructor(private readonly shape: Shape<Key>) {}

  is(value: number): void {
    this.base = value;
  }

  at(...places: (number | undefined)[]): CellRead {
    return this.#addRead([this.shape.cellOf(places)]);
  }

  all(...reads: CellRead[]): CellRead {
    return this.#addRead(reads.flatMap((read) => this.#reads[read]));
  }

  /** A read is its position among the reads. */
  #addRead(cells: Cell<Key>[]): CellRead {
    this.#reads.push(cells);
    return (this.#reads.length - 1) as CellRead;
  }

  term(
    name: string,
    isPossible: boolean,
    amount: number,
    read?: CellRead,
    top = 1,
    bottom = 1,
  ): void {
    const number = this.terms.length + 1;
    const cells = read === undefined ? [] : this.#reads[read];
    this.terms.push({ number, name, isPossible, top, bottom, amount, cells });
  }
}

/** Runs a cell's definition with a recorder attached. */
export function recordCell<Key extends string>(
  recurrence: Recurrence<Key>,
  shape: Shape<Key>,
  cell: Cell<Key>,
): { terms: RecurrenceTerm<Key>[]; base?: number } {
  const recorder = new Recorder(shape);
  recurrence.define(recorder, ...shape.placesOf(cell));
  return recorder;
}

/** A term's weight in lowest terms, or 0 if it is not possible. */
export function weightOf({ isPossible, top, bottom }: RecurrenceTerm): Required<Quantity> {
  if (!isPossible || top === 0) return { value: 0, exact: '0' };
  const value = top / bottom;
  if (!Number.isInteger(top) || !Number.isInteger(bottom)) return { value, exact: `${value}` };
  const common = gcd(Math.abs(top), bottom);
  return { value, exact: common === bottom ? `${value}` : `${top / common}/${bottom / common}` };
}
