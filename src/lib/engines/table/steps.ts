/** The steps of a filled table. Showing one runs its cell's definition again, and costs that cell. */
import { grouped, range, type Quantity } from '../../base/numbers';
import { firstIndex, spacedLandmarks, type Timeline } from '../../trace/timeline';
import type { Filled } from './bottom-up';
import { symbolOf, type Cell, type Recurrence } from './recurrence';
import { Shape } from './shape';
import { quantityAt, winnerOf, workedTerms, type WorkedTerm } from './working';

export type TableEvent<Key extends string = string> =
  | { type: 'table-opened'; cells: number }
  | { type: 'cell-opened'; cell: Cell<Key> }
  | { type: 'term-weighed'; cell: Cell<Key>; term: WorkedTerm<Key> }
  /** Under a minimum or a maximum, `winner` is the number of the term that gave the value. */
  | ({ type: 'cell-solved' | 'answer-found'; cell: Cell<Key>; winner?: number } & Quantity);

export interface TableFrame<Key extends string = string> {
  event: TableEvent<Key>;
  /** The cell in hand. Before the first, the one that is asked for. */
  cell: Cell<Key>;
  /** Its terms so far. */
  terms: WorkedTerm<Key>[];
  /** How many cells hold a value. */
  filled: number;
}

const MOST_SEARCHED = 2000;

export class TableSteps<Key extends string = string> {
  readonly shape: Shape<Key>;
  readonly last: number;

  constructor(
    readonly recurrence: Recurrence<Key>,
    readonly table: Filled,
  ) {
    this.shape = new Shape(recurrence);
    this.last = table.stepsBefore[this.shape.size] + 1;
  }

  termsOf(cell: Cell<Key>): WorkedTerm<Key>[] {
    return workedTerms(this.recurrence, this.shape, this.table, cell);
  }

  /** For a step strictly between the first and the last. Phase 0 opens a cell that has terms. */
  #placeOf(step: number) {
    const { stepsBefore } = this.table;
    const index = firstIndex(this.shape.size, (one) => stepsBefore[one + 1] >= step);
    return {
      index,
      phase: step - stepsBefore[index] - 1,
      isSolved: step === stepsBefore[index + 1],
    };
  }

  frameAt(step: number): TableFrame<Key> {
    const { size } = this.shape;
    if (step === 0) {
      const cell = this.shape.cellAt(size - 1);
      return { event: { type: 'table-opened', cells: size }, cell, terms: [], filled: 0 };
    }
    const { index, phase, isSolved } = this.#placeOf(Math.min(step, this.last - 1));
    const cell = this.shape.cellAt(index);
    const terms = this.termsOf(cell).slice(0, phase);
    if (!isSolved) {
      const term = terms.at(-1);
      const event = term
        ? ({ type: 'term-weighed', cell, term } as const)
        : ({ type: 'cell-opened', cell } as const);
      return { event, cell, terms, filled: index };
    }
    const quantity = quantityAt(this.table, index);
    const winner = winnerOf(this.recurrence.rule, terms, quantity.value)?.number;
    const type = step === this.last ? 'answer-found' : 'cell-solved';
    return { event: { type, cell, ...quantity, winner }, cell, terms, filled: index + 1 };
  }

  /** Under a minimum or a maximum: the winning terms that lead to a cell, nearest first. */
  *pathTo(goal: Cell<Key>): Generator<{ cell: Cell<Key>; term: WorkedTerm<Key> }> {
    const cells = new Map([[this.shape.indexOf(goal), goal]]);
    for (const [index, cell] of cells) {
      const term = winnerOf(this.recurrence.rule, this.termsOf(cell), this.table.values[index]);
      if (term) yield { cell, term };
      for (const read of term?.cells ?? []) cells.set(this.shape.indexOf(read), read);
    }
  }

  /** The possible terms of a cell, and in a table small enough to search, those that read it. */
  termsAround(own: Cell<Key>): { cell: Cell<Key>; term: WorkedTerm<Key> }[] {
    const { shape } = this;
    const index = shape.indexOf(own);
    const isOwn = (cell: Cell<Key>) => shape.indexOf(cell) === index;
    return range(index, shape.size > MOST_SEARCHED ? index : shape.size - 1).flatMap((at) => {
      const cell = shape.cellAt(at);
      return this.termsOf(cell)
        .map((term) => ({
          cell,
          term: at > index ? { ...term, cells: term.cells.filter(isOwn) } : term,
        }))
        .filter(({ term }) => term.isPossible && term.cells.length > 0);
    });
  }

  *frames(): Generator<TableFrame<Key>> {
    for (let step = 0; step <= this.last; step += 1) yield this.frameAt(step);
  }

  /** A cell's moments are `open-6-1`, then `p1-6-1` and so on for its terms, then `cell-6-1`. */
  get timeline(): Timeline {
    const {
      shape,
      last,
      table: { stepsBefore },
    } = this;
    const endsRow = (step: number) => {
      const { index, isSolved } = this.#placeOf(step);
      return isSolved && index + 1 === shape.starts[shape.rowOf(index) + 1];
    };
    const nameRow = (row: number) =>
      shape.headOf(row).map((place, axis) => `${symbolOf(shape.axes[axis])} = ${grouped(place)}`);
    return {
      last,
      grains: [
        { name: 'cell', stopsAt: (step) => this.#placeOf(step).isSolved },
        ...(shape.axes.length > 1 ? [{ name: 'row', stopsAt: endsRow }] : []),
      ],
      ...spacedLandmarks(shape.rows - 1, (row) => ({
        step: stepsBefore[shape.starts[row + 1]] + 1,
        label: `from row ${nameRow(row + 1).join(', ')}`,
      })),
      nameOf: (step) => {
        if (step === 0 || step === last) return undefined;
        const { index, phase, isSolved } = this.#placeOf(step);
        return `${isSolved ? 'cell' : phase ? `p${phase}` : 'open'}-${shape.keyOf(shape.cellAt(index))}`;
      },
      stepOf(name) {
        const { word = '', index = 0 } = shape.readMoment(name) ?? {};
        const opened = stepsBefore[index] + 1;
        const solved = stepsBefore[index + 1];
        if (word === 'cell' || word === 'open') return word === 'cell' ? solved : opened;
        const step = opened + Number(word.match(/^p([1-9]\d*)$/)?.[1]);
        // A base case has one step, which stands for all its moments.
        return step < solved || (step > 0 && opened === solved)
          ? Math.min(step, solved)
          : undefined;
      },
    };
  }
}
