/** The steps of a filled table. Showing one runs its cell's definition again, and costs that cell. */
import { grouped, range, type Quantity } from '../../base/numbers';
import { firstIndex, spacedLandmarks, type Timeline } from '../../trace/timeline';
import type { FilledTable } from './bottom-up';
import { symbolOf, type Cell, type Recurrence } from './recurrence';
import { Shape } from './shape';
import { quantityAt, winnerOf, workedTerms, type WorkedTerm } from './working';

export type RecurrenceEvent<Key extends string = string> =
  | { type: 'table-opened'; cells: number }
  | { type: 'cell-opened'; cell: Cell<Key> }
  | { type: 'term-weighed'; cell: Cell<Key>; term: WorkedTerm<Key> }
  /** Under a minimum or a maximum, `winner` is the number of the term that gave the value. */
  | ({ type: 'cell-solved' | 'answer-found'; cell: Cell<Key>; winner?: number } & Quantity);

export interface RecurrenceFrame<Key extends string = string> {
  event: RecurrenceEvent<Key>;
  /** The cell in hand. At the first step, it is the cell that will hold the answer. */
  cell: Cell<Key>;
  /** The terms of that cell that have been weighed so far. */
  terms: WorkedTerm<Key>[];
  /** How many cells hold a value. */
  filled: number;
}

/** A term, with the cell whose definition has it. */
export interface TermOfCell<Key extends string = string> {
  cell: Cell<Key>;
  term: WorkedTerm<Key>;
}

/** In a table of more cells than this, the cells that read a cell are not searched for. */
const MOST_SEARCHED = 2000;

export class TableSteps<Key extends string = string> {
  readonly shape: Shape<Key>;
  readonly last: number;

  constructor(
    readonly recurrence: Recurrence<Key>,
    readonly table: FilledTable,
  ) {
    this.shape = new Shape(recurrence);
    this.last = table.stepsBefore[this.shape.size] + 1;
  }

  termsOf(cell: Cell<Key>): WorkedTerm<Key>[] {
    return workedTerms(this.recurrence, this.shape, this.table, cell);
  }

  /**
   * The cell that a step between the first and the last belongs to. The phase is 0 as the cell is
   * opened, and then the number of the term that is weighed.
   */
  #locate(step: number) {
    const { stepsBefore } = this.table;
    const index = firstIndex(this.shape.size, (cell) => stepsBefore[cell + 1] >= step);
    return {
      index,
      phase: step - stepsBefore[index] - 1,
      isSolved: step === stepsBefore[index + 1],
    };
  }

  frameAt(step: number): RecurrenceFrame<Key> {
    const { size } = this.shape;
    if (step === 0) {
      const cell = this.shape.cellAt(size - 1);
      return { event: { type: 'table-opened', cells: size }, cell, terms: [], filled: 0 };
    }
    const { index, phase, isSolved } = this.#locate(Math.min(step, this.last - 1));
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

  /** The winning terms that lead to a cell, nearest first. A sum has none. */
  *pathTo(goal: Cell<Key>): Generator<TermOfCell<Key>> {
    const cells = new Map([[this.shape.indexOf(goal), goal]]);
    for (const [index, cell] of cells) {
      const term = winnerOf(this.recurrence.rule, this.termsOf(cell), this.table.values[index]);
      if (term) yield { cell, term };
      for (const read of term?.cells ?? []) cells.set(this.shape.indexOf(read), read);
    }
  }

  /** The possible terms of a cell, and in a table small enough to search, those that read it. */
  termsAround(centre: Cell<Key>): TermOfCell<Key>[] {
    const { shape } = this;
    const centreIndex = shape.indexOf(centre);
    const isCentre = (cell: Cell<Key>) => shape.indexOf(cell) === centreIndex;
    const lastSearched = shape.size > MOST_SEARCHED ? centreIndex : shape.size - 1;
    const around: TermOfCell<Key>[] = [];
    for (const index of range(centreIndex, lastSearched)) {
      const cell = shape.cellAt(index);
      for (const term of this.termsOf(cell)) {
        const cells = index === centreIndex ? term.cells : term.cells.filter(isCentre);
        if (term.isPossible && cells.length > 0) around.push({ cell, term: { ...term, cells } });
      }
    }
    return around;
  }

  *frames(): Generator<RecurrenceFrame<Key>> {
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
      const { index, isSolved } = this.#locate(step);
      return isSolved && index + 1 === shape.starts[shape.rowOf(index) + 1];
    };
    const nameRow = (row: number) =>
      shape.headOf(row).map((place, axis) => `${symbolOf(shape.axes[axis])} = ${grouped(place)}`);
    return {
      last,
      grains: [
        { name: 'cell', stopsAt: (step) => this.#locate(step).isSolved },
        ...(shape.axes.length > 1 ? [{ name: 'row', stopsAt: endsRow }] : []),
      ],
      ...spacedLandmarks(shape.rows - 1, (row) => ({
        step: stepsBefore[shape.starts[row + 1]] + 1,
        label: `from row ${nameRow(row + 1).join(', ')}`,
      })),
      nameOf: (step) => {
        if (step === 0 || step === last) return undefined;
        const { index, phase, isSolved } = this.#locate(step);
        const key = shape.keyOf(shape.cellAt(index));
        if (isSolved) return `cell-${key}`;
        return phase === 0 ? `open-${key}` : `p${phase}-${key}`;
      },
      stepOf(name) {
        const { word = '', index = 0 } = shape.readMoment(name) ?? {};
        const opened = stepsBefore[index] + 1;
        const solved = stepsBefore[index + 1];
        if (word === 'cell') return solved;
        if (word === 'open') return opened;
        const termNumber = word.match(/^p([1-9]\d*)$/)?.[1];
        if (!termNumber) return undefined;
        // A base case has one step, which stands for all its moments.
        if (opened === solved) return solved;
        const step = opened + Number(termNumber);
        return step < solved ? step : undefined;
      },
    };
  }
}
